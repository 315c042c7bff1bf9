/* One row of delimited text, as spreadsheets write it. */
#ifndef LADDER_WORDLIST_CSV_ROW_H
#define LADDER_WORDLIST_CSV_ROW_H

#include "ladder/base/buffer.h"

/* Further cells are dropped. */
enum { CSV_ROW_MAX_CELLS = 64 };

/* A zeroed one is ready, and may be used again. Free its `unquoted`, which fails when out of
 * memory. */
struct csv_row {
	struct text text; /* its line, or its lines */
	struct text cells[CSV_ROW_MAX_CELLS];
	size_t count;
	size_t first_long_cell; /* of several lines, if there is one */
	struct buffer unquoted;
};

/* Reads the row that `text` starts with. A quote that is out of place is a character like any
 * other. False if a quoted cell runs on to the end of the text. */
bool csv_row_read(struct csv_row *row, struct text text, char delimiter);

/* The same for its first line alone, and with no quoting. */
void csv_row_read_plainly(struct csv_row *row, struct text text, char delimiter);

#endif
