/* A title is set apart from the rest, and reads differently. What stands above a table's header
 * needs no such proof. */
#include "rules.h"

/* The first line, or a short first paragraph, and the body that would follow it. */
struct opening {
	struct text line;
	size_t number;
	struct text text;
	bool is_set_apart; /* by a blank line */
	bool is_only_gap;  /* so that line says something */
	bool stands_out;   /* by its capital */
	const struct sample *body;
};

static bool starts_capitalized(struct text line)
{
	return scan_case(scan_first_token(line)) == CASE_CAPITALIZED;
}

/* Not "D", which may head the words of that letter, nor "dog[dɒg]". */
static bool is_bare_word(struct text line)
{
	return scan_word_size(line) == line.size && letters_count(line) > 1;
}

/* Club Word List (2024) */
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
		if (line_is_blank(line)) {
			*lines = ahead;
			return true;
		}
		if (scan_is_single(line))
			return false;
	}
	return false;
}

/* The kind of line that most of the body is, with a phrase for an entry or not. */
static enum line_kind usual_kind(const struct sample *body, struct spacing spacing)
{
	size_t kinds[LINE_KINDS] = {0};
	enum line_kind usual = LINE_BARE;
	for (size_t i = 0; i < body->count; i++) {
		const enum line_kind kind = line_kind_of(body->spelling, spacing, body->lines[i]);
		usual = ++kinds[kind] > kinds[usual] ? kind : usual;
	}
	return usual;
}

enum likeness {
	UNLIKE_ROWS,
	MAY_BE_ROW, /* "Week 3" above "hot 900" */
	IS_ROW,     /* "Berlin - a city" above "hot - very warm", or two lines that may be rows */
};

static enum likeness compare_with_body(const struct opening *opening)
{
	const struct sample *body = opening->body;
	const char delimiter = delimiter_find(body);
	const struct spacing spacing = line_kind_spacing(body);
	const enum line_kind usual = usual_kind(body, spacing);
	size_t alike = 0;
	struct lines lines = {.rest = opening->text};
	for (struct text line; lines_next(&lines, &line);) {
		if (text_ends(line, ":"))
			continue;
		const enum line_kind kind = line_kind_of(body->spelling, spacing, line);
		if (delimiter ? text_has(line, delimiter)
		              : kind == LINE_DEFINED && usual == kind && !spacing.with_capitals)
			return IS_ROW;
		alike += !delimiter && kind == usual && !spacing.with_capitals;
	}
	if (alike > 1 && !names_a_list(opening->line))
		return IS_ROW;
	return alike > 0 ? MAY_BE_ROW : UNLIKE_ROWS;
}

/* My words: */
static bool ends_in_colon(const struct opening *opening)
{
	return text_ends(opening->line, ":");
}

/* "Vocabulary", above lines of which none is a word alone. */
static bool is_only_lone_word(const struct opening *opening)
{
	return scan_is_single(opening->line) && sample_count(opening->body, is_bare_word) == 0 &&
	       (opening->stands_out || (opening->is_set_apart && opening->is_only_gap) ||
	        (opening->is_set_apart && text_count(scan_trim(opening->text), '\n') > 0));
}

/* "Spelling test, autumn", and a blank line. */
static bool stands_apart(const struct opening *opening)
{
	return !scan_is_single(opening->line) && opening->is_set_apart && opening->stands_out;
}

/* "Club Word List", with a capital that the rest lack or else a blank line that means something. */
static bool is_name_of_list(const struct opening *opening)
{
	const struct sample *body = opening->body;
	if (scan_is_single(opening->line) || !names_a_list(opening->line))
		return false;
	return opening->stands_out ||
	       (opening->is_set_apart &&
	        (opening->is_only_gap ||
	         is_nearly_all(sample_count(body, is_bare_word), body->count)));
}

struct lines title_skip(struct sample *sample, struct word_sink *sink)
{
	const struct lines whole = {.rest = sample->text};
	struct lines body = whole;
	struct opening opening = {.body = sample};
	if (!lines_next(&body, &opening.line))
		return whole;
	opening.number = body.number;
	opening.is_set_apart = skip_paragraph(&body);
	opening.text =
		(struct text){opening.line.data, (size_t)(body.rest.data - opening.line.data)};
	opening.is_only_gap = !text_contains(scan_trim(body.rest), "\n\n");
	sample_take(sample, body.rest);
	opening.stands_out = starts_capitalized(opening.line) &&
	                     !is_most(sample_count(sample, starts_capitalized), sample->count);

	const bool reads_as_title = ends_in_colon(&opening) || is_only_lone_word(&opening) ||
	                            stands_apart(&opening) || is_name_of_list(&opening);
	const enum likeness likeness =
		reads_as_title && sample->count > 0 ? compare_with_body(&opening) : IS_ROW;
	if (likeness == IS_ROW) {
		sample_take(sample, whole.rest);
		return whole;
	}
	const bool may_be_entry =
		likeness == MAY_BE_ROW || scan_is_word(sample->spelling, opening.line);
	if (may_be_entry && !names_a_list(opening.line))
		word_sink_doubt_line(sink, opening.line, opening.number, "a title");
	struct lines titles = {.rest = opening.text};
	for (struct text line; lines_next(&titles, &line);)
		sink->report->titles++;
	return body;
}
