#include "affix_file.h"

#include "wordlist/text/stages.h"

#include <limits.h>
#include <stdio.h>
#include <stdlib.h>
#include <sys/stat.h>

enum { AFFIX_FILE_MAX_BYTES = 64 << 20, MAX_FIELDS = 5 };

static bool find_path(const char *dic_path, char path[PATH_MAX])
{
	if (!path_has_extension(dic_path, "dic") || strlen(dic_path) + sizeof ".gz" > PATH_MAX)
		return false;
	const char *dot = strrchr(dic_path, '.');
	dot -= text_is_caseless(text_of(dot), ".gz") ? strlen(".dic") : 0;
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
		line = text_skip(line, text_starts(line, "\ufeff") ? strlen("\ufeff") : 0);
		while (count < MAX_FIELDS && text_token(&line, BLANKS, &fields[count]))
			count++;
	}
	for (size_t i = count; i < MAX_FIELDS; i++)
		fields[i] = text_of("");
	return count;
}

static bool find_set(struct text rest, struct encoding_name *name)
{
	for (struct text fields[MAX_FIELDS]; next_fields(&rest, fields) > 0;) {
		if (!text_is(fields[0], "SET"))
			continue;
		struct text set = text_skip(
			fields[1], text_starts(fields[1], "microsoft-") ? strlen("microsoft-") : 0);
		set = text_is(set, "TIS620-2533") ? text_of("TIS-620") : set;
		snprintf(name->string, sizeof name->string, "%.*s", (int)set.size, set.data);
		return set.size > 0 && textfile_knows_encoding(name->string);
	}
	return false;
}

bool affix_file_find_encoding(const char *dic_path, struct encoding_name *name)
{
	char path[PATH_MAX];
	struct buffer bytes = {0};
	struct error error;
	if (!find_path(dic_path, path))
		return false;
	bool found = bytes_read(&(struct textfile){path, .max_bytes = AFFIX_FILE_MAX_BYTES}, &bytes,
	                        &error);
	if (found)
		found = find_set(buffer_text(&bytes), name);
	buffer_free(&bytes);
	return found;
}

/* Comments and flags are often in another encoding than the words, so any byte will do. */
static uint32_t take_character(struct text *rest)
{
	int32_t point = 0;
	size_t size = utf8_decode(*rest, &point);
	if (size == 0 && rest->size > 0) {
		point = (uint8_t)rest->data[0];
		size = 1;
	}
	*rest = text_skip(*rest, size);
	return size > 0 ? (uint32_t)point : 0;
}

static uint32_t take_flag(const struct affix_file *file, struct text *rest)
{
	struct text digits;
	uint64_t number;
	if (file->flag_type == FLAGS_NUMBERS)
		return text_cut(rest, ',', &digits) && text_to_u64(digits, &number)
		               ? (uint32_t)number + 1
		               : 0;
	const uint32_t first = take_character(rest);
	return file->flag_type == FLAGS_LONG ? first << 16 ^ take_character(rest) : first;
}

static bool spell_out_flags(const struct affix_file *file, struct text field, struct id_list *flags)
{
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

/* An affix such as 's or l' can make no word, and would multiply the work. */
static bool is_spellable(const struct spelling *spelling, struct text affix)
{
	while (affix.size > 0) {
		struct word word;
		const struct text rest = affix;
		if (!letter_continues((int32_t)take_character(&affix)) &&
		    spelling_apply(spelling, text_head(rest, rest.size - affix.size), &word) !=
		            SPELLING_WORD)
			return false;
	}
	return true;
}

static struct text unless_zero(struct text field)
{
	return text_is(field, "0") ? text_of("") : field;
}

struct parser {
	struct affix_file *file;
	const struct spelling *spelling;
	struct affix_rule heading; /* of the rules being read */
	uint64_t rules_left;
};

static bool read_rule(struct parser *parser, struct text fields[MAX_FIELDS])
{
	struct affix_file *file = parser->file;
	struct affix_rule rule = {take_flag(file, &fields[1]), text_is(fields[0], "PFX"),
	                          .crosses = text_is(fields[2], "Y")};
	if (parser->rules_left == 0 || rule.flag != parser->heading.flag) {
		parser->heading = rule;
		parser->rules_left =
			text_to_u64(fields[3], &parser->rules_left) ? parser->rules_left : 0;
		return true;
	}
	parser->rules_left--;
	rule.crosses = parser->heading.crosses;
	rule.strip = unless_zero(fields[2]);
	rule.condition = fields[4];
	if (!text_cut(&fields[3], '/', &rule.append) ||
	    !is_spellable(parser->spelling, rule.append = unless_zero(rule.append)))
		return true;
	rule.flags.first = (uint32_t)file->flags.count;
	if (!affix_file_decode_flags(file, fields[3], &file->flags))
		return false;
	if (!ARRAY_RESERVE(file->rules, file->rule_capacity, file->rule_count + 1))
		return false;
	rule.flags.count = (uint32_t)file->flags.count - rule.flags.first;
	file->rules[file->rule_count++] = rule;
	return true;
}

/* Dutch, for one, stores ij as a ligature. */
static bool read_respelling(struct affix_file *file, struct text from, struct text to)
{
	struct text rest = from;
	const size_t known = file->respelled.count;
	if (take_character(&rest) < 0x80 || rest.size > 0 || to.size == 0)
		return true;
	const word_id id = word_set_add(&file->respelled, from);
	if (id < known)
		return true;
	if (id == NO_WORD)
		return false;
	return word_set_add(&file->respellings,
	                    (struct text){from.data, (size_t)(to.data + to.size - from.data)}) !=
	       NO_WORD;
}

static bool read_line(struct parser *parser, struct text fields[MAX_FIELDS])
{
	static const char *const special_names[SPECIAL_FLAGS] = {
		"NEEDAFFIX|PSEUDOROOT", "FORBIDDENWORD", "ONLYINCOMPOUND", "CIRCUMFIX"};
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
		return read_respelling(file, fields[1], fields[2]);
	if (text_is(fields[0], "FLAG") && !text_is(fields[1], "UTF-8"))
		file->flag_type = text_is(fields[1], "long") ? FLAGS_LONG : FLAGS_NUMBERS;
	file->strips_whole_words |= text_is(fields[0], "FULLSTRIP");
	for (size_t i = 0; i < SPECIAL_FLAGS; i++)
		if (text_is_among(fields[0], special_names[i]))
			file->special[i] = take_flag(file, &fields[1]);
	return true;
}

static int compare_rules(const void *a, const void *b)
{
	return ORDER(((const struct affix_rule *)a)->flag, ((const struct affix_rule *)b)->flag);
}

bool affix_file_read(struct affix_file *file, const struct word_sink *sink)
{
	char path[PATH_MAX];
	struct encoding_name name;
	if (!find_path(sink->source->path, path))
		return true;
	bool ok = bytes_read(&(struct textfile){path, .max_bytes = AFFIX_FILE_MAX_BYTES},
	                     &file->text, sink->error);
	const char *encoding = sink->source->encoding;
	if (!encoding && find_set(buffer_text(&file->text), &name))
		encoding = name.string;
	if (ok)
		ok = encoding_decode(&file->text, encoding, sink->error);
	if (!ok) {
		error_locate(sink->error, path);
		return false;
	}
	struct parser parser = {file, .spelling = sink->target->spelling};
	ok = id_list_reserve(&file->flags, 1);
	for (struct text rest = buffer_text(&file->text), fields[MAX_FIELDS];
	     ok && next_fields(&rest, fields) > 0;)
		ok = read_line(&parser, fields);
	if (file->rule_count > 0)
		qsort(file->rules, file->rule_count, sizeof *file->rules, compare_rules);
	if (!ok)
		return error_no_memory(sink->error);
	return true;
}

const struct affix_rule *affix_file_rules(const struct affix_file *file, uint32_t flag,
                                          const struct affix_rule **end)
{
	size_t low = 0;
	if (file->rule_count == 0)
		return *end = NULL;
	for (size_t high = file->rule_count; low < high;) {
		const size_t middle = low + (high - low) / 2;
		if (file->rules[middle].flag < flag)
			low = middle + 1;
		else
			high = middle;
	}
	for (*end = file->rules + low;
	     *end < file->rules + file->rule_count && (*end)->flag == flag;)
		++*end;
	return file->rules + low;
}

void affix_file_free(struct affix_file *file)
{
	buffer_free(&file->text);
	free(file->rules);
	id_list_free(&file->flags);
	id_list_free(&file->alias_ends);
	id_list_free(&file->aliased_flags);
	word_set_free(&file->respelled);
	word_set_free(&file->respellings);
}
