/* Passes over a list's title. A title is set apart from the rest, and reads differently. What
 * stands above a table's header needs no such proof. */
#include "rules.h"

/* This says how much a line at the top is like the rows below it. */
enum likeness {
	UNLIKE_ROWS,
	MAY_BE_ROW, /* "Week 3" above "hot 900" may be one. */
	IS_ROW,     /* "Berlin - a city" above "hot - very warm" is one. */
};

/* The opening is the first line, or a short first paragraph, with the body that would follow it. */
struct opening {
	struct text line;
	size_t number;
	struct text text;
	bool is_set_apart; /* A blank line follows it. */
	/* The body has no blank line, so the one after the opening means something. */
	bool is_only_gap;
	bool stands_out; /* It has a capital, which most of the body's lines lack. */
	const struct sample *body;
};

static bool starts_capitalized(struct text line)
{
	return scan_case(scan_first_token(line)) == CASE_CAPITALIZED;
}

/* Matches a word alone, but not "D", which may head the words of that letter, nor "dog[dɒg]". */
static bool is_bare_word(struct text line)
{
	return scan_word_size(line) == line.size && letters_count(line) > 1;
}

/* Matches a line such as "Club Word List (2024)". */
static bool names_a_list(struct text line)
{
	for (struct text token; text_token(&line, " \t,.:()", &token);)
		if (text_is_among(token,
		                  "list|wordlist|words|dictionary|lexicon|vocabulary|copyright"))
			return true;
	return false;
}

/* Moves past the first paragraph, if it is short, has no lone word and is followed by a blank. */
static bool skip_paragraph(struct lines *lines)
{
	enum { MAX_TITLE_LINES = 8 };
	struct lines ahead = *lines;
	struct text line;
	for (size_t i = 0; i < MAX_TITLE_LINES && text_cut(&ahead.rest, '\n', &line); i++) {
		ahead.number++;
		line = scan_trim(line);
		/* A spreadsheet saves an empty row as its delimiters. */
		if (line_is_blank(line) ||
		    text_count(line, ',') + text_count(line, ';') == line.size) {
			*lines = ahead;
			return true;
		}
		if (scan_is_single(line))
			return false;
	}
	return false;
}

/* Returns the line's kind, where kinds that one list would mix count as one. */
static enum line_kind broad_kind(const struct sample *body, struct spacing spacing,
                                 struct text line)
{
	const enum line_kind kind = line_kind_of(body->spelling, spacing, line);
	if (kind == LINE_NOTED || kind == LINE_DEFINED_PHRASE)
		return LINE_DEFINED;
	return kind == LINE_GLOSS ? LINE_PHRASE : kind;
}

static enum line_kind usual_kind(const struct sample *body, struct spacing spacing)
{
	size_t kinds[LINE_KINDS] = {0};
	enum line_kind usual = LINE_BARE;
	for (size_t i = 0; i < body->count; i++) {
		const enum line_kind kind = broad_kind(body, spacing, body->lines[i]);
		kinds[kind]++;
		if (kinds[kind] > kinds[usual])
			usual = kind;
	}
	return usual;
}

/* Returns the likeness of that line in `text` which is most like those of the body. */
static enum likeness compare_with_body(struct text text, const struct sample *body)
{
	const char delimiter = delimiter_find(body);
	const struct spacing spacing = line_kind_spacing(body);
	const enum line_kind usual = usual_kind(body, spacing);
	enum likeness likeness = UNLIKE_ROWS;
	struct lines lines = {.rest = text};
	for (struct text line; lines_next(&lines, &line);) {
		struct spacing own = spacing;
		if (starts_capitalized(line))
			own.with_capitals = false;
		const bool is_alike = delimiter ? text_has(line, delimiter)
		                                : broad_kind(body, own, line) == usual;
		if (!is_alike || text_ends(line, ":") || text_starts(line, "("))
			continue;
		const bool is_sure =
			delimiter || usual == LINE_DEFINED ||
			spaced_take_prefix(body->spelling, &line, false, &(struct text){0});
		likeness = MAX(likeness, is_sure ? IS_ROW : MAY_BE_ROW);
	}
	return likeness;
}

/* Returns whether the first paragraph goes on with entries. Only a named list may have a long
 * title, such as its copyright, that reads like them. */
static bool has_rows_after_first(const struct opening *opening)
{
	const enum likeness likeness =
		compare_with_body(text_skip(opening->text, opening->line.size), opening->body);
	const bool may_be_long = names_a_list(opening->line) && !text_ends(opening->line, ":") &&
	                         opening->is_only_gap;
	return likeness == IS_ROW || (likeness == MAY_BE_ROW && !may_be_long);
}

/* Takes all before `body` for the opening. */
static void open_before(struct opening *opening, struct sample *sample, struct lines body)
{
	opening->text =
		(struct text){opening->line.data, (size_t)(body.rest.data - opening->line.data)};
	opening->is_only_gap =
		opening->is_set_apart && !text_contains(scan_trim(body.rest), "\n\n");
	sample_take(sample, body.rest);
	opening->stands_out = starts_capitalized(opening->line) &&
	                      !is_most(sample_count(sample, starts_capitalized), sample->count);
}

/* Matches a title such as "My words:". */
static bool ends_in_colon(const struct opening *opening)
{
	return text_ends(opening->line, ":");
}

/* Matches "Vocabulary", above lines of which none is a word alone. */
static bool is_only_lone_word(const struct opening *opening)
{
	return scan_is_single(opening->line) && sample_count(opening->body, is_bare_word) == 0 &&
	       (opening->stands_out || (opening->is_set_apart && opening->is_only_gap) ||
	        (opening->is_set_apart && text_count(scan_trim(opening->text), '\n') > 0));
}

/* Matches "Spelling test, autumn" above a blank line. */
static bool stands_apart(const struct opening *opening)
{
	return !scan_is_single(opening->line) && opening->is_set_apart && opening->stands_out;
}

/* Matches "Club Word List", if it has a capital that the rest lack or is above a blank line. */
static bool is_name_of_list(const struct opening *opening)
{
	if (scan_is_single(opening->line) || !names_a_list(opening->line))
		return false;
	return opening->stands_out ||
	       (opening->is_set_apart &&
	        (opening->is_only_gap ||
	         compare_with_body(opening->line, opening->body) == UNLIKE_ROWS));
}

/* With `header: true`, a title is the header unless a plainer one follows. */
static bool opens_with_header(const struct sample *body)
{
	return line_is_header(body->lines[0]) || name_role(body->lines[0]) == ROLE_WORD;
}

struct lines title_skip(struct sample *sample, struct word_sink *sink)
{
	const struct lines whole = {.rest = sample->text};
	struct lines body = whole;
	struct opening opening = {.body = sample};
	if (!lines_next(&body, &opening.line))
		return whole;
	opening.number = body.number;
	const struct lines after_line = body;
	opening.is_set_apart = skip_paragraph(&body);
	open_before(&opening, sample, body);
	if (opening.is_set_apart && has_rows_after_first(&opening)) {
		opening.is_set_apart = false;
		body = after_line;
		open_before(&opening, sample, body);
	}

	const bool may_skip =
		sample->count > 0 && (!sink->source->has_header || opens_with_header(sample));
	const bool is_title = may_skip && (ends_in_colon(&opening) || is_only_lone_word(&opening) ||
	                                   stands_apart(&opening) || is_name_of_list(&opening));
	const enum likeness likeness = is_title ? compare_with_body(opening.line, sample) : IS_ROW;
	if (likeness == IS_ROW) {
		sample_take(sample, whole.rest);
		return whole;
	}
	const bool may_be_entry =
		likeness == MAY_BE_ROW || scan_is_word(sample->spelling, opening.line);
	if (may_be_entry && !sink->source->has_header && !names_a_list(opening.line) &&
	    !line_is_rule(lines_peek(after_line)))
		word_sink_doubt_line(sink, opening.line, opening.number, "a title");
	struct lines titles = {.rest = opening.text};
	for (struct text line; lines_next(&titles, &line);)
		sink->report->titles++;
	return body;
}
