/* Hands a table's words to the sink, each with the number in its row. */
#include "choose.h"

/* "total" is a word, but not in a last row that sums up the others. */
static bool ends_in_total(const struct table *table, size_t words)
{
	const size_t last = table->lines.count - 1;
	if (!text_is_among(table_cell(table, last, words),
	                   "total|totals|sum|grand total|summe|gesamt"))
		return false;
	for (size_t index = words + 1; index < table->width; index++) {
		const struct column *column = &table->columns[index];
		const size_t end = column_seek(column, last);
		double sum = 0;
		for (size_t i = column->first; i < end; i++)
			sum += MAX(column_number(column, i), 0);
		if (fabs(column_number(column, end) - sum) < 0.01 * sum)
			return true;
	}
	return false;
}

/* A sum would hide that the counts fall, so it goes before they are judged. Of lists that stand
 * side by side, one may have a word in that row. */
static bool drop_totals(struct table *table, struct word_sink *sink, column_set words)
{
	const size_t last = table->lines.count - 1;
	column_set totals = 0;
	FOR_EACH_COLUMN (i, words)
		if (ends_in_total(table, i))
			totals |= columns_only(i);
	if (totals == 0)
		return true;
	word_sink_describe(sink, "total on line %u", table->lines.ids[last]);
	const column_set kept = words & ~totals;
	FOR_EACH_COLUMN (i, kept != 0 ? totals : UINT64_MAX)
		column_cut(&table->columns[i], last);
	return table_study(table, sink);
}

/* Matches a heading such as "D" alone, between "cog" and "dog" with their definitions. */
static bool is_initial(const struct table *table, size_t index, size_t i)
{
	const struct column *column = &table->columns[index];
	const struct text cell = column_cell(column, i);
	if (cell.size > 2 || index + 1 == table->width || i + 1 == column->ends.count ||
	    letter_size(cell) != cell.size || scan_case(cell) != CASE_UPPER)
		return false;
	const size_t row = column->rows.ids[i];
	return table_cell(table, row, index + 1).size == 0 &&
	       table_cell(table, row + 1, index + 1).size > 0 &&
	       column_is_full(table, &table->columns[index + 1]) &&
	       scan_begin_alike(cell, column_cell(column, i + 1));
}

/* Returns whether initials head the column's words. That takes two, since one alone may be the word
 * "A" or "I". */
static bool has_initials(const struct table *table, size_t index)
{
	const struct column *column = &table->columns[index];
	size_t count = 0;
	for (size_t i = column->first; count < 2 && i < column->ends.count; i++)
		if (is_initial(table, index, i))
			count++;
	return count == 2;
}

/* Returns the text of a row whose word is not in the column `index`, or nothing. A row that lacks
 * its delimiter, such as "3 card" or "card" among "4,ward", has it all in the first column. Between
 * blanks no cell is empty, so a row that ends too early has it in its last. */
static struct text find_stray_text(const struct table *table, size_t row, size_t index)
{
	const struct text none = text_of("");
	if (table_cell(table, row, index).size > 0)
		return none;
	for (size_t i = index; table->word_leads && i > 1; i--)
		if (table_cell(table, row, i - 1).size > 0)
			return table_cell(table, row, i - 1);
	const size_t next = index + 1 < table->width ? index + 1 : 1;
	if (!table->word_leads && table_cell(table, row, next).size > 0)
		return none;
	return table_cell(table, row, 0);
}

static bool skip_stray_rows(const struct table *table, struct word_sink *sink, size_t index)
{
	if (table->is_named || column_size(&table->columns[index]) == table_size(table))
		return true;
	for (size_t row = table->first_row; row < table->lines.count; row++) {
		const struct text text = find_stray_text(table, row, index);
		if (!scan_has_letter(text) || table_row_is_header(table, row))
			continue;
		word_sink_skip_stray(sink, text, table->lines.ids[row]);
		const bool is_caption = table_row_is_header(table, row + 1);
		if (!is_caption && !word_sink_suspect_loss(sink, text, table->lines.ids[row]))
			return false;
	}
	return true;
}

/* Returns whether a column that was asked for may be one list of several, and longer ones precede
 * it. */
static bool follows_other_list(const struct table *table, size_t index)
{
	for (size_t i = 0; i < index; i++) {
		const struct column_facts *facts = &table->columns[i].facts;
		if (is_most(facts->of_sort[CELL_WORD], facts->cells) &&
		    column_is_full(table, &table->columns[i]))
			return true;
	}
	return false;
}

/* Later tables are read by the first one's header, so none may have the words elsewhere. */
static bool check_later_headers(const struct table *table, struct word_sink *sink, size_t index)
{
	const struct column *words = &table->columns[index];
	for (size_t at = 0; at < table->headers.count; at++) {
		const size_t row = table->headers.ids[at];
		const struct text cell = table_cell(table, row, index);
		if (row < table->first_row || text_equal_caseless(cell, words->name))
			continue;
		for (size_t i = 0; words->name.size > 0 && i < table->width; i++)
			if (text_equal_caseless(table_cell(table, row, i), words->name))
				return error_at(sink->error, table->lines.ids[row],
				                "this table has \"%s\" in another column than the "
				                "first table has; " SAVE_A_PLAIN_LIST,
				                excerpt_of(words->name).string);
		if (scan_case(cell) == CASE_LOWER && name_role(cell) == ROLE_UNKNOWN &&
		    scan_is_word(sink->target->spelling, cell))
			word_sink_doubt_line(sink, cell, table->lines.ids[row], "a header");
	}
	return true;
}

/* Returns whether the row repeats the header, as where files were joined. Its word alone could be
 * an entry, so another cell must agree. */
static bool repeats_header(const struct table *table, size_t row)
{
	size_t cells = 0;
	for (size_t i = 0; table->first_row > 0 && i < table->width; i++) {
		const struct text cell = table_cell(table, row, i);
		if (!text_equal(cell, table_cell(table, table->first_row - 1, i)))
			return false;
		if (cell.size > 0)
			cells++;
	}
	return cells > 1;
}

static bool take_column(const struct table *table, struct word_sink *sink, size_t index,
                        const struct column *counts)
{
	const struct column *column = &table->columns[index];
	const bool is_by_initials = has_initials(table, index);
	if (!check_later_headers(table, sink, index))
		return false;
	for (size_t i = column->first, at = 0; i < column->ends.count; i++) {
		const struct text cell = column_cell(column, i);
		const size_t row = column->rows.ids[i];
		while (counts && at + 1 < counts->rows.count && counts->rows.ids[at] < row)
			at++;
		const double number = counts && counts->rows.ids[at] == row
		                              ? column_number(counts, at)
		                              : NO_NUMBER;
		if ((is_by_initials && is_initial(table, index, i)) ||
		    table_row_is_header(table, row) ||
		    (text_equal(cell, column->name) && repeats_header(table, row)))
			sink->report->titles++;
		else if (!word_sink_add(sink, cell, table->lines.ids[row], number))
			return false;
	}
	return true;
}

static void describe_columns(const struct table *table, struct word_sink *sink, column_set words)
{
	FOR_EACH_COLUMN (i, words) {
		const struct text name = table->columns[i].name;
		if (name.size > 0)
			word_sink_describe(sink, "words in column %zu (\"%s\")", i + 1,
			                   excerpt_of(name).string);
		else
			word_sink_describe(sink, "words in column %zu", i + 1);
	}
}

bool table_take(struct table *table, struct word_sink *sink, const char *asked)
{
	const struct column *counts = NULL;
	column_set words;
	if (table->failed)
		return error_no_memory(sink->error);
	if (!table->is_named && !header_find(table, sink, asked ? asked : sink->source->counts))
		return false;
	if (!table_study(table, sink))
		return false;
	if (table->width == 0 || table->first_row == table->lines.count)
		return true;
	bool has_words;
	if (asked)
		has_words = table_find(table, "column", asked, &words, sink->error);
	else
		has_words = words_choose(table, sink, &words);
	if (!has_words)
		return false;
	if (asked)
		sink->used_column = true;
	if (!asked && table->width > 1)
		sink->report->was_chosen = true;
	if (table->width > 1)
		describe_columns(table, sink, words);
	if (!drop_totals(table, sink, words))
		return false;
	if (!counts_choose(table, sink, columns_first(words), &counts))
		return false;
	FOR_EACH_COLUMN (i, words)
		if (!take_column(table, sink, i, word_sink_wants_numbers(sink) ? counts : NULL))
			return false;
	if (asked && follows_other_list(table, columns_first(words)))
		return true;
	return skip_stray_rows(table, sink, columns_first(words));
}
