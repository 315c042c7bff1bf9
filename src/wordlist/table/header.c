/* "word" and "count" are words too, so a row is a header only where something else says so. */

#include "wordlist/titles.h"

#include <ctype.h>

enum { MAX_HEADING_ROWS = 24 };

struct row_facts {
	size_t filled;
	size_t known; /* cells that are well-known headers */
	size_t numbers;
	size_t labels; /* cells of text in columns of figures */
	size_t words;
	bool has_lone_word; /* in a column that otherwise has none */
	bool names_words;
	bool has_name;
	bool stands_out; /* by its case, in a column of words */
};

static bool is_missing_number(struct text cell)
{
	return text_is_among(cell, "n/a|na|nan|null|none|inf|infinity|-|?") ||
	       (cell.size > 1 && text_starts(cell, "#"));
}

static bool case_stands_out(const struct table *table, const struct column *column,
                            struct text cell)
{
	const size_t others = column->words - 1;
	if (scan_case(cell) != CASE_CAPITALIZED || column->words < 3 || column->capitalized > 1)
		return false;
	return table->is_spreadsheet || is_nearly_all(column->upper, others);
}

static struct row_facts study_row(const struct table *table, const struct columns *columns,
                                  const struct spelling *spelling, size_t row, const char *name)
{
	struct row_facts facts = {0};
	for (size_t column = 0; column < table->width; column++) {
		const struct text cell = table_cell(table, row, column);
		const enum piece piece = scan_piece(spelling, cell);
		const enum column_role role = column_role(cell);
		const struct column *others = &columns->at[column];
		/* R and pandas leave the cell above the row numbers empty. */
		facts.labels += piece == PIECE_EMPTY && row + column == 0 && others->numbers > 1 &&
		                others->counting == others->numbers;
		if (piece == PIECE_EMPTY)
			continue;
		facts.filled++;
		facts.known += role != ROLE_UNKNOWN;
		facts.numbers += piece == PIECE_NUMBER;
		facts.labels += piece != PIECE_NUMBER && !isdigit((uint8_t)cell.data[0]) &&
		                others->figures > 0 && 2 * others->figures >= columns->rows &&
		                !is_missing_number(cell);
		facts.words += piece == PIECE_WORD;
		facts.has_lone_word |=
			piece == PIECE_WORD && others->words == 1 && others->filled > 2;
		facts.names_words |= role == ROLE_WORD || role == ROLE_LIKELY_WORD;
		facts.has_name |= name && names_include(name, cell);
		facts.stands_out |= column_has_words(columns, column) &&
		                    (column == 0 || !table->is_spaced) &&
		                    case_stands_out(table, others, cell);
	}
	return facts;
}

static bool is_known_header(const struct table *table, const struct row_facts *facts, bool is_first)
{
	if (facts->numbers > 0 ||
	    (table->is_spaced && facts->labels == 0 && facts->known < facts->filled))
		return false;
	if (facts->names_words && facts->labels > 0)
		return true;
	return facts->known >= 2 ? is_first || facts->names_words
	                         : facts->names_words && is_first && table->is_spreadsheet;
}

/* If most rows above one have the same sorts of cell as the row below it, it is data like them. */
static bool is_amid_data(const struct table *table, const struct spelling *spelling, size_t row)
{
	const size_t below = row + 1 < table_rows(table) ? row + 1 : row;
	size_t alike = 0;
	for (size_t above = 0; above < row; above++) {
		bool is_alike = true;
		for (size_t column = 0; column < table->width && column < 2; column++) {
			const struct text a = table_cell(table, above, column);
			const struct text b = table_cell(table, below, column);
			const enum piece pieces[] = {scan_piece(spelling, a),
			                             scan_piece(spelling, b)};
			is_alike &= pieces[0] == pieces[1]
			                    ? column > 0 || scan_case(a) == scan_case(b)
			                    : column > 0 &&
			                              (pieces[0] == PIECE_WORD ||
			                               pieces[0] == PIECE_OTHER) &&
			                              (pieces[1] == PIECE_WORD ||
			                               pieces[1] == PIECE_OTHER);
		}
		alike += is_alike;
	}
	return is_most(alike, row);
}

struct heading heading_find(const struct table *table, const struct columns *columns,
                            const struct spelling *spelling, const char *name)
{
	const size_t rows =
		table_rows(table) < MAX_HEADING_ROWS ? table_rows(table) : MAX_HEADING_ROWS;
	struct row_facts facts[MAX_HEADING_ROWS] = {0};
	size_t titles = 0;
	if (table->header == HEADER_ABSENT)
		return (struct heading){NO_HEADER, 0, false};
	for (size_t row = 0; row < rows; row++) {
		facts[row] = study_row(table, columns, spelling, row, name);
		if (facts[row].has_name && !is_amid_data(table, spelling, row))
			return (struct heading){row, row + 1, false};
		if (titles == row && row + 1 < rows &&
		    title_is_row(table, columns, spelling, row, facts[row].filled))
			titles++;
	}
	if (table->header == HEADER_PRESENT)
		return table->width > 1 ? (struct heading){titles, titles + 1, false}
		                        : (struct heading){0, 1, false};

	struct heading heading = {NO_HEADER, titles, false};
	for (size_t row = titles; row < rows && heading.header_row == NO_HEADER; row++)
		if (is_known_header(table, &facts[row], row == titles) &&
		    (row == titles || !is_amid_data(table, spelling, row)))
			heading = (struct heading){row, row + 1, false};

	/* Text where numbers belong marks any other header, and rows of units or group names. */
	const bool is_known = heading.header_row != NO_HEADER;
	for (size_t row = heading.first_row; row + 1 < rows && facts[row].numbers == 0; row++) {
		const bool is_label = facts[row].labels > 0 && (!is_known || facts[row].known > 0);
		if (!is_label && !(!is_known && row == titles && facts[row].stands_out))
			break;
		heading = (struct heading){is_known ? heading.header_row : row, row + 1, false};
	}
	heading.is_doubtful = heading.header_row == NO_HEADER && table->is_spreadsheet &&
	                      facts[titles].has_lone_word &&
	                      facts[titles].words == facts[titles].filled;
	return heading;
}

bool table_find_column(const struct table_reading *reading, const char *key, struct text asked,
                       size_t *column)
{
	const size_t width = reading->table->width;
	uint64_t number = 1;
	if (!text_to_u64(asked, &number))
		for (number = 1; number <= width &&
		                 !text_equal_caseless(table_header(reading, number - 1), asked);)
			number++;
	*column = (size_t)(number - 1);
	if (number - 1 >= width)
		return error_at(reading->sink->error, table_top_line(reading),
		                "no column \"%s\"; set %s to a header of the table, or to a number "
		                "up to %zu",
		                excerpt_of(asked).string, key, width);
	return true;
}
