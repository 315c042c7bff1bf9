/* Knows a format by the file's name, or by a signature that no other format has. */
#include "rules.h"

#include <ctype.h>

/* Returns the text from the first line that is no comment. */
static struct text contents_of(const struct sample *sample)
{
	return text_skip(sample->text, (size_t)(sample->lines[0].data - sample->text.data));
}

/* Matches text that opens with `["hot",` or `{"hot":`, but not with `[nouns]`, which heads a
 * section. */
static bool opens_data(struct text text)
{
	text = scan_trim(text);
	if (!text_starts(text, "["))
		return text_starts(text, "{");
	text = scan_trim(text_skip(text, 1));
	return text.size == 0 || strchr("\"'`[]{/", text.data[0]);
}

/* Matches a line such as `words = Arrays.asList("hot",`. */
static bool assigns_list(struct text text)
{
	const struct text line = text_head(text, text_find(text, '\n'));
	const size_t sign = text_find_any(line, "=<");
	const size_t bracket = sign + text_find_any(text_skip(line, sign), "[{(");
	if (bracket == line.size || text_find_any(line, ",\t\"") < sign)
		return false;
	text = scan_trim(text_skip(text, bracket + 1));
	return text.size > 0 && strchr("\"'`[{", *text.data);
}

static bool is_code(const struct sample *sample)
{
	enum { FIRST_LINES = 8 };
	const struct text first = sample->lines[0];
	struct lines lines = {.rest = contents_of(sample)};
	if (text_starts(first, "/*") || text_starts(first, "export default") ||
	    (text_has(first, '=') && opens_data(text_skip(lines.rest, text_find(first, '=') + 1))))
		return true;
	for (struct text line; lines.number < FIRST_LINES && !assigns_list(scan_trim(lines.rest));)
		if (!lines_next(&lines, &line))
			return false;
	return lines.number < FIRST_LINES;
}

/* Matches "---" above a line such as "words:". */
static bool is_yaml(const struct sample *sample)
{
	return text_starts(sample->text, "---\n") && text_ends(sample->lines[0], ":");
}

/* Matches a line such as `* File "words.dat"`. */
static bool is_sgb_comment(struct text line)
{
	return text_starts(line, "*");
}

/* Matches a line such as "about*3,1". */
static bool is_annotated_sgb_entry(struct text line)
{
	const struct text word = sgb_word(line);
	return word.size < line.size && line.data[word.size] != ' ';
}

static bool is_sgb_entry(struct text line)
{
	return !is_sgb_comment(line) && scan_is_single(sgb_word(line));
}

static bool is_sgb(const struct sample *sample)
{
	const size_t entries = sample->count - sample_count(sample, is_sgb_comment);
	const size_t annotated = sample_count(sample, is_annotated_sgb_entry);
	return entries > 0 && sample_count(sample, is_sgb_entry) == entries &&
	       (is_sgb_comment(sample->lines[0]) ? annotated > 0 : is_many(annotated, entries));
}

/* Matches "hot/sm", but not "1/2", "https://" or "<b>hot</b>". */
static bool has_affix_flags(struct text line)
{
	const struct text token = scan_first_token(line);
	const struct text stem = text_head(token, text_find(token, '/'));
	return stem.size < token.size && scan_has_letter(stem) && !text_ends(stem, ":") &&
	       !text_has(token, '<');
}

/* Matches "hot/SM", but not "and/or". */
static bool has_coded_flags(struct text line)
{
	const struct text after = text_skip(line, MIN(text_find(line, '/') + 1, line.size));
	return has_affix_flags(line) && after.size > 0 && !islower((uint8_t)*after.data);
}

static bool opens_with_count(const struct sample *sample)
{
	return text_to_u64(line_without_comment(sample->lines[0]), &(uint64_t){0});
}

static bool is_hunspell(const struct sample *sample)
{
	return is_most(sample_count(sample, has_affix_flags), sample->count) ||
	       (opens_with_count(sample) &&
	        4 * sample_count(sample, has_coded_flags) >= sample->count);
}

/* A plain list may have any name, so the contents must bear the name out. */
const struct format *signatures_by_name(const struct sample *sample)
{
	static const char scripts[] =
		"json|js|mjs|cjs|jsx|ts|tsx|py|rb|php|java|kt|swift|cs|c|h|cpp|rs|go|dart|lua";
	const struct text first = sample->lines[0];
	const struct text contents = contents_of(sample);
	if (path_has_extension(sample->path, scripts) &&
	    text_find_any(contents, "[{\"`") < contents.size)
		return &format_json;
	if (path_has_extension(sample->path, "yaml|yml") &&
	    (!scan_is_single(first) || text_ends(first, ":")) && !opens_data(contents))
		return &format_yaml;
	if (path_has_extension(sample->path, "dic") &&
	    (opens_with_count(sample) || sample_count(sample, has_affix_flags) > 0))
		return &format_hunspell;
	return NULL;
}

const struct format *signatures_by_contents(const struct sample *sample)
{
	if (opens_data(contents_of(sample)) || (!sample_is_spreadsheet(sample) && is_code(sample)))
		return &format_json;
	if (is_yaml(sample))
		return &format_yaml;
	if (is_sgb(sample))
		return &format_sgb;
	return is_hunspell(sample) ? &format_hunspell : NULL;
}
