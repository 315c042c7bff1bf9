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

/* What a column's header says about it. */
enum column_role {
	ROLE_UNKNOWN,
	ROLE_WORD,
	ROLE_LIKELY_WORD, /* unless another column is called "word" */
	ROLE_COUNT,
	ROLE_NUMBER, /* which may be a rank or a count */
	ROLE_LANGUAGE,
	ROLE_OTHER, /* a known header, of neither words nor counts */
};

enum column_role column_role(struct text header);

/* What a header says its numbers are, in any spelling. */
enum scale column_scale(struct text header);
bool column_measures_other(struct text header);

#define NO_HEADER SIZE_MAX
#define NO_COLUMN SIZE_MAX

struct heading {
	size_t header_row; /* or NO_HEADER */
	size_t first_row;  /* of data */
	bool is_doubtful;  /* that row may just as well be a header */
};

/* Finds where the data begins, below titles and header. `columns` describes the whole table. `name`
 * is a header that the user asked for, or NULL. */
struct heading heading_find(const struct table *table, const struct columns *columns,
                            const struct spelling *spelling, const char *name);

struct table_reading {
	const struct table *table;
	struct word_sink *sink;
	struct columns columns;
	struct heading heading;
	size_t end_row;
	size_t words;
	size_t counts; /* or NO_COLUMN */
};

/* The row that messages point at: the header, or else the first of the data. */
static inline size_t table_top_row(const struct table_reading *reading)
{
	return MIN(reading->heading.header_row, reading->heading.first_row);
}

static inline size_t table_top_line(const struct table_reading *reading)
{
	return reading->table->row_lines.ids[table_top_row(reading)];
}

static inline struct text table_header(const struct table_reading *reading, size_t column)
{
	const size_t row = reading->heading.header_row;
	return row == NO_HEADER ? text_of("") : table_cell(reading->table, row, column);
}

/* `asked` is the header or number that the source's `key` gives. */
bool table_find_column(const struct table_reading *reading, const char *key, struct text asked,
                       size_t *column);

bool table_number(const struct table_reading *reading, size_t row, size_t column, double *value);

/* Sets `counts`, and tells the sink their scale. */
bool counts_choose(struct table_reading *reading);

#endif
