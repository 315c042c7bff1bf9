/* Two cursors that many verbs can use. */
#ifndef COMMAND_ROWS_H
#define COMMAND_ROWS_H

#include "call.h"

/* Rows that are written out beforehand, a line each. */
struct text_rows {
	struct buffer lines;
	size_t written; /* bytes */
};

/* Returns them empty, or NULL when out of memory. */
struct text_rows *text_rows_open(const struct call *call);

/* Makes every line a row. False if one was lost for lack of memory. */
bool text_rows_send(const struct call *call, const struct text_rows *rows);

/* Rows of equally many listed words. */
struct word_rows {
	const struct graph *graph;
	struct id_list words;
	size_t width;
};

/* Returns them empty, or NULL when out of memory. */
struct word_rows *word_rows_open(const struct call *call, size_t width);

#endif
