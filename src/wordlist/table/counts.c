/* Finds the column that says how often a word is used, and what its numbers are. */
#include "choose.h"

/* These are the numbers of a column's sample, down the file. 0 stands for no number, and is left
 * out. */
struct numbers {
	double values[COLUMN_SAMPLE];
	size_t count;
	size_t stride;
	double least, most;
	size_t falls, rises; /* These count the steps from one number to the next. */
};

static void take_numbers(struct numbers *numbers, const struct column *column)
{
	*numbers = (struct numbers){.stride = column_stride(column), .least = INFINITY};
	for (size_t i = column->first; i < column->ends.count; i += numbers->stride) {
		const double value = column_number(column, i);
		if (!isnormal(value))
			continue;
		numbers->least = MIN(numbers->least, value);
		numbers->most = MAX(numbers->most, value);
		if (numbers->count > 0) {
			if (value < numbers->values[numbers->count - 1])
				numbers->falls++;
			if (value > numbers->values[numbers->count - 1])
				numbers->rises++;
		}
		numbers->values[numbers->count++] = value;
	}
}

/* Matches 900 90 90 7, where the most used word comes first. */
static bool are_falling(const struct numbers *numbers)
{
	return numbers->falls > 0 && is_nearly_all(numbers->falls, numbers->falls + numbers->rises);
}

/* Matches 1 7 33 44, as line numbers and codes run. */
static bool are_rising(const struct numbers *numbers)
{
	return numbers->rises + 1 == numbers->count;
}

/* Matches 3 900 1 7, where most are far below the greatest, as counts are. */
static bool are_skewed(const struct numbers *numbers)
{
	size_t small = 0;
	for (size_t i = 0; i < numbers->count; i++)
		if (5 * numbers->values[i] <= numbers->most)
			small++;
	return is_most(small, numbers->count);
}

/* Matches 40 2 95 61: whole numbers from near 0 up, and not skewed, as ranks are. */
static bool are_even(const struct numbers *numbers)
{
	for (size_t i = 0; i < numbers->count; i++) {
		const double value = numbers->values[i];
		if (fabs(value) < 1e15 && fabs(value - (double)(int64_t)value) > 0)
			return false;
	}
	return !are_skewed(numbers) && numbers->least <= 2 + numbers->most / 10;
}

/* Matches 3 1 4 2, which run from 1 to about the number of rows. */
static bool are_places(const struct numbers *numbers)
{
	const double rows = (double)(numbers->count * numbers->stride);
	return are_even(numbers) && fabs(numbers->most / rows - 1) < 0.25;
}

/* Matches 1 to 100 for thousands of words, which has too many ties for ranks and too many values
 * for bands. */
static bool are_tied_counts(const struct numbers *numbers)
{
	enum { MOST_BANDS = 20 };
	return numbers->most > MOST_BANDS &&
	       2 * numbers->most < (double)(numbers->count * numbers->stride);
}

/* Returns whether two columns order rows alike, by pairs that lie half the table apart. */
static bool order_alike(const struct column *a, const struct column *b)
{
	const int sign = (a->role == ROLE_RANK) == (b->role == ROLE_RANK) ? 1 : -1;
	const size_t half = (a->ends.count - a->first) / 2;
	size_t pairs = 0;
	size_t alike = 0;
	for (size_t i = a->first; i < a->first + half; i += column_stride(a)) {
		const int product = ORDER(column_number(a, i), column_number(a, i + half)) *
		                    ORDER(column_number(b, column_seek(b, a->rows.ids[i])),
		                          column_number(b, column_seek(b, a->rows.ids[i + half])));
		if (product != 0)
			pairs++;
		if (product == sign)
			alike++;
	}
	return is_nearly_all(alike, pairs);
}

/* This is the claim of a column to hold the counts, from the weakest up. */
enum merit { NO_MERIT, FEW_NUMBERS, NUMBERS, SAYS_RANK, SAYS_COUNT, PLAIN_COUNT };

static enum merit merit_of(const struct table *table, const struct word_sink *sink, size_t index,
                           size_t words)
{
	const struct column *column = &table->columns[index];
	const size_t filled = column->facts.of_sort[CELL_NUMBER];
	if (index == words || column->role == ROLE_OTHER || filled == 0 ||
	    2 * filled < column->facts.cells)
		return NO_MERIT;
	if (column->role >= ROLE_ZIPF)
		return name_is_plain_count(column->name) ? PLAIN_COUNT : SAYS_COUNT;
	if (column->role == ROLE_RANK)
		return SAYS_RANK;
	/* A column that few rows fill is no rival, and under a name such as "sense" no count. */
	if (!column_is_full(table, column))
		return column->name.size > 0 && !sink->source->scale ? NO_MERIT : FEW_NUMBERS;
	/* Line numbers, dice numbers and IDs say no more than the order of the rows does. */
	struct numbers numbers;
	take_numbers(&numbers, column);
	const bool numbers_rows = index < words && are_rising(&numbers) && !are_skewed(&numbers);
	return numbers_rows && !sink->source->scale ? NO_MERIT : NUMBERS;
}

/* Returns the column of counts, or else all that are in doubt. A plain name such as "freq" needs
 * only one other to bear it out, since large tables also give the frequencies of a word's lemma or
 * neighbours. */
static column_set infer_column(const struct table *table, const struct word_sink *sink,
                               size_t words)
{
	enum merit merits[TABLE_MAX_COLUMNS] = {NO_MERIT};
	size_t best = 0;
	for (size_t i = 0; i < table->width; i++) {
		merits[i] = merit_of(table, sink, i, words);
		if (merits[i] > merits[best])
			best = i;
	}
	column_set all = 0;
	size_t rivals = 0;
	size_t agreeing = 0;
	for (size_t i = 0; i < table->width; i++) {
		if (merits[i] != NO_MERIT)
			all |= columns_only(i);
		if (i == best || merits[i] < MIN(merits[best], SAYS_RANK))
			continue;
		rivals++;
		if (merits[best] > NUMBERS &&
		    order_alike(&table->columns[best], &table->columns[i]))
			agreeing++;
	}
	const bool is_clear = agreeing == rivals || (merits[best] == PLAIN_COUNT && agreeing > 0);
	return is_clear ? all & columns_only(best) : all;
}

static enum scale infer_scale(const struct column *column, const struct numbers *numbers)
{
	if (column->role == ROLE_RANK ||
	    (column->role < ROLE_RANK && are_places(numbers) && !are_falling(numbers)))
		return SCALE_RANKS;
	/* Only logarithms are below zero. */
	return column->role == ROLE_ZIPF || numbers->least < 0 ? SCALE_ZIPF : SCALE_COUNTS;
}

/* Some tables say "frq" for a rank. */
static bool may_be_ranks(const struct column *column, const struct numbers *numbers)
{
	enum { MANY = 20 };
	if (column->role == ROLE_COUNT && are_tied_counts(numbers))
		return false;
	return numbers->count > MANY && are_even(numbers) && !are_falling(numbers);
}

static bool declare_scale(const struct table *table, struct word_sink *sink, size_t index)
{
	const struct source *source = sink->source;
	const struct column *column = &table->columns[index];
	struct numbers numbers;
	take_numbers(&numbers, column);
	const enum scale scale = source->scale != SCALE_NONE ? (enum scale)source->scale
	                                                     : infer_scale(column, &numbers);
	const bool may_be_codes =
		column->role != ROLE_COUNT && are_rising(&numbers) && !source->counts;
	const bool is_doubtful = scale == SCALE_COUNTS && !source->scale && column->name.size > 0 &&
	                         (may_be_ranks(column, &numbers) || may_be_codes);
	if (is_doubtful && word_sink_needs_numbers(sink))
		return error_at(
			sink->error, table_top_line(table),
			"the numbers of column %zu may be counts or ranks; set scale to say which",
			index + 1);
	word_sink_set_scale(sink, scale,
	                    source->counts || source->scale || are_falling(&numbers) ||
	                            (column->role == ROLE_COUNT && are_skewed(&numbers)));
	if (word_sink_wants_numbers(sink))
		word_sink_describe(sink, "%s in column %zu",
		                   (const char *[]){"", "counts", "ranks", "Zipf values"}[scale],
		                   index + 1);
	return true;
}

bool counts_choose(const struct table *table, struct word_sink *sink, size_t words,
                   const struct column **counts)
{
	const char *asked = sink->source->counts;
	column_set set = asked ? 0 : infer_column(table, sink, words);
	if (asked && table->width > 1 && !table_find(table, "counts", asked, &set, sink->error))
		return false;
	const bool is_doubtful = columns_count(set) > 1;
	if (is_doubtful && (word_sink_needs_numbers(sink) || sink->source->scale || asked)) {
		(void)error_at(sink->error, table_top_line(table),
		               "set counts to the column that says how often a word is used: ");
		advice_list_numbers(table, set, sink->error);
		return false;
	}
	if (set == 0 || is_doubtful)
		return true;
	const size_t index = columns_first(set);
	if (table->columns[index].facts.of_sort[CELL_NUMBER] == 0)
		return error_at(sink->error, table_top_line(table),
		                "counts names column %zu, which has no numbers", index + 1);
	*counts = &table->columns[index];
	return declare_scale(table, sink, index);
}
