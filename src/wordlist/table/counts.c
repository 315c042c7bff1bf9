/* Finds the column that says how often a word is used, and what its numbers are. */
#include "columns.h"

#include <math.h>

struct survey {
	double least, most, mean;
	size_t count, rises, falls, fractions;
};

bool table_number(const struct table_reading *reading, size_t row, size_t column, double *value)
{
	return numeral_value(table_cell(reading->table, row, column),
	                     reading->columns.at[column].decimal_mark, value);
}

static struct survey survey_column(const struct table_reading *reading, size_t column)
{
	struct survey survey = {.least = INFINITY, .most = -INFINITY};
	double value;
	double previous = NAN;
	for (size_t row = reading->heading.first_row; row < reading->end_row; row++) {
		if (!table_number(reading, row, column, &value))
			continue;
		survey.least = MIN(survey.least, value);
		survey.most = MAX(survey.most, value);
		survey.mean += (value - survey.mean) / (double)++survey.count;
		survey.fractions += fabs(value) < 1e15 && fabs(value - (double)(int64_t)value) > 0;
		survey.rises += value > previous;
		survey.falls += value < previous;
		previous = value;
	}
	return survey;
}

/* Places are spread evenly, whereas most counts are far below the greatest. */
static bool is_even(struct survey survey)
{
	return survey.mean >= 0.4 * survey.most;
}

/* Line numbers, dice numbers and IDs say no more than the order of the rows does. */
static bool numbers_the_rows(const struct table_reading *reading, size_t column)
{
	if (column > reading->words || reading->sink->source->scale != SCALE_NONE)
		return false;
	const struct survey survey = survey_column(reading, column);
	return survey.rises + 1 == survey.count && is_even(survey);
}

static enum scale scale_of(const struct table_reading *reading, size_t column)
{
	return column_scale(table_header(reading, column));
}

/* Over all pairs of rows that are spread through the table. */
static bool order_alike(const struct table_reading *reading, size_t a, size_t b)
{
	enum { COMPARED_ROWS = 64 };
	const size_t stride = (reading->end_row - reading->heading.first_row) / COMPARED_ROWS + 1;
	const bool is_reversed =
		(scale_of(reading, a) == SCALE_RANKS) != (scale_of(reading, b) == SCALE_RANKS);
	double x[COMPARED_ROWS];
	double y[COMPARED_ROWS];
	size_t count = 0;
	size_t pairs = 0;
	size_t alike = 0;
	for (size_t row = reading->heading.first_row; row < reading->end_row; row += stride) {
		if (!table_number(reading, row, a, &x[count]) ||
		    !table_number(reading, row, b, &y[count]))
			continue;
		for (size_t i = 0; i < count; i++) {
			const int sign = ORDER(x[i], x[count]) * ORDER(y[i], y[count]);
			pairs += sign != 0;
			alike += sign == (is_reversed ? -1 : 1);
		}
		count++;
	}
	return is_nearly_all(alike, pairs);
}

enum merit { NO_MERIT, NUMBERS, SAYS_RANK, SAYS_COUNT, PLAIN_COUNT };

static enum merit merit_of(const struct table_reading *reading, size_t column)
{
	const struct text header = table_header(reading, column);
	if (column == reading->words || !column_has_numbers(&reading->columns, column) ||
	    column_measures_other(header))
		return NO_MERIT;
	if (column_scale(header) == SCALE_NONE)
		return numbers_the_rows(reading, column) ? NO_MERIT : NUMBERS;
	if (column_scale(header) == SCALE_RANKS)
		return SAYS_RANK;
	return column_role(header) == ROLE_COUNT ? PLAIN_COUNT : SAYS_COUNT;
}

/* False for doubt. A plain name such as "freq" needs only one other column to bear it out, since
 * large tables also give the frequencies of a word's lemma or neighbours. */
static bool infer_column(struct table_reading *reading, enum merit *merits)
{
	enum merit best = NO_MERIT;
	for (size_t column = 0; column < reading->table->width; column++) {
		merits[column] = merit_of(reading, column);
		reading->counts = merits[column] > best ? column : reading->counts;
		best = MAX(best, merits[column]);
	}
	size_t rivals = 0;
	size_t agreeing = 0;
	for (size_t column = 0; best > NO_MERIT && column < reading->table->width; column++) {
		if (column == reading->counts || merits[column] < MIN(best, SAYS_RANK))
			continue;
		rivals++;
		agreeing += best > NUMBERS && order_alike(reading, reading->counts, column);
	}
	return agreeing == rivals || (best == PLAIN_COUNT && agreeing > 0);
}

static bool refuse_doubt(const struct table_reading *reading, const enum merit *merits)
{
	struct error *error = reading->sink->error;
	const char *separator = ":";
	(void)error_at(error, table_top_line(reading),
	               "set counts to the column that says how often a word is used");
	for (size_t column = 0; column < reading->table->width; column++) {
		if (merits[column] == NO_MERIT)
			continue;
		error_append(error, "%s %zu (\"%s\")", separator, column + 1,
		             excerpt_of(table_cell(reading->table, table_top_row(reading), column))
		                     .string);
		separator = ",";
	}
	return false;
}

static void declare_scale(const struct table_reading *reading)
{
	struct word_sink *sink = reading->sink;
	const struct survey survey = survey_column(reading, reading->counts);
	const bool falls =
		survey.falls > 0 && is_nearly_all(survey.falls, survey.falls + survey.rises);
	const bool are_places = survey.fractions == 0 && survey.least <= 2 + survey.most / 10 &&
	                        fabs(survey.most / (double)survey.count - 1) < 0.25 &&
	                        is_even(survey);
	enum scale scale = sink->source->scale != SCALE_NONE ? (enum scale)sink->source->scale
	                                                     : scale_of(reading, reading->counts);
	const bool is_sure = scale != SCALE_NONE || sink->source->counts || falls;
	if (scale == SCALE_NONE)
		scale = are_places && !falls ? SCALE_RANKS : SCALE_COUNTS;
	/* Only logarithms are below zero. */
	word_sink_set_scale(sink, scale == SCALE_COUNTS && survey.least < 0 ? SCALE_ZIPF : scale,
	                    is_sure);
}

bool counts_choose(struct table_reading *reading)
{
	struct word_sink *sink = reading->sink;
	const char *asked = sink->source->counts;
	enum merit merits[TABLE_MAX_COLUMNS];
	reading->counts = NO_COLUMN;
	if (asked && !table_find_column(reading, "counts", text_of(asked), &reading->counts))
		return false;
	if (asked && reading->columns.at[reading->counts].numbers == 0)
		return error_at(sink->error, table_top_line(reading),
		                "counts names column %zu, which has no numbers",
		                reading->counts + 1);
	if (!asked && !infer_column(reading, merits)) {
		reading->counts = NO_COLUMN;
		return word_sink_needs_numbers(sink) || sink->source->scale
		               ? refuse_doubt(reading, merits)
		               : true;
	}
	if (reading->counts != NO_COLUMN)
		declare_scale(reading);
	return true;
}
