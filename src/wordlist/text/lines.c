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

/* Whether a byte begins an ASCII letter, or a two-byte character past the no-break space's block.
 * Neither is part of a space, a rule or a comment's sign. */
static bool begins_plainly(char byte)
{
	const bool is_ascii_letter = (uint8_t)((byte | 0x20) - 'a') < 26;
	const bool is_lead = (uint8_t)(byte - 0xc3) <= 0xdf - 0xc3;
	return is_ascii_letter | is_lead;
}

/* Such a line needs no trimming, which saves 6% of a load's instructions. */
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
		if (!line_is_blank(*line) && !line_is_comment(*line))
			return true;
	}
	return false;
}

/* Returns the line up to a `marker` that follows a blank, or all of it. */
static struct text before_remark(struct text line, const char *marker)
{
	if (!text_has(line, *marker))
		return line;
	const char *found = memmem(line.data, line.size, marker, strlen(marker));
	if (!found || found == line.data || !strchr(BLANKS, found[-1]))
		return line;
	return scan_trim(text_head(line, (size_t)(found - line.data)));
}

struct text line_without_comment(struct text line)
{
	return before_remark(before_remark(line, "#"), "//");
}
