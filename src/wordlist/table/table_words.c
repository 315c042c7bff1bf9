/* Chooses a table's columns of words and of counts, and hands over its rows. */
#include "column_names.h"
#include "header.h"
#include "wordlist/text/numeral.h"

#include <math.h>

#define NO_COLUMN SIZE_MAX

struct layout {
	const struct table *table;
	struct word_sink *sink;
	struct columns columns;
	struct heading heading;
	size_t end_row;
	size_t words;
	size_t counts; /* or NO_COLUMN */
	bool counts_are_ranks;
};

static struct text header_of(const struct layout *layout, size_t column)
{
	const size_t row = layout->heading.header_row;
	return row == NO_HEADER ? text_of("") : table_cell(layout->table, row, column);
}

/* The row that messages point at: the header, or else the first of the data. */
static size_t top_row(const struct heading *heading)
{
	return heading->header_row != NO_HEADER ? heading->header_row : heading->first_row;
}

static size_t first_line(const struct layout *layout)
{
	return layout->table->row_lines.ids[top_row(&layout->heading)];
}

static bool find_asked_column(struct layout *layout, const char *asked)
{
	const size_t width = layout->table->width;
	uint64_t number;
	if (text_to_u64(text_of(asked), &number)) {
		layout->words = (size_t)(number - 1);
		return number - 1 < width ||
		       error_at(layout->sink->error, first_line(layout),
		                "no column %s; the table has %zu", asked, width);
	}
	for (layout->words = 0; layout->words < width; layout->words++)
		if (text_is_caseless(header_of(layout, layout->words), asked))
			return true;
	return error_at(layout->sink->error, first_line(layout),
	                "no column \"%s\"; set column to a header of the table, or to a number",
	                asked);
}

static bool find_named_column(struct layout *layout, enum column_role role)
{
	size_t found = 0;
	for (size_t column = 0; column < layout->table->width; column++) {
		if (column_role(header_of(layout, column)) == role &&
		    (role == ROLE_WORD || column_has_words(&layout->columns, column))) {
			layout->words = column;
			found++;
		}
	}
	return found == 1;
}

static bool refuse_rivals(const struct layout *layout, size_t a, size_t b)
{
	const size_t row = top_row(&layout->heading);
	return error_at(layout->sink->error, first_line(layout),
	                "columns %zu (\"%s\") and %zu (\"%s\") both hold words; set column to "
	                "choose one, or format to tokens to take all",
	                a + 1, excerpt_of(table_cell(layout->table, row, a)).string, b + 1,
	                excerpt_of(table_cell(layout->table, row, b)).string);
}

/* A column before the chosen one, or before none, may be the words that were meant. Then the later
 * one holds their translations or definitions. */
static bool check_passed_over(const struct layout *layout, size_t column)
{
	enum { FEW_CATEGORIES = 20 };
	const struct column *facts = &layout->columns.at[column];
	const size_t rows = layout->columns.rows;
	const struct excerpt example =
		excerpt_of(table_cell(layout->table, layout->heading.first_row, column));
	if (!is_most(facts->words + facts->decorated + facts->phrases, rows) ||
	    is_most(facts->word_classes, rows) ||
	    column_role(header_of(layout, column)) == ROLE_OTHER)
		return true;
	const bool is_repeated = column_has_words(&layout->columns, column);
	const bool has_categories = is_repeated && facts->distinct_words <= FEW_CATEGORIES &&
	                            facts->distinct_words * FEW_CATEGORIES <= rows;
	if (has_categories || is_most(facts->phrases, rows)) {
		if (layout->words != NO_COLUMN)
			word_sink_warn(layout->sink,
			               "took column %zu, as column %zu holds %s such as \"%s\"; "
			               "set column to say which is meant",
			               layout->words + 1, column + 1,
			               has_categories ? "a few repeated words" : "phrases",
			               example.string);
		return true;
	}
	if (is_repeated)
		return layout->words != NO_COLUMN && !layout->table->is_spaced
		               ? refuse_rivals(layout, column, layout->words)
		               : error_at(layout->sink->error, first_line(layout),
		                          "column %zu repeats its words; set column to %zu to take "
		                          "them all the same",
		                          column + 1, column + 1);
	(void)error_at(layout->sink->error, layout->table->row_lines.ids[layout->heading.first_row],
	               "the words of column %zu have marks or notes on them, like \"%s\"",
	               column + 1, example.string);
	return word_sink_advise_plain_list(layout->sink);
}

/* Parts of speech and the like are words too, but few different ones. */
static bool infer_word_column(struct layout *layout)
{
	const struct table *table = layout->table;
	const struct columns *columns = &layout->columns;
	size_t most_distinct = 0;
	for (size_t column = 0; column < table->width; column++)
		if (columns->at[column].distinct_words > most_distinct)
			most_distinct = columns->at[column].distinct_words;

	layout->words = NO_COLUMN;
	for (size_t column = 0; column < table->width; column++) {
		const size_t distinct = columns->at[column].distinct_words;
		const bool is_varied = 4 * distinct > columns->rows &&
		                       (table->word_leads || 2 * distinct > most_distinct);
		if (!column_has_words(columns, column) || !is_varied ||
		    column_role(header_of(layout, column)) == ROLE_OTHER)
			continue;
		if (layout->words == NO_COLUMN)
			layout->words = column;
		else if (!table->word_leads)
			return refuse_rivals(layout, layout->words, column);
	}
	if (table->width == 1)
		layout->words = 0;
	for (size_t column = 0; column < table->width && column < layout->words; column++)
		if (!check_passed_over(layout, column))
			return false;
	if (layout->words != NO_COLUMN)
		return true;
	(void)error_at(
		layout->sink->error, first_line(layout),
		"no column holds mostly single words; set column to take those that one has");
	return word_sink_advise_plain_list(layout->sink);
}

static void choose_count_column(struct layout *layout)
{
	enum { NONE, SERIAL, NAMED_RANK, UNNAMED, NAMED_COUNT } best = NONE;
	layout->counts = NO_COLUMN;
	for (size_t column = 0; column < layout->table->width; column++) {
		const enum column_role role = column_role(header_of(layout, column));
		const struct column *facts = &layout->columns.at[column];
		if (column == layout->words || !column_has_numbers(&layout->columns, column) ||
		    (role == ROLE_OTHER && !text_is_caseless(header_of(layout, column), "score")))
			continue;
		/* Only a column that leads the row is taken for its number. */
		const bool is_serial = column < layout->words && facts->counting == facts->numbers;
		unsigned merit = is_serial ? SERIAL : UNNAMED;
		if (role == ROLE_COUNT || role == ROLE_RANK)
			merit = role == ROLE_COUNT ? NAMED_COUNT : NAMED_RANK;
		if (merit > best) {
			best = merit;
			layout->counts = column;
		}
	}
	layout->counts_are_ranks = best == SERIAL || best == NAMED_RANK;
}

static bool count_in(const struct layout *layout, size_t row, double *count)
{
	return layout->counts != NO_COLUMN &&
	       numeral_value(table_cell(layout->table, row, layout->counts),
	                     layout->columns.at[layout->counts].decimal_mark, count);
}

/* "total" is a word, but not in a last row that sums up the others. */
static bool ends_in_total(const struct layout *layout)
{
	const size_t last = layout->end_row - 1;
	double total;
	double sum = 0;
	if (last == layout->heading.first_row || !count_in(layout, last, &total) ||
	    !text_is_among(table_cell(layout->table, last, layout->words),
	                   "total|totals|sum|grand total|summe|gesamt"))
		return false;
	for (size_t row = layout->heading.first_row; row < last; row++) {
		double count;
		sum += count_in(layout, row, &count) ? count : 0;
	}
	return total > 0.99 * sum && total < 1.01 * sum;
}

/* Between blanks, the first word of "hog wash 12" must not pass for an entry. */
static struct text entry_in(const struct layout *layout, size_t row)
{
	const struct text word = table_cell(layout->table, row, layout->words);
	const struct text next = table_cell(layout->table, row, layout->words + 1);
	if (!layout->table->is_spaced || word.size == 0 ||
	    scan_piece(layout->sink->target->spelling, next) != PIECE_WORD)
		return word;
	const struct columns *columns = &layout->columns;
	const struct column *beside = &columns->at[layout->words + 1];
	const bool shouts_along = next.size > 1 && scan_case(word) == CASE_UPPER &&
	                          scan_case(next) == CASE_UPPER &&
	                          !is_most(2 * beside->upper, columns->rows);
	const bool is_out_of_place = column_has_numbers(columns, layout->words + 1) ||
	                             !is_most(beside->filled, columns->rows) ||
	                             !is_most(2 * beside->words, columns->rows);
	return shouts_along || is_out_of_place ? (struct text){word.data, word.size + 1 + next.size}
	                                       : word;
}

/* A glossary may have a lone capital above the words that begin with it. */
static bool is_letter_heading(const struct layout *layout, size_t row)
{
	const struct text cell = table_cell(layout->table, row, layout->words);
	if (cell.size == 0 || letter_size(cell) != cell.size || scan_case(cell) != CASE_UPPER ||
	    row + 1 == layout->end_row)
		return false;
	return table_cell(layout->table, row, layout->words + 1).size == 0 &&
	       table_cell(layout->table, row + 1, layout->words + 1).size > 0;
}

static void describe(const struct layout *layout)
{
	struct word_sink *sink = layout->sink;
	const struct table *table = layout->table;
	if (layout->heading.header_row != NO_HEADER)
		word_sink_note(sink, "header \"%s\" on line %zu",
		               excerpt_of(header_of(layout, layout->words)).string,
		               first_line(layout));
	sink->report->titles +=
		layout->heading.first_row - (layout->heading.header_row != NO_HEADER);
	word_sink_note(sink, "words in column %zu", layout->words + 1);
	if (word_sink_wants_numbers(sink) && layout->counts != NO_COLUMN)
		word_sink_note(sink, "%s in column %zu",
		               layout->counts_are_ranks ? "ranks" : "counts", layout->counts + 1);
	if (layout->end_row < table_rows(table))
		word_sink_note(sink, "total on line %u", table->row_lines.ids[layout->end_row]);
}

static bool take_rows(struct layout *layout, const char *asked)
{
	const struct table *table = layout->table;
	struct word_sink *sink = layout->sink;
	const struct spelling *spelling = sink->target->spelling;
	uint64_t number;
	if (table->text.failed || !columns_study(&layout->columns, table, 0, spelling))
		return error_no_memory(sink->error);
	if (table_rows(table) == 0)
		return true;
	layout->heading =
		heading_find(table, &layout->columns, spelling,
	                     asked && !text_to_u64(text_of(asked), &number) ? asked : NULL);
	if (layout->heading.is_doubtful)
		return error_at(sink->error, first_line(layout),
		                "this row may be a header or words; set header to true or false");
	if (layout->heading.first_row == table_rows(table))
		return true;
	if (!columns_study(&layout->columns, table, layout->heading.first_row, spelling))
		return error_no_memory(sink->error);

	if (asked ? !find_asked_column(layout, asked)
	          : !(find_named_column(layout, ROLE_WORD) ||
	              find_named_column(layout, ROLE_LIKELY_WORD) || infer_word_column(layout)))
		return false;
	choose_count_column(layout);
	layout->end_row = table_rows(table);
	layout->end_row -= ends_in_total(layout);
	describe(layout);
	sink->used_column |= asked != NULL;
	sink->report->was_chosen |=
		!asked ? table->width > 1 || layout->heading.header_row != NO_HEADER
		       : layout->heading.header_row != NO_HEADER && table->header == HEADER_AUTO &&
				 text_to_u64(text_of(asked), &number);
	if (layout->counts != NO_COLUMN)
		sink->tally.numbers =
			layout->counts_are_ranks ||
					text_is_caseless(header_of(layout, layout->counts), "zipf")
				? NUMBERS_ORDER
				: NUMBERS_COUNTS;

	for (size_t row = layout->heading.first_row; row < layout->end_row; row++) {
		if (is_letter_heading(layout, row)) {
			sink->report->titles++;
			continue;
		}
		double weight = -INFINITY;
		double count;
		if (word_sink_wants_numbers(sink) && count_in(layout, row, &count))
			weight = layout->counts_are_ranks ? -count : count;
		if (!word_sink_add(sink, entry_in(layout, row), table->row_lines.ids[row], weight))
			return false;
	}
	return true;
}

bool table_take(struct table *table, struct word_sink *sink, const char *column)
{
	struct layout layout = {.table = table, .sink = sink};
	const bool ok = take_rows(&layout, column);
	table_free(table);
	return ok;
}
