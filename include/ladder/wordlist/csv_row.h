/* Reads one row of delimited text, as spreadsheets write it. */
#ifndef LADDER_WORDLIST_CSV_ROW_H
#define LADDER_WORDLIST_CSV_ROW_H

#include "ladder/base/buffer.h"

/* A row's cells beyond this many are dropped. */
enum { CSV_ROW_MAX_CELLS = 64 };

/* A zeroed row is ready, and may be used again. The caller frees `unquoted`, whose `failed` is set
 * when memory runs out. */
struct csv_row {
	struct text text; /* This is the row's line, or its lines. */
	struct text cells[CSV_ROW_MAX_CELLS];
	size_t count;
	/* This is the index of the first cell that spans lines, if there is one. */
	size_t first_long_cell;
	struct buffer unquoted;
};

/* Reads the row that `text` starts with. A quote that is out of place is a character like any
 * other. Returns false if a quoted cell runs on to the end of the text. */
bool csv_row_read(struct csv_row *row, struct text text, char delimiter);

/* Reads only the first line of `text` as a row, and takes no quote for quoting. */
void csv_row_read_plainly(struct csv_row *row, struct text text, char delimiter);

#endif
