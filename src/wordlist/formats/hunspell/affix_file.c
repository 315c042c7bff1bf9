/* Finds and parses the .aff file: its encoding, its flags and its rules. */
#include "hunspell.h"

#include <ctype.h>
#include <stdio.h>
#include <stdlib.h>
#include <sys/stat.h>

enum { AFFIX_FILE_MAX_BYTES = 64 << 20, MAX_FIELDS = 5 };

bool hunspell_find_affix_file(const char *dic_path, char path[PATH_MAX])
{
	if (!path_has_extension(dic_path, "dic") || strlen(dic_path) + sizeof ".gz" > PATH_MAX)
		return false;
	const char *dot = strrchr(dic_path, '.');
	if (text_is_caseless(text_of(dot), ".gz"))
		dot -= strlen(".dic");
	static const char *const endings[] = {"aff", "aff.gz", "AFF"};
	for (size_t i = 0; i < COUNT_OF(endings); i++) {
		struct stat status;
		snprintf(path, PATH_MAX, "%.*s.%s", (int)(dot - dic_path), dic_path, endings[i]);
		if (stat(path, &status) == 0 && S_ISREG(status.st_mode))
			return true;
	}
	return false;
}

/* Returns the number of fields on the next line that has any. The rest are left empty. */
static size_t next_fields(struct text *rest, struct text fields[MAX_FIELDS])
{
	size_t count = 0;
	for (struct text line; count == 0 && text_token(rest, "\r\n", &line);) {
		while (count < MAX_FIELDS && text_token(&line, BLANKS, &fields[count]))
			count++;
	}
	for (size_t i = count; i < MAX_FIELDS; i++)
		fields[i] = text_of("");
	return count;
}

void affix_file_set_language(struct affix_file *file, struct text name)
{
	name.size = text_find_any(name, "_-.");
	snprintf(file->language, sizeof file->language, "%.*s", (int)name.size, name.data);
}

static void set_encoding(struct affix_file *file, struct text name)
{
	if (text_starts(name, "microsoft-"))
		name = text_skip(name, strlen("microsoft-"));
	if (text_is(name, "TIS620-2533"))
		name = text_of("TIS-620");
	snprintf(file->declared_encoding, sizeof file->declared_encoding, "%.*s", (int)name.size,
	         name.data);
}

/* Like hunspell, this takes "number" for "num", and passes over a value such as "UTF8". */
static void read_flag_type(struct affix_file *file, struct text value)
{
	if (text_contains(value, "UTF-8"))
		file->flag_type = FLAGS_UTF8;
	else if (text_contains(value, "num"))
		file->flag_type = FLAGS_NUMBERS;
	else if (text_contains(value, "long"))
		file->flag_type = FLAGS_PAIRS;
}

bool affix_file_open(struct affix_file *file, const struct source *source, struct error *error)
{
	char path[PATH_MAX] = "";
	hunspell_find_affix_file(source->path, path);
	affix_file_set_language(file, text_of(basename(path)));
	struct text ignored = text_of("");
	bool ok = coded_file_read(
		&file->file,
		&(struct textfile){path, source->encoding, .max_bytes = AFFIX_FILE_MAX_BYTES},
		error);
	for (struct text rest = buffer_text(&file->file.bytes), fields[MAX_FIELDS];
	     next_fields(&rest, fields) > 0;) {
		if (text_is(fields[0], "SET") && *file->declared_encoding == '\0')
			set_encoding(file, fields[1]);
		else if (text_is(fields[0], "LANG"))
			affix_file_set_language(file, fields[1]);
		else if (text_is(fields[0], "FLAG"))
			read_flag_type(file, fields[1]);
		else if (text_is(fields[0], "IGNORE"))
			ignored = fields[1];
	}
	if (ok)
		ok = coded_file_settle(&file->file, file->declared_encoding, error);
	if (ok && !coded_file_convert(&file->file, ignored, &file->ignored))
		file->ignored.size = 0;
	if (file->ignored.failed)
		ok = error_no_memory(error);
	if (!ok)
		error_locate(error, path);
	return ok;
}

void hunspell_add_rules(const struct source *source, struct spelling_rules *rules)
{
	struct affix_file file = {0};
	struct error error; /* Reading the list will meet any error again. */
	affix_file_open(&file, source, &error);
	if (text_is_among(text_of(file.language), "tr|az"))
		rules->turkish = true;
	const struct text ignored = buffer_text(&file.ignored);
	if (strlen(rules->ignored) + ignored.size < sizeof rules->ignored)
		strncat(rules->ignored, ignored.data, ignored.size);
	affix_file_free(&file);
}

/* Takes a flag from the front of `rest`. Returns 0 if there is none. */
static uint32_t take_flag(const struct affix_file *file, struct text *rest)
{
	struct text digits;
	uint64_t number = 0;
	int32_t point;
	if (file->flag_type == FLAGS_NUMBERS && text_cut(rest, ',', &digits)) {
		/* Like hunspell, this stops at the first other character: Nepali has "17X". */
		for (size_t i = 0; i < digits.size && isdigit((uint8_t)digits.data[i]); i++)
			number = 10 * number + (uint8_t)(digits.data[i] - '0');
		return (uint16_t)number + 1U;
	}
	size_t size = file->flag_type == FLAGS_UTF8 ? utf8_decode(*rest, &point) : 0;
	if (size > 0)
		number = (uint16_t)point;
	else
		for (; size < rest->size && size < 1U + (file->flag_type == FLAGS_PAIRS); size++)
			number = number << 8 | (uint8_t)rest->data[size];
	*rest = text_skip(*rest, size);
	return (uint32_t)number;
}

static bool spell_out_flags(const struct affix_file *file, struct text field, struct id_list *flags)
{
	/* Half a pair is no flag. */
	if (file->flag_type == FLAGS_PAIRS)
		field.size -= field.size % 2;
	while (field.size > 0) {
		const uint32_t flag = take_flag(file, &field);
		if (flag != 0 && !id_list_add(flags, flag))
			return false;
	}
	return true;
}

bool affix_file_decode_flags(const struct affix_file *file, struct text field,
                             struct id_list *flags)
{
	const struct id_list *ends = &file->alias_ends;
	uint64_t alias;
	if (ends->count == 0)
		return spell_out_flags(file, field, flags);
	if (!text_to_u64(field, &alias) || alias == 0 || alias >= ends->count ||
	    ends->ids[alias] == ends->ids[alias - 1])
		return true;
	return id_list_extend(flags,
	                      (struct id_span){file->aliased_flags.ids + ends->ids[alias - 1],
	                                       ends->ids[alias] - ends->ids[alias - 1]});
}

uint8_t affix_file_specials(const struct affix_file *file, struct id_span flags)
{
	unsigned specials = 0;
	for (size_t i = 0; i < flags.count; i++)
		for (size_t bit = 0; bit < COUNT_OF(file->special_flags); bit++)
			if (flags.ids[i] == file->special_flags[bit])
				specials |= 1U << bit;
	return (uint8_t)specials;
}

void affix_file_drop_ignored(const struct affix_file *file, struct buffer *text, size_t start)
{
	if (file->ignored.size == 0)
		return;
	struct text rest = text_skip(buffer_text(text), start);
	int32_t point;
	text->size = start;
	for (size_t size; (size = utf8_decode(rest, &point)) > 0; rest = text_skip(rest, size)) {
		if (memmem(file->ignored.data, file->ignored.size, rest.data, size))
			continue;
		memmove(text->data + text->size, rest.data, size);
		text->size += size;
	}
}

struct parser {
	struct affix_file *file;
	const struct spelling *spelling;
	struct affix_rule heading; /* This line heads the rules being read. */
	uint64_t rules_left;
};

/* Adds a field to the file's texts, where "0" is nothing. Returns false if it is not valid. */
static bool convert(struct affix_file *file, struct text field, struct range *range)
{
	range->first = (uint32_t)file->texts.size;
	const bool is_valid = coded_file_convert(
		&file->file, text_is(field, "0") ? text_of("") : field, &file->texts);
	range->count = (uint32_t)file->texts.size - range->first;
	return is_valid;
}

/* An affix such as 's or l' can make no word, and would multiply the work. */
static bool is_spellable(const struct spelling *spelling, struct text affix)
{
	int32_t point;
	for (size_t size; (size = utf8_decode(affix, &point)) > 0; affix = text_skip(affix, size)) {
		struct word word;
		const struct text character = text_head(affix, size);
		if (spelling_least_letters(spelling, character) > 0 &&
		    !letter_is_alphabetic(point) &&
		    spelling_apply(spelling, character, &word) != SPELLING_WORD)
			return false;
	}
	return true;
}

static bool read_rule(struct parser *parser, struct text fields[MAX_FIELDS])
{
	struct affix_file *file = parser->file;
	struct affix_rule rule = {take_flag(file, &fields[1]), (uint32_t)file->rule_count,
	                          text_is(fields[0], "PFX"), .crosses = text_is(fields[2], "Y")};
	if (parser->rules_left == 0 || rule.flag != parser->heading.flag) {
		parser->heading = rule;
		parser->rules_left = 0;
		text_to_u64(fields[3], &parser->rules_left);
		return true;
	}
	parser->rules_left--;
	rule.crosses = parser->heading.crosses;
	struct text append = text_of("");
	text_cut(&fields[3], '/', &append);
	bool is_valid = convert(file, fields[2], &rule.strip);
	if (!convert(file, text_is(fields[4], ".") ? text_of("") : fields[4], &rule.condition))
		is_valid = false;
	if (!convert(file, append, &rule.append))
		is_valid = false;
	affix_file_drop_ignored(file, &file->texts, rule.append.first);
	rule.append.count = (uint32_t)file->texts.size - rule.append.first;
	append = range_text(&file->texts, rule.append);
	if (!is_valid || !is_spellable(parser->spelling, append))
		return true;
	rule.growth = (int32_t)spelling_least_letters(parser->spelling, append) -
	              (int32_t)spelling_least_letters(parser->spelling,
	                                              range_text(&file->texts, rule.strip));
	rule.least_growth = rule.growth;

	rule.flags.first = (uint32_t)file->flags.count;
	if (!affix_file_decode_flags(file, fields[3], &file->flags))
		return false;
	rule.flags.count = (uint32_t)file->flags.count - rule.flags.first;
	if (!ARRAY_RESERVE(file->rules, file->rule_capacity, file->rule_count + 1))
		return false;
	file->rules[file->rule_count++] = rule;
	return true;
}

/* Reads an OCONV line. Dutch, for one, stores ij as a ligature. */
static bool read_respelling(struct affix_file *file, const struct text fields[MAX_FIELDS])
{
	struct range from;
	struct range to;
	int32_t point;
	bool is_valid = convert(file, fields[1], &from);
	if (!convert(file, fields[2], &to))
		is_valid = false;
	const struct text character = range_text(&file->texts, from);
	if (!is_valid || to.count == 0 || character.size < 2 ||
	    utf8_decode(character, &point) < character.size ||
	    word_set_find(&file->respelled, character) != NO_WORD)
		return true;
	if (word_set_add(&file->respelled, character) == NO_WORD)
		return false;
	return word_set_add(&file->respellings,
	                    (struct text){character.data, from.count + to.count}) != NO_WORD;
}

static bool read_line(struct parser *parser, struct text fields[MAX_FIELDS])
{
	static const char *const special_names[] = {"NEEDAFFIX|PSEUDOROOT", "FORBIDDENWORD",
	                                            "ONLYINCOMPOUND", "CIRCUMFIX"};
	struct affix_file *file = parser->file;
	if (text_is(fields[0], "PFX") || text_is(fields[0], "SFX"))
		return read_rule(parser, fields);
	if (text_is(fields[0], "AF")) {
		if (file->alias_ends.count > 0 &&
		    !spell_out_flags(file, fields[1], &file->aliased_flags))
			return false;
		return id_list_add(&file->alias_ends, (uint32_t)file->aliased_flags.count);
	}
	if (text_is(fields[0], "OCONV"))
		return read_respelling(file, fields);
	if (text_is(fields[0], "FULLSTRIP"))
		file->strips_whole_words = true;
	for (size_t bit = 0; bit < COUNT_OF(special_names); bit++)
		if (text_is_among(fields[0], special_names[bit]))
			file->special_flags[bit] = take_flag(file, &fields[1]);
	return true;
}

bool affix_file_parse(struct affix_file *file, const struct spelling *spelling, struct error *error)
{
	struct parser parser = {file, .spelling = spelling};
	for (struct text rest = buffer_text(&file->file.bytes), fields[MAX_FIELDS];
	     next_fields(&rest, fields) > 0;)
		if (!read_line(&parser, fields) || file->texts.failed)
			return error_no_memory(error);
	for (size_t i = 0; i < file->rule_count; i++)
		file->rules[i].specials =
			affix_file_specials(file, range_ids(&file->flags, file->rules[i].flags));
	return true;
}

void affix_file_free(struct affix_file *file)
{
	coded_file_close(&file->file);
	free(file->rules);
	buffer_free(&file->texts);
	id_list_free(&file->flags);
	id_list_free(&file->alias_ends);
	id_list_free(&file->aliased_flags);
	buffer_free(&file->ignored);
	word_set_free(&file->respelled);
	word_set_free(&file->respellings);
}
