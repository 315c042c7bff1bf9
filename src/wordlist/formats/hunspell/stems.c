/* Reads the entries of a .dic file, each a stem with its flags. */
#include "hunspell.h"

#include <stdlib.h>

/* Flags follow a slash. Fields such as "po:noun" follow a blank, as "->" does in lemma lists. */
static struct text split_entry(struct text line, struct text *flags)
{
	line.size = text_find(line, '\t');
	*flags = text_of("");
	for (size_t at = 0; at < line.size; at++) {
		const struct text rest = text_skip(line, at);
		if (rest.data[0] == '/' && (at == 0 || rest.data[-1] != '\\')) {
			text_token(&(struct text){rest.data + 1, rest.size - 1}, " ", flags);
			return text_head(line, at);
		}
		if (rest.data[0] == ' ' &&
		    ((rest.size > 3 && rest.data[3] == ':') || text_starts(rest, " -> ")))
			return text_head(line, at);
	}
	return line;
}

/* Appends a stem as UTF-8, with its slashes unescaped. Returns false if it is not valid in its
 * encoding. */
static bool add_text(struct buffer *texts, struct text raw, const struct coded_file *coded)
{
	for (const char *escape; (escape = memmem(raw.data, raw.size, "\\/", 2));) {
		if (!coded_file_convert(coded, text_head(raw, (size_t)(escape - raw.data)), texts))
			return false;
		raw = text_skip(raw, (size_t)(escape + 1 - raw.data));
	}
	return coded_file_convert(coded, raw, texts);
}

static bool add_stem(struct stems *stems, struct text line, size_t number,
                     const struct coded_file *coded, const struct affix_file *affixes,
                     const struct word_sink *sink)
{
	const size_t start = stems->texts.size;
	struct stem stem = {.flags.first = (uint32_t)stems->flags.count, .line = (uint32_t)number};
	struct text flags;
	const struct text raw = split_entry(line, &flags);
	if (text_has(raw, '\0') || !add_text(&stems->texts, raw, coded))
		return error_at(sink->error, number, "not valid %s; set encoding to the right one",
		                coded->encoding);
	affix_file_drop_ignored(affixes, &stems->texts, start);
	if (stems->texts.failed || stems->texts.size > UINT32_MAX ||
	    !affix_file_decode_flags(affixes, flags, &stems->flags))
		return error_no_memory(sink->error);
	if (stems->flags.count > UINT32_MAX / 16)
		return error_at(sink->error, number, "its entries have over %u flags",
		                UINT32_MAX / 16);
	if (!ARRAY_RESERVE(stems->items, stems->capacity, stems->count + 1))
		return error_no_memory(sink->error);
	const struct text all = buffer_text(&stems->texts);
	const struct text text = scan_trim(text_skip(all, start));
	stem.text = (struct range){(uint32_t)(text.data - all.data), (uint32_t)text.size};
	stem.flags.count = (uint32_t)stems->flags.count - stem.flags.first;
	stem.letters = (uint16_t)spelling_least_letters(
		sink->target->spelling, text_head(text, MIN(text.size, WORD_MAX_BYTES)));
	stem.specials = affix_file_specials(affixes, range_ids(&stems->flags, stem.flags));
	stems->items[stems->count++] = stem;
	return true;
}

bool stems_read(struct stems *stems, struct lines lines, const struct coded_file *coded,
                const struct affix_file *affixes, const struct word_sink *sink)
{
	const char *const start = lines.rest.data;
	struct text line;
	for (bool is_first = true; lines_next(&lines, &line); is_first = false) {
		uint64_t count;
		const bool is_comment =
			text_starts(line, "/") || (line.data > start && line.data[-1] == '\t');
		if (is_comment || (is_first && text_to_u64(scan_first_token(line), &count)))
			continue;
		if (!add_stem(stems, line, lines.number, coded, affixes, sink))
			return false;
	}
	return true;
}

void stems_free(struct stems *stems)
{
	free(stems->items);
	buffer_free(&stems->texts);
	id_list_free(&stems->flags);
}
