/* A hunspell .dic file. */
#include "forms.h"

static bool has_affix_flags(struct text line)
{
	const struct text token = scan_first_token(line);
	return text_find(token, '/') > 0 && text_has(token, '/') && !text_has(token, '<');
}

static bool is_announced(const struct evidence *evidence)
{
	const struct sample *sample = &evidence->sample;
	const char *path = evidence->path;
	uint64_t size;
	const size_t flagged = sample_count(sample, has_affix_flags);
	if (text_to_u64(sample->lines[0], &size))
		return flagged > 0 || path_has_extension(path, "dic");
	return is_most(flagged, sample->count) || (flagged > 0 && path_has_extension(path, "dic"));
}

struct reader {
	struct word_sink *sink;
	struct affix_file file;
	struct lines lines;
	struct buffer stem; /* of the current entry */
	struct id_list flags;
	struct buffer respelled;
	struct word_set forbidden_stems, forbidden_forms;
};

/* Flags follow a slash. Fields such as "po:noun" follow a blank, as "->" does in lists of
 * lemmas. */
static bool split_entry(struct reader *reader, struct text line)
{
	line.size = text_find(line, '\t');
	struct text flags = text_of("");
	buffer_clear(&reader->stem);
	for (size_t at = 0; at < line.size; at++) {
		const struct text rest = text_skip(line, at);
		if (rest.data[0] == '/')
			text_token(&(struct text){rest.data + 1, rest.size - 1}, " ", &flags);
		if (rest.data[0] == '/' ||
		    (rest.data[0] == ' ' &&
		     ((rest.size > 3 && rest.data[3] == ':') || text_starts(rest, " -> "))))
			break;
		at += text_starts(rest, "\\/");
		buffer_add_byte(&reader->stem, line.data[at]);
	}
	reader->flags.count = 0;
	if (reader->stem.failed)
		return false;
	return affix_file_decode_flags(&reader->file, flags, &reader->flags);
}

static struct text stem_of(const struct reader *reader)
{
	return scan_trim(buffer_text(&reader->stem));
}

static bool is_special(const struct reader *reader, enum special_flag flag)
{
	return flags_have(id_list_span(&reader->flags), reader->file.special[flag]);
}

/* Calls `visit` for one entry in `stride`. */
static bool each_entry(struct reader *reader, struct lines body, size_t stride,
                       struct expander *expander, bool (*visit)(struct reader *, struct expander *))
{
	reader->lines = body;
	struct text line;
	for (size_t index = 0; lines_next(&reader->lines, &line); index++) {
		uint64_t size;
		if (index % stride != 0 || text_starts(line, "/") ||
		    (line.data > body.rest.data && line.data[-1] == '\t'))
			continue;
		if (!split_entry(reader, line))
			return error_no_memory(reader->sink->error);
		if (!(index == 0 && text_to_u64(stem_of(reader), &size)) &&
		    !visit(reader, expander))
			return false;
	}
	return true;
}

static bool expand(struct reader *reader, struct expander *expander)
{
	if (!reader->sink->source->expands_affixes || is_special(reader, FLAG_ONLY_IN_COMPOUND) ||
	    forms_expand(expander, stem_of(reader), id_list_span(&reader->flags)))
		return true;
	if (expander->bytes_left >= 0)
		return false;
	return error_at(
		reader->sink->error, 0,
		"its forms would be over the limit of %zu MiB of text; set affixes to stems",
		word_sink_max_bytes(reader->sink) >> 20);
}

static bool forbid_form(void *context, struct text form)
{
	struct reader *reader = context;
	if (word_set_add(&reader->forbidden_forms, form) == NO_WORD)
		return error_no_memory(reader->sink->error);
	return true;
}

static bool note_if_forbidden(struct reader *reader, struct expander *expander)
{
	if (!is_special(reader, FLAG_FORBIDDEN))
		return true;
	if (word_set_add(&reader->forbidden_stems, stem_of(reader)) == NO_WORD)
		return error_no_memory(reader->sink->error);
	return expand(reader, expander);
}

static bool add_word(struct reader *reader, struct text word)
{
	const struct affix_file *file = &reader->file;
	struct buffer *out = &reader->respelled;
	buffer_clear(out);
	int32_t point;
	for (size_t size; file->respelled.count > 0 && (size = utf8_decode(word, &point)) > 0;
	     word = text_skip(word, size)) {
		const word_id id =
			size > 1 ? word_set_find(&file->respelled, text_head(word, size)) : NO_WORD;
		buffer_add(out, id == NO_WORD
		                        ? text_head(word, size)
		                        : scan_trim(text_skip(word_set_text(&file->respellings, id),
		                                              size)));
	}
	buffer_add(out, word);
	if (out->failed)
		return error_no_memory(reader->sink->error);
	return word_sink_add(reader->sink, buffer_text(out), reader->lines.number, 0);
}

static bool take_form(void *context, struct text form)
{
	struct reader *reader = context;
	if (word_set_find(&reader->forbidden_stems, form) != NO_WORD ||
	    word_set_find(&reader->forbidden_forms, form) != NO_WORD)
		return true;
	return add_word(reader, form);
}

static bool take_entry(struct reader *reader, struct expander *expander)
{
	const bool is_forbidden =
		word_set_find(&reader->forbidden_stems, stem_of(reader)) != NO_WORD;
	if (is_forbidden || is_special(reader, FLAG_NEED_AFFIX) ||
	    is_special(reader, FLAG_ONLY_IN_COMPOUND))
		word_sink_skip(reader->sink, stem_of(reader), reader->lines.number);
	else if (!add_word(reader, stem_of(reader)))
		return false;
	if (is_special(reader, FLAG_FORBIDDEN))
		return true;
	return expand(reader, expander);
}

/* Some languages have billions of forms. A sample of the stems shows that in a moment. */
static bool try_sample(struct reader *reader, struct lines body)
{
	enum { SAMPLED_STEMS = 2000, MARGIN = 2 };
	const size_t stride = text_count(body.rest, '\n') / SAMPLED_STEMS + 1;
	const size_t share =
		word_sink_max_bytes(reader->sink) / (stride > MARGIN ? stride / MARGIN : 1);
	return each_entry(reader, body, stride,
	                  &(struct expander){&reader->file, .bytes_left = (int64_t)share}, expand);
}

static bool read_entries(struct reader *reader, struct lines body)
{
	struct word_sink *sink = reader->sink;
	const bool has_rules = reader->file.text.size > 0;
	if (!sink->source->expands_affixes)
		word_sink_warn(sink,
		               "a hunspell dictionary holds stems only, without plurals and other "
		               "forms; %sset affixes to expand",
		               has_rules ? "" : "put its .aff file beside it, and ");
	else if (!has_rules)
		return error_at(sink->error, 0,
		                "affixes is set to expand, but no .aff file is beside this one");
	else if (!try_sample(reader, body))
		return false;
	struct expander expander = {&reader->file, forbid_form, reader,
	                            (int64_t)word_sink_max_bytes(sink)};
	if (reader->file.special[FLAG_FORBIDDEN] != 0 &&
	    !each_entry(reader, body, 1, &expander, note_if_forbidden))
		return false;
	expander.take = take_form;
	return each_entry(reader, body, 1, &expander, take_entry);
}

static bool read_hunspell(struct word_sink *sink, const struct shape *shape)
{
	struct reader reader = {.sink = sink};
	sink->used_affixes = true;
	bool ok = affix_file_read(&reader.file, sink);
	if (ok)
		ok = read_entries(&reader, shape->body);
	affix_file_free(&reader.file);
	buffer_free(&reader.stem);
	buffer_free(&reader.respelled);
	id_list_free(&reader.flags);
	word_set_free(&reader.forbidden_stems);
	word_set_free(&reader.forbidden_forms);
	return ok;
}

const struct format format_hunspell = {"hunspell", affix_file_find_encoding, is_announced,
                                       .read = read_hunspell};
