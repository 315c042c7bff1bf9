#include "titles.h"

static bool starts_capitalized(struct text line)
{
	return scan_case(scan_first_token(line)) == CASE_CAPITALIZED;
}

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
	struct text line;
	for (size_t count = 0; count < MAX_TITLE_LINES && text_cut(&lines->rest, '\n', &line);
	     count++) {
		lines->number++;
		line = scan_trim(line);
		if (scan_is_blank(line))
			return true;
		if (scan_is_single(line))
			return false;
	}
	return false;
}

/* A title is set apart from the rest, and reads differently. */
struct lines title_skip(struct sample *sample, struct text text)
{
	const struct lines whole = {.rest = text};
	struct lines after_line = whole;
	struct text title;
	if (!lines_next(&after_line, &title))
		return whole;
	struct lines after_paragraph = after_line;
	const bool is_set_apart = skip_paragraph(&after_paragraph);
	const bool is_lone_word = scan_is_single(title) && !text_ends(title, ":");
	if (is_lone_word && !is_set_apart)
		return whole;
	sample_take(sample, sample->spelling,
	            is_set_apart ? after_paragraph.rest : after_line.rest);

	const bool stands_out = starts_capitalized(title) &&
	                        !is_most(sample_count(sample, starts_capitalized), sample->count);
	const bool body_is_plain =
		is_nearly_all(sample_count(sample, scan_is_single), sample->count);
	const bool body_is_unbroken =
		!memmem(after_paragraph.rest.data, scan_trim(after_paragraph.rest).size, "\n\n", 2);
	struct lines body = whole;
	if (sample->count == 0)
		body = whole;
	else if (is_lone_word)
		body = body_is_unbroken && sample_count(sample, scan_is_single) == 0
		               ? after_paragraph
		               : whole;
	else if (is_set_apart &&
	         (stands_out || (names_a_list(title) && (body_is_plain || body_is_unbroken))))
		body = after_paragraph;
	else if (text_ends(title, ":") || (stands_out && names_a_list(title)))
		body = after_line;
	sample_take(sample, sample->spelling, body.rest);
	return body;
}

/* A title fills fewer cells than the data does, and not with a lone word. */
bool title_is_row(const struct table *table, const struct columns *columns,
                  const struct spelling *spelling, size_t row, size_t filled)
{
	const struct text first = table_cell(table, row, 0);
	if (filled != 1 || first.size == 0)
		return false;
	return scan_piece(spelling, first) != PIECE_WORD ||
	       (scan_case(first) == CASE_CAPITALIZED && columns->at[0].capitalized == 1 &&
	        is_most(columns->at[1].filled, columns->rows));
}

bool title_is_initial(const struct table *table, size_t row, size_t word_column)
{
	const struct text cell = table_cell(table, row, word_column);
	return cell.size > 0 && letter_size(cell) == cell.size && scan_case(cell) == CASE_UPPER &&
	       table_cell(table, row, word_column + 1).size == 0 &&
	       table_cell(table, row + 1, word_column + 1).size > 0;
}
