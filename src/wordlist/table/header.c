/* "word" and "count" are words too, so a row is a header only where something else says so. */
#include "table.h"

#include <ctype.h>

enum { MAX_HEADING_ROWS = 24, NO_HEADER = MAX_HEADING_ROWS };

struct row_facts {
	size_t filled, words, numbers;
	size_t known;  /* cells that are well-known headers */
	size_t labels; /* cells of text in columns of figures */
	bool names_words;
	bool heads_numbering;
	bool is_asked;      /* for by a key */
	bool stands_out;    /* by its case, in a column of words */
	bool has_lone_word; /* in a column that otherwise has none */
};

static bool is_label(struct text cell)
{
	return !isdigit((uint8_t)cell.data[0]) && !numeral_is(cell) &&
	       !text_is_among(cell, "n/a|na|nan|null|none|inf|infinity|-|?") &&
	       !(cell.size > 1 && text_starts(cell, "#"));
}

/* R and pandas leave the cell above their row numbers empty. */
static bool starts_numbering(const struct column *column, size_t row)
{
	size_t i = 0;
	while (i < MAX_HEADING_ROWS && !isfinite(column_number(column, i)))
		i++;
	const double first = column_number(column, i);
	return first >= 0 && first <= 1 && column->rows.ids[i] > row &&
	       fabs(column_number(column, i + 1) - first - 1) < 0.5;
}

static struct row_facts study_row(const struct table *table, const struct word_sink *sink,
                                  size_t row, const char *asked)
{
	struct row_facts facts = {0};
	for (size_t i = 0; i < table->width; i++) {
		const struct text cell = table_cell(table, row, i);
		const struct column_facts *column = &table->columns[i].facts;
		const bool has_figures =
			2 * column->figures >= MIN(table->lines.count, column->cells + 2);
		if (cell.size == 0) {
			facts.heads_numbering |= starts_numbering(&table->columns[i], row);
			continue;
		}
		const enum role role = name_role(cell);
		const bool is_word = scan_is_word(sink->target->spelling, cell);
		facts.filled++;
		facts.words += is_word;
		facts.numbers += numeral_is(cell);
		facts.known += role != ROLE_UNKNOWN;
		facts.labels += has_figures &&
		                2 * table->columns[i].ends.count > table->lines.count &&
		                is_label(cell);
		facts.names_words |= role == ROLE_WORD || role == ROLE_LIKELY_WORD;
		facts.is_asked |= asked && !numeral_is(cell) && names_include(asked, cell);
		facts.has_lone_word |= is_word && column->words == 1 && column->cells > 2;
		facts.stands_out |= is_word && scan_case(cell) == CASE_CAPITALIZED &&
		                    column->capitalized == 1 && column->words > 2 &&
		                    2 * column->words >= column->cells &&
		                    (table->is_spreadsheet ||
		                     (i == 0 && is_nearly_all(column->upper, column->words - 1)));
	}
	return facts;
}

/* The sorts of its first two cells. */
static unsigned shape_of(const struct table *table, size_t row)
{
	unsigned shape = scan_case(table_cell(table, row, 0));
	for (size_t i = 0; i < 2; i++) {
		const struct text cell = table_cell(table, row, i);
		shape = 3 * shape + (cell.size > 0) + numeral_is(cell);
	}
	return shape;
}

/* If most rows above one are like the row below it, it is data like them. */
static bool is_amid_data(const struct table *table, size_t row)
{
	const unsigned below = shape_of(table, MIN(row + 1, table->lines.count - 1));
	size_t alike = 0;
	for (size_t above = 0; above < row; above++)
		alike += shape_of(table, above) == below;
	return is_most(alike, row);
}

/* `is_first` says that only titles of one cell are above it. */
static bool looks_like_header(const struct table *table, const struct row_facts *row, bool is_first)
{
	if (row->numbers > 0)
		return false;
	if (row->heads_numbering && row->filled == table->width - 1 && row->words > 0)
		return true;
	if (row->labels > 0)
		return row->known > 0 ||
		       (is_first && (!table->word_leads || row->words == row->filled));
	if (is_first && row->stands_out)
		return true;
	if (table->word_leads && row->known < row->filled)
		return false; /* "word: a term of speech" */
	return row->known >= 2 ? is_first || row->names_words
	                       : is_first && row->names_words && table->is_spreadsheet;
}

bool header_find(struct table *table, struct word_sink *sink, const char *asked)
{
	const struct source *source = sink->source;
	size_t header = NO_HEADER;
	bool is_sure = source->knows_header && !source->has_header;
	bool is_first = true;
	for (size_t row = 0; !is_sure && row < MIN(table->lines.count, MAX_HEADING_ROWS); row++) {
		const struct row_facts facts = study_row(table, sink, row, asked);
		const bool is_named = facts.is_asked || (source->has_header && is_first &&
		                                         (facts.filled > 1 || table->width == 1));
		if ((is_first || !is_amid_data(table, row)) &&
		    (is_named || looks_like_header(table, &facts, is_first))) {
			header = row;
			is_sure = is_named || (facts.names_words && !asked);
		} else if (is_first && table->is_spreadsheet && facts.has_lone_word &&
		           facts.words == facts.filled) {
			return error_at(
				sink->error, table->lines.ids[row],
				"this row may be a header or words; set header to true or false");
		}
		is_first &= facts.filled == 1 && (facts.words == 0 || header == row) &&
		            facts.numbers == 0;
	}
	if (header == NO_HEADER)
		return true;
	for (size_t i = 0; i < table->width; i++)
		table->columns[i].name = table_cell(table, header, i);
	table->first_row = header + 1;
	sink->report->titles += header;
	sink->report->was_chosen |= !source->knows_header && !asked;
	word_sink_note(sink, "header on line %u", table->lines.ids[header]);
	return table_study(table, sink);
}
