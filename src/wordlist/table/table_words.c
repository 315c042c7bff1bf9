/* Chooses a table's columns of words and of counts, and hands over its rows. */
#include "wordlist/titles.h"

#include <math.h>

#define NO_COLUMN SIZE_MAX

struct table_reading {
	const struct table *table;
	struct word_sink *sink;
	struct columns columns;
	struct heading heading;
	size_t end_row;
	size_t words;
	size_t counts; /* or NO_COLUMN */
	bool counts_are_ranks;
};

static struct text header_of(const struct table_reading *reading, size_t column)
{
	const size_t row = reading->heading.header_row;
	return row == NO_HEADER ? text_of("") : table_cell(reading->table, row, column);
}

/* The row that messages point at: the header, or else the first of the data. */
static size_t top_row(const struct heading *heading)
{
	return heading->header_row != NO_HEADER ? heading->header_row : heading->first_row;
}

static size_t first_line(const struct table_reading *reading)
{
	return reading->table->row_lines.ids[top_row(&reading->heading)];
}

static bool find_asked_column(struct table_reading *reading, const char *asked)
{
	const size_t width = reading->table->width;
	uint64_t number;
	if (text_to_u64(text_of(asked), &number)) {
		reading->words = (size_t)(number - 1);
		if (number - 1 >= width)
			return error_at(reading->sink->error, first_line(reading),
			                "no column %s; the table has %zu", asked, width);
		return true;
	}
	for (reading->words = 0; reading->words < width; reading->words++)
		if (text_is_caseless(header_of(reading, reading->words), asked))
			return true;
	return error_at(reading->sink->error, first_line(reading),
	                "no column \"%s\"; set column to a header of the table, or to a number",
	                asked);
}

static bool find_named_column(struct table_reading *reading, enum column_role role)
{
	size_t found = 0;
	for (size_t column = 0; column < reading->table->width; column++) {
		if (column_role(header_of(reading, column)) == role &&
		    (role == ROLE_WORD || column_has_words(&reading->columns, column))) {
			reading->words = column;
			found++;
		}
	}
	return found == 1;
}

static bool refuse_rivals(const struct table_reading *reading, size_t a, size_t b)
{
	const size_t row = top_row(&reading->heading);
	return error_at(reading->sink->error, first_line(reading),
	                "columns %zu (\"%s\") and %zu (\"%s\") both hold words; set column to "
	                "choose one, or format to tokens to take all",
	                a + 1, excerpt_of(table_cell(reading->table, row, a)).string, b + 1,
	                excerpt_of(table_cell(reading->table, row, b)).string);
}

/* A column before the chosen one, or before none, may be the words that were meant. Then the later
 * one holds their translations or definitions. */
static bool check_passed_over(const struct table_reading *reading, size_t column)
{
	enum { FEW_CATEGORIES = 20 };
	const struct column *facts = &reading->columns.at[column];
	const size_t rows = reading->columns.rows;
	const struct excerpt example =
		excerpt_of(table_cell(reading->table, reading->heading.first_row, column));
	if (!is_most(facts->words + facts->decorated + facts->phrases, rows) ||
	    is_most(facts->word_classes, rows) ||
	    column_role(header_of(reading, column)) == ROLE_OTHER)
		return true;
	const bool is_repeated = column_has_words(&reading->columns, column);
	const bool has_categories = is_repeated && facts->distinct_words <= FEW_CATEGORIES &&
	                            facts->distinct_words * FEW_CATEGORIES <= rows;
	if (has_categories || is_most(facts->phrases, rows)) {
		if (reading->words != NO_COLUMN)
			word_sink_warn(reading->sink,
			               "took column %zu, as column %zu holds %s such as \"%s\"; "
			               "set column to say which is meant",
			               reading->words + 1, column + 1,
			               has_categories ? "a few repeated words" : "phrases",
			               example.string);
		return true;
	}
	if (is_repeated && reading->words != NO_COLUMN && !reading->table->is_spaced)
		return refuse_rivals(reading, column, reading->words);
	if (is_repeated)
		return error_at(
			reading->sink->error, first_line(reading),
			"column %zu repeats its words; set column to %zu to take them all the same",
			column + 1, column + 1);
	(void)error_at(reading->sink->error,
	               reading->table->row_lines.ids[reading->heading.first_row],
	               "the words of column %zu have marks or notes on them, like \"%s\"",
	               column + 1, example.string);
	return word_sink_advise_plain_list(reading->sink);
}

/* Parts of speech and the like are words too, but few different ones. */
static bool infer_word_column(struct table_reading *reading)
{
	const struct table *table = reading->table;
	const struct columns *columns = &reading->columns;
	size_t most_distinct = 0;
	for (size_t column = 0; column < table->width; column++)
		if (columns->at[column].distinct_words > most_distinct)
			most_distinct = columns->at[column].distinct_words;

	reading->words = NO_COLUMN;
	for (size_t column = 0; column < table->width; column++) {
		const size_t distinct = columns->at[column].distinct_words;
		const bool is_varied = 4 * distinct > columns->rows &&
		                       (table->word_leads || 2 * distinct > most_distinct);
		if (!column_has_words(columns, column) || !is_varied ||
		    column_role(header_of(reading, column)) == ROLE_OTHER)
			continue;
		if (reading->words == NO_COLUMN)
			reading->words = column;
		else if (!table->word_leads)
			return refuse_rivals(reading, reading->words, column);
	}
	if (table->width == 1)
		reading->words = 0;
	for (size_t column = 0; column < table->width && column < reading->words; column++)
		if (!check_passed_over(reading, column))
			return false;
	if (reading->words != NO_COLUMN)
		return true;
	(void)error_at(
		reading->sink->error, first_line(reading),
		"no column holds mostly single words; set column to take those that one has");
	return word_sink_advise_plain_list(reading->sink);
}

static bool choose_word_column(struct table_reading *reading, const char *asked)
{
	if (asked)
		return find_asked_column(reading, asked);
	for (enum column_role role = ROLE_WORD; role <= ROLE_LIKELY_WORD; role++)
		if (find_named_column(reading, role))
			return true;
	return infer_word_column(reading);
}

static void choose_count_column(struct table_reading *reading)
{
	enum { NONE, SERIAL, NAMED_RANK, UNNAMED, NAMED_COUNT } best = NONE;
	reading->counts = NO_COLUMN;
	for (size_t column = 0; column < reading->table->width; column++) {
		const enum column_role role = column_role(header_of(reading, column));
		const struct column *facts = &reading->columns.at[column];
		if (column == reading->words || !column_has_numbers(&reading->columns, column) ||
		    (role == ROLE_OTHER && !text_is_caseless(header_of(reading, column), "score")))
			continue;
		/* Only a column that leads the row is taken for its number. */
		const bool is_serial = column < reading->words && facts->counting == facts->numbers;
		unsigned merit = is_serial ? SERIAL : UNNAMED;
		if (role == ROLE_COUNT || role == ROLE_RANK)
			merit = role == ROLE_COUNT ? NAMED_COUNT : NAMED_RANK;
		if (merit > best) {
			best = merit;
			reading->counts = column;
		}
	}
	reading->counts_are_ranks = best == SERIAL || best == NAMED_RANK;
}

static bool count_in(const struct table_reading *reading, size_t row, double *count)
{
	return reading->counts != NO_COLUMN &&
	       numeral_value(table_cell(reading->table, row, reading->counts),
	                     reading->columns.at[reading->counts].decimal_mark, count);
}

/* "total" is a word, but not in a last row that sums up the others. */
static bool ends_in_total(const struct table_reading *reading)
{
	const size_t last = reading->end_row - 1;
	double total;
	double sum = 0;
	if (last == reading->heading.first_row || !count_in(reading, last, &total) ||
	    !text_is_among(table_cell(reading->table, last, reading->words),
	                   "total|totals|sum|grand total|summe|gesamt"))
		return false;
	for (size_t row = reading->heading.first_row; row < last; row++) {
		double count;
		sum += count_in(reading, row, &count) ? count : 0;
	}
	return total > 0.99 * sum && total < 1.01 * sum;
}

/* Between blanks, the first word of "hog wash 12" must not pass for an entry. */
static struct text entry_in(const struct table_reading *reading, size_t row)
{
	const struct text word = table_cell(reading->table, row, reading->words);
	const struct text next = table_cell(reading->table, row, reading->words + 1);
	if (!reading->table->is_spaced || word.size == 0 ||
	    scan_piece(reading->sink->target->spelling, next) != PIECE_WORD)
		return word;
	const struct columns *columns = &reading->columns;
	const struct column *beside = &columns->at[reading->words + 1];
	const bool shouts_along = next.size > 1 && scan_case(word) == CASE_UPPER &&
	                          scan_case(next) == CASE_UPPER &&
	                          !is_most(2 * beside->upper, columns->rows);
	const bool is_out_of_place = column_has_numbers(columns, reading->words + 1) ||
	                             !is_most(beside->filled, columns->rows) ||
	                             !is_most(2 * beside->words, columns->rows);
	return shouts_along || is_out_of_place ? (struct text){word.data, word.size + 1 + next.size}
	                                       : word;
}

static void describe(const struct table_reading *reading)
{
	struct word_sink *sink = reading->sink;
	const struct table *table = reading->table;
	if (reading->heading.header_row != NO_HEADER)
		word_sink_note(sink, "header \"%s\" on line %zu",
		               excerpt_of(header_of(reading, reading->words)).string,
		               first_line(reading));
	sink->report->titles +=
		reading->heading.first_row - (reading->heading.header_row != NO_HEADER);
	word_sink_note(sink, "words in column %zu", reading->words + 1);
	if (word_sink_wants_numbers(sink) && reading->counts != NO_COLUMN)
		word_sink_note(sink, "%s in column %zu",
		               reading->counts_are_ranks ? "ranks" : "counts", reading->counts + 1);
	if (reading->end_row < table_rows(table))
		word_sink_note(sink, "total on line %u", table->row_lines.ids[reading->end_row]);
}

static bool take_rows(struct table_reading *reading, const char *asked)
{
	const struct table *table = reading->table;
	struct word_sink *sink = reading->sink;
	const struct spelling *spelling = sink->target->spelling;
	uint64_t number;
	if (table->text.failed || !columns_study(&reading->columns, table, 0, spelling))
		return error_no_memory(sink->error);
	if (table_rows(table) == 0)
		return true;
	reading->heading =
		heading_find(table, &reading->columns, spelling,
	                     asked && !text_to_u64(text_of(asked), &number) ? asked : NULL);
	if (reading->heading.is_doubtful)
		return error_at(sink->error, first_line(reading),
		                "this row may be a header or words; set header to true or false");
	if (reading->heading.first_row == table_rows(table))
		return true;
	if (!columns_study(&reading->columns, table, reading->heading.first_row, spelling))
		return error_no_memory(sink->error);

	if (!choose_word_column(reading, asked))
		return false;
	choose_count_column(reading);
	reading->end_row = table_rows(table);
	reading->end_row -= ends_in_total(reading);
	describe(reading);
	sink->used_column |= asked != NULL;
	sink->report->was_chosen |=
		!asked ? table->width > 1 || reading->heading.header_row != NO_HEADER
		       : reading->heading.header_row != NO_HEADER && table->header == HEADER_AUTO &&
				 text_to_u64(text_of(asked), &number);
	if (reading->counts != NO_COLUMN)
		sink->tally.numbers =
			reading->counts_are_ranks ||
					text_is_caseless(header_of(reading, reading->counts),
		                                         "zipf")
				? NUMBERS_ORDER
				: NUMBERS_COUNTS;

	for (size_t row = reading->heading.first_row; row < reading->end_row; row++) {
		if (row + 1 < reading->end_row && title_is_initial(table, row, reading->words)) {
			sink->report->titles++;
			continue;
		}
		double weight = -INFINITY;
		double count;
		if (word_sink_wants_numbers(sink) && count_in(reading, row, &count))
			weight = reading->counts_are_ranks ? -count : count;
		if (!word_sink_add(sink, entry_in(reading, row), table->row_lines.ids[row], weight))
			return false;
	}
	return true;
}

bool table_take(struct table *table, struct word_sink *sink, const char *column)
{
	struct table_reading reading = {.table = table, .sink = sink};
	const bool ok = take_rows(&reading, column);
	table_free(table);
	return ok;
}
