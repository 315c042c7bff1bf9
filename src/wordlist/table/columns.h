/* What each column of a table mostly holds, judged from rows spread over all of it. */
#ifndef WORDLIST_TABLE_COLUMNS_H
#define WORDLIST_TABLE_COLUMNS_H

#include "table.h"

struct column {
	size_t filled;
	size_t words;
	size_t numbers;
	size_t figures;   /* numbers, dates and the like: cells that begin with a digit */
	size_t decorated; /* cells that are one word with signs or a bracket, such as "**hot**" */
	size_t phrases;
	size_t word_classes; /* cells such as "noun" */
	size_t distinct_words;
	size_t capitalized;
	size_t upper;
	size_t counting; /* cells that are the row's place in a sequence 1, 2, 3... */
	char decimal_mark;
};

struct columns {
	size_t rows; /* that were looked at */
	struct column at[TABLE_MAX_COLUMNS + 1];
};

/* Looks at the rows from `first_row` on. False when out of memory. */
bool columns_study(struct columns *columns, const struct table *table, size_t first_row,
                   const struct spelling *spelling);

static inline bool column_has_words(const struct columns *columns, size_t column)
{
	return columns->at[column].words > 0 && 2 * columns->at[column].words >= columns->rows;
}

static inline bool column_has_numbers(const struct columns *columns, size_t column)
{
	return columns->at[column].numbers > 0 && 2 * columns->at[column].numbers >= columns->rows;
}

#endif
