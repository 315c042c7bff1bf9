/* Cuts up lines that only blanks divide. A line's entry follows any bullet or number, and runs up
 * to the next number or note, so "ice cream 90" has a phrase and "hot [hɒt] warm" a word. */
#include "cells.h"

#include <ctype.h>

enum { MAX_CELLS = 8 }; /* Words and counts come early; the rest is a definition. */

static struct text skip_blanks(struct text text)
{
	while (text.size > 0 && (*text.data == ' ' || *text.data == '\t'))
		text = text_skip(text, 1);
	return text;
}

static bool is_bullet(struct text token)
{
	return text_is_among(token, "-|*|+|•|–|[ ]|[]|[x]|[-]|[✓]|[✔]");
}

/* Takes the next token. The empty box of a checklist is one, though it has a blank in it. */
static bool take_token(struct text *line, struct text *token)
{
	if (!text_starts(*line, "[ ] "))
		return text_token(line, BLANKS, token);
	*token = text_head(*line, strlen("[ ]"));
	*line = text_skip(*line, strlen("[ ] "));
	return true;
}

/* Matches "12", "3." or "9:". */
static bool is_number(struct text token)
{
	if (text_ends(token, ":"))
		token.size--;
	return numeral_is(token);
}

/* Matches a number. After one, as `is_next` says, it also matches "-#" or whatever else has no
 * letter. */
static bool is_figure(const struct spelling *spelling, struct text token, bool is_next)
{
	return (is_number(token) || (is_next && !scan_has_letter(token))) &&
	       !scan_is_word(spelling, token);
}

bool spaced_take_prefix(const struct spelling *spelling, struct text *line, bool is_next,
                        struct text *prefix)
{
	struct text rest = *line;
	if (isalpha((uint8_t)*line->data) || !take_token(&rest, prefix) || rest.size == 0)
		return false;
	/* In "- 900" the dash is what was counted. */
	if (numeral_is(rest) ? !is_figure(spelling, *prefix, false)
	                     : !is_bullet(*prefix) && !is_figure(spelling, *prefix, is_next))
		return false;
	*line = skip_blanks(rest);
	return true;
}

bool spaced_is_tag(struct text token)
{
	return scan_case(token) == CASE_UPPER || (token.size > 1 && scan_is_word_class(token));
}

bool spaced_is_numbered(struct text line)
{
	const struct text rest = text_skip(line, scan_first_token(line).size);
	return is_number(scan_first_token(rest));
}

/* Knows a transcription such as ˈɑːbɪtrərɪ by its signs of stress or length, which Unicode counts
 * as letters. */
static bool is_transcription(struct text token)
{
	return text_contains(token, "ˈ") || text_contains(token, "ˌ") || text_contains(token, "ː");
}

/* Returns whether `next` belongs to the entry before it. `after` is the rest of the line. */
static bool continues_entry(const struct spelling *spelling, struct spacing spacing,
                            struct text next, struct text after)
{
	if (!scan_is_word(spelling, next) && !text_is(next, "&"))
		return false;
	if (is_transcription(next) || (spacing.at_tag && spaced_is_tag(next)))
		return false;
	/* "AAHED AAH, to exclaim" and "AA A lava" are defined, and "ICE CREAM" is not. */
	return !spacing.with_capitals ||
	       (scan_case(next) == CASE_UPPER && next.size > 1 && !text_starts(after, ","));
}

size_t spaced_take_entry(const struct spelling *spelling, struct spacing spacing, struct text *line,
                         struct text *entry)
{
	struct text rest = *line;
	size_t words = 1;
	*entry = rest;
	text_token(&rest, BLANKS, entry);
	if (spacing.heading.size > 0 && text_equal(*entry, spacing.heading) &&
	    spaced_is_numbered(*line)) {
		*entry = *line;
		*line = text_skip(*line, line->size);
		return 2; /* The heading and its number are two words. */
	}
	if (text_find(*entry, '[') > 0)
		entry->size = text_find(*entry, '[');
	if (entry->size > 1 && strchr(":,;", entry->data[entry->size - 1]))
		entry->size--;
	/* Only a single blank joins the words of a phrase. */
	for (struct text next; !spacing.at_first_blank; words++) {
		rest = text_skip(*line, entry->size);
		if (!text_starts(rest, " ") || !text_token(&rest, BLANKS ",;:=|[", &next) ||
		    next.data != line->data + entry->size + 1 ||
		    !continues_entry(spelling, spacing, next, rest))
			break;
		entry->size += 1 + next.size;
	}
	*line = text_skip(*line, entry->size);
	if (line->size > 0 && strchr(":,;", *line->data))
		*line = text_skip(*line, 1);
	return words;
}

/* Adds the numbers before the entry as cells, and returns the entry's column. A number beyond the
 * usual ones stays with the entry, as in "1. bark" among bare words, so that no word moves to a
 * column that is not read. */
static size_t add_leading_numbers(struct table *table, const struct spelling *spelling,
                                  struct spacing spacing, struct text *line)
{
	size_t column = 0;
	bool has_figure = false;
	struct text rest = *line;
	for (struct text prefix; spaced_take_prefix(spelling, &rest, has_figure, &prefix);
	     *line = rest) {
		const bool is_cell = numeral_is(prefix);
		if (is_cell && column == spacing.numbers)
			break;
		if (is_cell)
			table_add(table, column++, prefix);
		if (is_cell || !is_bullet(prefix))
			has_figure = true;
	}
	return has_figure ? spacing.numbers : 0;
}

void spaced_split(struct table *table, const struct spelling *spelling, const struct shape *shape)
{
	struct lines lines = shape->body;
	table->word_leads = true;
	for (struct text line, cell; lines_next(&lines, &line);) {
		struct spacing spacing = shape->spacing;
		if (table->lines.count == 0 && line_is_header(line))
			spacing.at_first_blank = true;
		table_begin_row(table, lines.number);
		if (line_is_footer(line)) {
			table_add(table, 0, line);
			continue;
		}
		size_t column = add_leading_numbers(table, spelling, spacing, &line);
		spaced_take_entry(spelling, spacing, &line, &cell);
		do
			table_add(table, column, scan_unquote(cell));
		while (++column < MAX_CELLS && text_token(&line, BLANKS, &cell));
	}
}
