/* The formats that need no more than a look at each line. */
#include "formats.h"

/* Returns the line up to a `marker` that follows a blank, or all of it. */
static struct text before_remark(struct text line, const char *marker)
{
	const char *found = memmem(line.data, line.size, marker, strlen(marker));
	if (!found || found == line.data || !strchr(BLANKS, found[-1]))
		return line;
	return scan_trim(text_head(line, (size_t)(found - line.data)));
}

static struct text without_comment(struct text line)
{
	return before_remark(before_remark(line, "#"), "//");
}

/* Lines pasted from source code keep their quotes and commas, and some have a note after a tab. */
static struct text entry_on(struct text line)
{
	line = without_comment(line);
	line = scan_trim(text_head(line, text_find(line, '\t')));
	if (text_ends(line, ",") || text_ends(line, ";"))
		line.size--;
	return scan_unquote(line);
}

/* Asked once for the whole text, which spares a clean list a second look at every line. */
static bool needs_tidying(struct text text)
{
	for (const char *sign = "#/\t,;\"'"; *sign != '\0'; sign++)
		if (text_has(text, *sign))
			return true;
	return false;
}

bool lines_read(struct word_sink *sink, const struct shape *shape)
{
	struct lines lines = shape->body;
	if (!sink->source->top &&
	    !word_set_expect(sink->target->words, text_count(lines.rest, '\n')))
		return error_no_memory(sink->error);
	const bool is_untidy = needs_tidying(lines.rest);
	for (struct text line; lines_next(&lines, &line);)
		if (!word_sink_add(sink, is_untidy ? entry_on(line) : line, lines.number, 0))
			return false;
	return true;
}

bool tokens_read(struct word_sink *sink, const struct shape *shape)
{
	struct lines lines = shape->body;
	for (struct text line; lines_next(&lines, &line);) {
		line = without_comment(line);
		if (text_ends(line, "."))
			line.size--;
		for (struct text token; text_token(&line, shape->separators, &token);) {
			token = scan_unquote(scan_trim(token));
			if (token.size > 0 && !word_sink_add(sink, token, lines.number, 0))
				return false;
		}
	}
	return true;
}

/* Flags follow a slash; fields such as "po:noun" follow a blank. */
static struct text hunspell_stem(struct text line)
{
	line.size = text_find(line, '/');
	line.size = text_find(line, '\t');
	const size_t colon = text_find(line, ':');
	if (colon < line.size && colon > 3 && line.data[colon - 3] == ' ')
		line.size = colon - 3;
	return scan_trim(line);
}

bool hunspell_read(struct word_sink *sink, const struct shape *shape)
{
	struct lines lines = shape->body;
	sink->report->warning = "a hunspell dictionary holds stems only, without plurals and other "
				"forms; unmunch can expand it";
	bool first = true;
	for (struct text line; lines_next(&lines, &line); first = false) {
		uint64_t size;
		const bool is_comment =
			text_starts(line, "/") ||
			(line.data > shape->body.rest.data && line.data[-1] == '\t');
		if (is_comment || (first && text_to_u64(hunspell_stem(line), &size)))
			continue;
		if (!word_sink_add(sink, hunspell_stem(line), lines.number, 0))
			return false;
	}
	return true;
}

struct text sgb_word(struct text line)
{
	size_t size = line.size;
	while (size > 0 && strchr("0123456789,", line.data[size - 1]))
		size--;
	return size > 1 && strchr("*+ ", line.data[size - 1]) ? text_head(line, size - 1) : line;
}

bool sgb_read(struct word_sink *sink, const struct shape *shape)
{
	struct lines lines = shape->body;
	bool expects_end = false;
	for (struct text line; lines_next(&lines, &line);) {
		/* The GraphBase's own files open and close with these lines. */
		if (text_starts(line, "* File \""))
			expects_end = true;
		else if (text_starts(line, "* End of file"))
			expects_end = false;
		else if (!text_starts(line, "*") &&
		         !word_sink_add(sink, sgb_word(line), lines.number, 0))
			return false;
	}
	return !expects_end ||
	       error_at(sink->error, lines.number, "cut short: no \"* End of file\" line");
}
