/* Finds the column that says how often a word is used, and what its numbers are. */
#include "table.h"

/* What the numbers of a column's sample are like. */
struct survey {
	size_t count;
	bool falls, rises; /* down the file: nearly always, and always */
	bool is_skewed;    /* most are far below the greatest, as counts are */
	bool is_even;      /* whole numbers from near 0 up, with no such skew, as ranks are */
	bool are_places;   /* from 1 to about their number */
	bool has_negative;
};

static struct survey survey_of(const struct column *column)
{
	double values[COLUMN_SAMPLE];
	double least = INFINITY;
	double most = 0;
	size_t count = 0;
	size_t falls = 0;
	size_t rises = 0;
	bool are_whole = true;
	for (size_t i = column->first; i < column->ends.count; i += column_stride(column)) {
		const double value = column_number(column, i);
		/* 0 stands for no number too. */
		if (!isnormal(value))
			continue;
		least = MIN(least, value);
		most = MAX(most, value);
		are_whole &= fabs(value) > 1e15 || !(fabs(value - (double)(int64_t)value) > 0);
		falls += count > 0 && value < values[count - 1];
		rises += count > 0 && value > values[count - 1];
		values[count++] = value;
	}
	size_t small = 0;
	for (size_t i = 0; i < count; i++)
		small += 5 * values[i] <= most;
	const bool is_even = are_whole && !is_most(small, count) && least <= 2 + most / 10;
	return (struct survey){
		.count = count,
		.falls = falls > 0 && is_nearly_all(falls, falls + rises),
		.rises = rises + 1 == count,
		.is_skewed = is_most(small, count),
		.is_even = is_even,
		.are_places =
			is_even && fabs(most / (double)(count * column_stride(column)) - 1) < 0.25,
		.has_negative = least < 0,
	};
}

/* Whether two columns order rows alike, by pairs that lie half the table apart. */
static bool order_alike(const struct column *a, const struct column *b)
{
	const int sign =
		(name_role(a->name) == ROLE_RANK) == (name_role(b->name) == ROLE_RANK) ? 1 : -1;
	const size_t half = (a->ends.count - a->first) / 2;
	size_t pairs = 0;
	size_t alike = 0;
	for (size_t i = a->first; i < a->first + half; i += column_stride(a)) {
		const int product = ORDER(column_number(a, i), column_number(a, i + half)) *
		                    ORDER(column_number(b, column_seek(b, a->rows.ids[i])),
		                          column_number(b, column_seek(b, a->rows.ids[i + half])));
		pairs += product != 0;
		alike += product == sign;
	}
	return is_nearly_all(alike, pairs);
}

enum merit { NO_MERIT, NUMBERS, SAYS_RANK, SAYS_COUNT, PLAIN_COUNT };

static enum merit merit_of(const struct table *table, const struct word_sink *sink, size_t index,
                           size_t words)
{
	const struct column *column = &table->columns[index];
	const enum role role = name_role(column->name);
	if (index == words || role == ROLE_OTHER || column->facts.numbers == 0 ||
	    2 * column->facts.numbers < column->facts.cells)
		return NO_MERIT;
	if (role >= ROLE_ZIPF)
		return name_is_plain_count(column->name) ? PLAIN_COUNT : SAYS_COUNT;
	if (role == ROLE_RANK)
		return SAYS_RANK;
	/* Line numbers, dice numbers and IDs say no more than the order of the rows does. */
	const struct survey survey = survey_of(column);
	return index < words && !sink->source->scale && survey.rises && !survey.is_skewed ? NO_MERIT
	                                                                                  : NUMBERS;
}

/* Gives one column, or else all that are in doubt. A plain name such as "freq" needs only one other
 * to bear it out, since large tables also give the frequencies of a word's lemma or neighbours. */
static column_set infer_column(const struct table *table, const struct word_sink *sink,
                               size_t words)
{
	enum merit merits[TABLE_MAX_COLUMNS] = {NO_MERIT};
	size_t best = 0;
	for (size_t i = 0; i < table->width; i++) {
		merits[i] = merit_of(table, sink, i, words);
		best = merits[i] > merits[best] ? i : best;
	}
	column_set all = 0;
	size_t rivals = 0;
	size_t agreeing = 0;
	for (size_t i = 0; i < table->width; i++) {
		all |= (column_set)(merits[i] != NO_MERIT) << i;
		if (i == best || merits[i] < MIN(merits[best], SAYS_RANK))
			continue;
		rivals++;
		agreeing += merits[best] > NUMBERS &&
		            order_alike(&table->columns[best], &table->columns[i]);
	}
	const bool is_clear = agreeing == rivals || (merits[best] == PLAIN_COUNT && agreeing > 0);
	return is_clear ? all & UINT64_C(1) << best : all;
}

static bool declare_scale(const struct table *table, struct word_sink *sink, size_t index)
{
	enum { MANY = 20 };
	const struct source *source = sink->source;
	const struct column *column = &table->columns[index];
	const struct survey survey = survey_of(column);
	const enum role role = name_role(column->name);
	enum scale scale = SCALE_COUNTS;
	if (source->scale != SCALE_NONE)
		scale = (enum scale)source->scale;
	else if (role == ROLE_RANK || (role < ROLE_RANK && survey.are_places && !survey.falls))
		scale = SCALE_RANKS;
	else if (role == ROLE_ZIPF || survey.has_negative)
		scale = SCALE_ZIPF; /* only logarithms are below zero */

	const bool may_be_ranks = survey.is_even && survey.count > MANY && !survey.falls;
	const bool may_be_codes = role != ROLE_COUNT && survey.rises && !source->counts;
	const bool is_doubtful = scale == SCALE_COUNTS && !source->scale && column->name.size > 0 &&
	                         (may_be_ranks || may_be_codes);
	if (is_doubtful && word_sink_needs_numbers(sink))
		return error_at(
			sink->error, table_top_line(table),
			"the numbers of column %zu may be counts or ranks; set scale to say which",
			index + 1);
	word_sink_set_scale(sink, scale,
	                    source->counts || source->scale || survey.falls ||
	                            (role == ROLE_COUNT && survey.is_skewed));
	if (word_sink_wants_numbers(sink))
		word_sink_note(sink, "%s in column %zu",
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
		table_list_columns(table, set, sink->error);
		return false;
	}
	if (set == 0 || is_doubtful)
		return true;
	const size_t index = (size_t)__builtin_ctzll(set);
	if (table->columns[index].facts.numbers == 0)
		return error_at(sink->error, table_top_line(table),
		                "counts names column %zu, which has no numbers", index + 1);
	*counts = &table->columns[index];
	return declare_scale(table, sink, index);
}
