/* Chooses a table's column of words, and hands over its rows. */
#include "wordlist/titles.h"

#include <math.h>

static bool find_named_column(struct table_reading *reading, enum column_role role)
{
	size_t found = 0;
	for (size_t column = 0; column < reading->table->width; column++) {
		if (column_role(table_header(reading, column)) == role &&
		    (role == ROLE_WORD || column_has_words(&reading->columns, column))) {
			reading->words = found == 0 ? column : reading->words;
			found++;
		}
	}
	return found == 1 || (found > 1 && reading->table->word_leads);
}

static bool refuse_rivals(const struct table_reading *reading, size_t a, size_t b)
{
	const size_t row = table_top_row(reading);
	return error_at(reading->sink->error, table_top_line(reading),
	                "columns %zu (\"%s\") and %zu (\"%s\") both hold words; set column to "
	                "choose one, or format to tokens to take all",
	                a + 1, excerpt_of(table_cell(reading->table, row, a)).string, b + 1,
	                excerpt_of(table_cell(reading->table, row, b)).string);
}

static bool refuse_repeats(const struct table_reading *reading, size_t column)
{
	(void)error_at(reading->sink->error, table_top_line(reading),
	               "column %zu repeats its words (if they are the words all the same, set "
	               "column to %zu)",
	               column + 1, column + 1);
	return word_sink_advise_plain_list(reading->sink);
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
	    column_role(table_header(reading, column)) == ROLE_OTHER)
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
		return refuse_repeats(reading, column);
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
		    column_role(table_header(reading, column)) == ROLE_OTHER)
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
		reading->sink->error, table_top_line(reading),
		"no column holds mostly single words; set column to take those that one has");
	(void)word_sink_advise_plain_list(reading->sink);
	return false;
}

static bool choose_word_column(struct table_reading *reading)
{
	if (!find_named_column(reading, ROLE_WORD) &&
	    !find_named_column(reading, ROLE_LIKELY_WORD) && !infer_word_column(reading))
		return false;
	/* One word over and over, perhaps below a title, is a label. */
	const struct column *facts = &reading->columns.at[reading->words];
	if (reading->table->width > 1 && facts->distinct_words <= 2 && facts->words > 4)
		return refuse_repeats(reading, reading->words);
	return true;
}

/* Sets a bit for each column that `asked` names. A header may itself hold a comma. */
static bool find_asked_columns(struct table_reading *reading, const char *asked, uint64_t *columns)
{
	const bool is_one = table_find_column(reading, "column", text_of(asked), &reading->words);
	for (struct text rest = text_of(asked), name;
	     text_token(&rest, is_one ? "" : ",", &name);) {
		if (!table_find_column(reading, "column", scan_trim(name), &reading->words))
			return false;
		*columns |= UINT64_C(1) << reading->words;
	}
	return *columns != 0;
}

/* "total" is a word, but not in a last row that sums up the others. */
static bool ends_in_total(const struct table_reading *reading)
{
	const size_t last = table_rows(reading->table) - 1;
	if (!text_is_among(table_cell(reading->table, last, reading->words),
	                   "total|totals|sum|grand total|summe|gesamt"))
		return false;
	for (size_t column = 0; column < reading->table->width; column++) {
		if (reading->columns.at[column].counting + 1 >= reading->columns.rows &&
		    column < reading->words)
			continue; /* 1 and 2 make 3 */
		double sum = 0;
		double value;
		for (size_t row = reading->heading.first_row; row < last; row++)
			sum += table_number(reading, row, column, &value) ? value : 0;
		if (table_number(reading, last, column, &value) && fabs(value - sum) < 0.01 * sum)
			return true;
	}
	return false;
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
		               excerpt_of(table_header(reading, reading->words)).string,
		               table_top_line(reading));
	sink->report->titles +=
		reading->heading.first_row - (reading->heading.header_row != NO_HEADER);
	word_sink_note(sink, "words in column %zu", reading->words + 1);
	if (word_sink_wants_numbers(sink) && reading->counts != NO_COLUMN)
		word_sink_note(sink, "%s in column %zu",
		               (const char *[]){"", "counts", "ranks", "Zipf values"}[sink->scale],
		               reading->counts + 1);
	if (reading->end_row < table_rows(table))
		word_sink_note(sink, "total on line %u", table->row_lines.ids[reading->end_row]);
}

/* Finds the rows of data, and sets a bit for each column of words. */
static bool find_words(struct table_reading *reading, const char *asked, uint64_t *word_columns)
{
	const struct table *table = reading->table;
	struct word_sink *sink = reading->sink;
	const struct spelling *spelling = sink->target->spelling;
	if (table->text.failed || !columns_study(&reading->columns, table, 0, spelling))
		return error_no_memory(sink->error);
	if (table_rows(table) == 0)
		return true;
	const char *counts = sink->source->counts;
	const char *name = asked && !numeral_is(text_of(asked)) ? asked : NULL;
	reading->heading =
		heading_find(table, &reading->columns, spelling,
	                     !name && counts && !numeral_is(text_of(counts)) ? counts : name);
	if (reading->heading.is_doubtful)
		return error_at(sink->error, table_top_line(reading),
		                "this row may be a header or words; set header to true or false");
	if (reading->heading.first_row == table_rows(table))
		return true;
	if (!columns_study(&reading->columns, table, reading->heading.first_row, spelling))
		return error_no_memory(sink->error);
	const bool has_header = reading->heading.header_row != NO_HEADER;
	sink->report->was_chosen |= asked ? has_header && table->header == HEADER_AUTO && !name
	                                  : has_header || table->width > 1;
	if (asked)
		return find_asked_columns(reading, asked, word_columns);
	if (!choose_word_column(reading))
		return false;
	*word_columns = UINT64_C(1) << reading->words;
	return true;
}

static bool take_column(const struct table_reading *reading, bool is_alone)
{
	const struct table *table = reading->table;
	struct word_sink *sink = reading->sink;
	const bool has_counts = word_sink_wants_numbers(sink) && reading->counts != NO_COLUMN;
	for (size_t row = reading->heading.first_row; row < reading->end_row; row++) {
		const struct text entry = entry_in(reading, row);
		double number;
		if (!has_counts || !table_number(reading, row, reading->counts, &number))
			number = NO_NUMBER;
		if (row + 1 < reading->end_row && title_is_initial(table, row, reading->words))
			sink->report->titles++;
		else if ((is_alone || entry.size > 0) &&
		         !word_sink_add(sink, entry, table->row_lines.ids[row], number))
			return false;
	}
	return true;
}

static bool take_rows(struct table_reading *reading, const char *asked)
{
	uint64_t word_columns = 0;
	if (!find_words(reading, asked, &word_columns))
		return false;
	if (word_columns == 0)
		return true;
	reading->end_row = table_rows(reading->table) - ends_in_total(reading);
	if (!counts_choose(reading))
		return false;
	describe(reading);
	reading->sink->used_column |= asked != NULL;
	for (uint64_t left = word_columns; left != 0; left &= left - 1) {
		reading->words = (size_t)__builtin_ctzll(left);
		if (!take_column(reading, word_columns == UINT64_C(1) << reading->words))
			return false;
	}
	return true;
}

uint64_t table_word_columns(const struct table *table, struct word_sink *sink)
{
	uint64_t word_columns = 0;
	find_words(&(struct table_reading){table, .sink = sink}, sink->source->column,
	           &word_columns);
	return word_columns;
}

bool table_take(struct table *table, struct word_sink *sink, const char *column)
{
	struct table_reading reading = {.table = table, .sink = sink};
	const bool ok = take_rows(&reading, column);
	table_free(table);
	return ok;
}
