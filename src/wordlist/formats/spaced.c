/* Lines that only blanks divide. A line's entry follows any bullet or number, and runs up to the
 * next number or mark, so "ice cream 90" has a phrase and "hot [hɒt] warm" a word. */
#include "format.h"

#include <ctype.h>

enum { MAX_CELLS = 8 }; /* words and counts come early; the rest is a definition */

static struct text skip_blanks(struct text text)
{
	while (text.size > 0 && (*text.data == ' ' || *text.data == '\t'))
		text = text_skip(text, 1);
	return text;
}

static bool is_number(const struct spelling *spelling, struct text token)
{
	return token.size > 0 && !isalpha((uint8_t)*token.data) && numeral_is(token) &&
	       !scan_is_word(spelling, token);
}

/* Takes a bullet or a number from the front of the line, unless it is the entry itself. */
static bool take_prefix(const struct spelling *spelling, struct text *line, struct text *prefix)
{
	struct text rest = *line;
	if (isalpha((uint8_t)*line->data) || !text_token(&rest, BLANKS, prefix) || rest.size == 0)
		return false;
	const bool is_bullet = text_is_among(*prefix, "-|*|+|•|–") && !numeral_is(rest);
	if (!is_bullet && !is_number(spelling, *prefix))
		return false;
	*line = skip_blanks(rest);
	return true;
}

/* Takes the entry from the front of the line, and returns how many words it has. */
static size_t take_entry(const struct spelling *spelling, const struct shape *shape,
                         struct text *line, struct text *entry)
{
	struct text rest = *line;
	size_t words = 1;
	*entry = rest;
	text_token(&rest, BLANKS, entry);
	if (text_find(*entry, '[') > 0)
		entry->size = text_find(*entry, '[');
	entry->size -= entry->size > 1 && strchr(":,;", entry->data[entry->size - 1]);
	for (struct text next; shape->spacing != SPACING_FIRST_WORD; words++) {
		rest = text_skip(*line, entry->size);
		const size_t gap = rest.size - skip_blanks(rest).size;
		if (gap == 0 || gap > 2 || text_has(text_head(rest, gap), '\t') ||
		    !text_token(&rest, BLANKS ",;:=|[", &next) ||
		    next.data != line->data + entry->size + gap ||
		    !(scan_is_word(spelling, next) || text_is(next, "&")))
			break;
		/* "AAHED AAH, to exclaim" and "AA A lava" are defined, and "ICE CREAM" is not. */
		if (shape->is_upper &&
		    (scan_case(next) != CASE_UPPER || next.size == 1 || text_starts(rest, ",")))
			break;
		entry->size += gap + next.size;
	}
	*line = text_skip(*line, entry->size);
	*line = text_skip(*line, line->size > 0 && strchr(":,;", *line->data));
	return words;
}

/* The first four have an entry of one token, and the others of several. */
enum line_kind {
	LINE_BARE,
	LINE_MARKED,  /* something follows, as it might in a phrase */
	LINE_COUNTED, /* beside a number */
	LINE_DEFINED, /* by what follows a dash, a bracket, a word class or its capitals */
	LINE_PHRASE,
	LINE_COUNTED_PHRASE,
	LINE_DEFINED_PHRASE, /* by what follows a dash */
	LINE_GLOSS,          /* it reads as a word and its definition */
	LINE_KINDS,
};

static enum line_kind kind_of(const struct spelling *spelling, const struct shape *shape,
                              struct text line)
{
	struct text entry;
	struct text next = text_of("");
	bool has_number = false;
	while (take_prefix(spelling, &line, &entry))
		has_number = true;
	const size_t words = take_entry(spelling, shape, &line, &entry);
	const bool has_colon = line.data[-1] == ':' || text_starts(line, "\t");
	text_token(&line, BLANKS, &next);
	const bool has_dash =
		(has_colon && next.size > 0) || text_is_among(next, "-|--|–|—|:|=|->");
	const bool has_bracket = next.size > 0 && strchr("[(<{", *next.data);
	if (has_dash)
		return words == 1 ? LINE_DEFINED : LINE_DEFINED_PHRASE;
	if (has_number || is_number(spelling, next))
		return words == 1 ? LINE_COUNTED : LINE_COUNTED_PHRASE;
	if (words > 1) {
		const struct text second =
			scan_first_token(text_skip(entry, scan_first_token(entry).size));
		const bool is_long =
			words > 3 ||
			(words > 2 && (has_bracket || text_is_among(second, "a|an|to")));
		return is_long ? LINE_GLOSS : LINE_PHRASE;
	}
	if (next.size == 0)
		return LINE_BARE;
	return has_bracket || scan_is_word_class(next) || shape->is_upper ? LINE_DEFINED
	                                                                  : LINE_MARKED;
}

static bool starts_upper(struct text line)
{
	struct text token = line;
	text_token(&line, "0123456789.,) \t", &token);
	return token.size > 1 && scan_case(token) == CASE_UPPER;
}

static bool has_sentence(struct text line)
{
	return (scan_case(line) != CASE_LOWER && strchr(".!?", line.data[line.size - 1])) ||
	       memmem(line.data, line.size, ". ", 2);
}

static enum spacing spacing_of(const struct sample *sample, const struct census *census,
                               const size_t kinds[LINE_KINDS])
{
	const size_t lines = sample->count;
	const size_t marked = kinds[LINE_MARKED] + kinds[LINE_COUNTED] + kinds[LINE_DEFINED];
	const size_t phrases = lines - marked - kinds[LINE_BARE];
	const bool is_wordy = census->tokens >= 3 * lines;
	if (is_most(kinds[LINE_COUNTED_PHRASE] + kinds[LINE_DEFINED_PHRASE], phrases) &&
	    phrases > 1)
		return marked > 0 || kinds[LINE_DEFINED_PHRASE] > 0 ? SPACING_PHRASES
		                                                    : SPACING_FIRST_WORD;
	/* A glossary sets its words apart, by a mark, capitals or their order. */
	if (is_most(phrases, lines) && is_wordy &&
	    is_most(2 * sample_count(sample, has_sentence), lines) &&
	    (lines < 3 || !is_nearly_all(census->lines_in_order, lines)))
		return SPACING_PROSE;
	if (is_nearly_all(phrases, lines)) {
		const bool has_glosses = is_most(2 * census->glosses, lines) ||
		                         !is_most(census->distinct, census->tokens);
		return (is_wordy && has_glosses) || is_most(census->tokens - census->words, lines)
		               ? SPACING_FIRST_WORD
		               : SPACING_DOUBTFUL;
	}
	if (10 * kinds[LINE_GLOSS] > lines)
		return is_most(2 * kinds[LINE_BARE], lines) ? SPACING_DOUBTFUL : SPACING_FIRST_WORD;
	/* One "catch 22" in a plain list is a phrase. */
	if (is_most(marked, lines) ||
	    50 * (kinds[LINE_DEFINED] + (kinds[LINE_COUNTED] > 1 ? kinds[LINE_COUNTED] : 0)) >=
	            lines)
		return SPACING_PHRASES;
	return 2 * kinds[LINE_BARE] >= lines ? SPACING_LINES : SPACING_DOUBTFUL;
}

void spaced_judge(const struct sample *sample, const struct census *census, struct shape *shape)
{
	size_t kinds[LINE_KINDS] = {0};
	shape->is_upper = is_most(sample_count(sample, starts_upper), sample->count);
	for (size_t i = 0; i < sample->count; i++)
		kinds[kind_of(sample->spelling, shape, scan_without_comment(sample->lines[i]))]++;
	shape->spacing = spacing_of(sample, census, kinds);
}

void spaced_split(struct table *table, const struct spelling *spelling, const struct shape *shape)
{
	/* Where `format` asks for a table, doubt is settled for the first word. */
	struct shape first_word = {.spacing = SPACING_FIRST_WORD};
	struct lines lines = shape->body;
	table->word_leads = true;
	for (struct text line, cell; lines_next(&lines, &line);) {
		const bool is_header = table->lines.count == 0 && line_is_header(line);
		size_t column = 0;
		table_begin_row(table, lines.number);
		for (; take_prefix(spelling, &line, &cell); column += numeral_is(cell))
			table_add(table, column, numeral_is(cell) ? cell : text_of(""));
		take_entry(spelling,
		           is_header || shape->spacing >= SPACING_FIRST_WORD ? &first_word : shape,
		           &line, &cell);
		do
			table_add(table, column, scan_unquote(cell));
		while (++column < MAX_CELLS && text_token(&line, BLANKS, &cell));
	}
}
