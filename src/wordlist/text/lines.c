/* Tells the lines that say something from blanks, rules, comments and footers. */
#include "lines.h"

#include "ladder/base/utf8.h"

#include <ctype.h>

bool line_is_blank(struct text line)
{
	if (line.size == 0)
		return true;
	const char first = line.data[0];
	return (first == '-' || first == '=' || first == '_') && line.size >= 3 &&
	       text_count(line, first) == line.size;
}

static bool is_drawn(struct text line)
{
	enum { FIRST_BOX_PART = 0x2500, LAST_BOX_PART = 0x257f };
	int32_t point;
	for (size_t size; (size = utf8_decode(line, &point)) > 0; line = text_skip(line, size))
		if (point < 0x80 ? !strchr("-=_~+|:,;" BLANKS, point)
		                 : point < FIRST_BOX_PART || point > LAST_BOX_PART)
			return false;
	return true;
}

bool line_is_rule(struct text line)
{
	static const char *const strokes[] = {"---", "===", "___", "~~~", "───", "━━━", "═══"};
	if (!is_drawn(line))
		return false;
	for (size_t i = 0; i < COUNT_OF(strokes); i++)
		if (text_contains(line, strokes[i]))
			return true;
	/* Markdown is content with one dash for each column. */
	return text_has(line, '|') && text_has(line, '-');
}

static bool is_count_in_brackets(struct text line)
{
	return line.size > 2 && strchr("([", line.data[0]) && isdigit((uint8_t)line.data[1]) &&
	       text_has(line, ' ') && text_find_any(line, ")]") == line.size - 1 &&
	       text_find_any(line, "\"';|\t") == line.size && !text_contains(line, ", ");
}

/* "12 rows" alone may be a word with its count, so more must follow. */
static bool is_count_in_words(struct text line)
{
	struct text number;
	struct text noun;
	struct text next;
	if (line.size == 0 || !isdigit((uint8_t)*line.data) || !text_cut(&line, ' ', &number) ||
	    !text_cut(&line, ' ', &noun) ||
	    !text_is_among(noun, "row|rows|row(s)|records|record(s)") ||
	    !text_token(&line, " .", &next))
		return false;
	return text_is_among(next, "selected|affected|returned|fetched|in");
}

bool line_is_footer(struct text line)
{
	return is_count_in_brackets(line) || is_count_in_words(line);
}

bool line_is_comment(struct text line)
{
	return text_starts(line, "#") || text_starts(line, "//") || text_starts(line, "; ") ||
	       text_starts(line, "% ");
}

bool line_is_directive(struct text line)
{
	size_t size = 1;
	while (size < line.size && (islower((uint8_t)line.data[size]) || line.data[size] == ' '))
		size++;
	return text_starts(line, "#") && size > 1 && size < line.size && line.data[1] != ' ' &&
	       line.data[size] == ':';
}

/* Returns whether a byte begins an ASCII letter, or a two-byte character past the no-break space's
 * block. Neither is part of a space, a rule or a comment's sign. */
static bool begins_plainly(char byte)
{
	const bool is_ascii_letter = (uint8_t)((byte | 0x20) - 'a') < 26;
	const bool is_lead = (uint8_t)(byte - 0xc3) <= 0xdf - 0xc3;
	return is_ascii_letter | is_lead;
}

/* A line that begins and ends plainly needs no trimming, which saves 6% of a load's
 * instructions. */
static bool has_plain_edges(struct text line)
{
	if (line.size < 2)
		return false;
	const size_t last = line.size - 1 - utf8_is_continuation((uint8_t)line.data[line.size - 1]);
	return begins_plainly(line.data[0]) && begins_plainly(line.data[last]);
}

bool lines_next(struct lines *lines, struct text *line)
{
	while (text_cut(&lines->rest, '\n', line)) {
		lines->number++;
		if (has_plain_edges(*line))
			return true;
		*line = scan_trim(*line);
		if (line->size > 0 && !line_is_rule(*line) && !line_is_comment(*line))
			return true;
	}
	return false;
}

struct text lines_peek(struct lines lines)
{
	return scan_trim(text_head(lines.rest, text_find(lines.rest, '\n')));
}

/* Returns the line up to an `opener` that follows a blank, or all of it. */
static struct text before_remark(struct text line, const char *opener)
{
	if (!text_has(line, *opener))
		return line;
	const char *found = memmem(line.data, line.size, opener, strlen(opener));
	if (!found || found == line.data || !strchr(BLANKS, found[-1]))
		return line;
	return scan_trim(text_head(line, (size_t)(found - line.data)));
}

struct text line_without_comment(struct text line)
{
	return before_remark(before_remark(line, "#"), "//");
}
