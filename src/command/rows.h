/* This file has what a reply's rows are made from, and the cursors that make them. */
#ifndef LADDER_COMMAND_ROWS_H
#define LADDER_COMMAND_ROWS_H

#include "ladder/engine/best_order.h"
#include "ladder/engine/export.h"

/* All verbs share this struct, and each uses a part. It is kept from reply to reply for its memory,
 * and points into itself, so it must not move. */
struct rows {
	const struct cursor *cursor;
	const struct graph *graph;
	struct graph *own_graph; /* This is the graph of the request's own list, or NULL. */

	struct word ends[2];
	struct id_list avoided;
	struct query query;
	struct ladder_dag dag;
	struct walk walk;
	struct best_order order;
	struct export_cursor export;

	struct id_list ids;      /* These are words, or nodes of the DAG. */
	size_t width;            /* This many of `ids` make a row. */
	struct id_list uncommon; /* The header names these words as uncommon. */
	struct id_list level_ends;
	struct buffer text;
	struct buffer key; /* This is the request's key in a memo. */
	/* A cursor keeps its place in these two, each cursor in its own way. */
	uint64_t first;
	size_t at;
};

struct cursor {
	/* Appends row number `row`. The rows are asked for in order. */
	void (*write_row)(struct rows *rows, uint64_t row, struct buffer *out);
	/* Finds a row before each write_row, where that takes work, and spends the budget on it.
	 * Returns false if it stopped for lack of budget, and the next call goes on from there. It
	 * may be NULL. */
	bool (*seek)(struct rows *rows, uint64_t row, struct budget *budget);
	/* Appends up to `most` rows, until `out` holds `enough` bytes or has failed, and returns
	 * how many. It replaces write_row for rows too cheap to be worth a call each. */
	uint64_t (*write_rows)(struct rows *rows, uint64_t most, struct buffer *out, size_t enough);
};

/* A row of text_cursor is a line of `text`. A row of words_cursor is `width` listed words of `ids`,
 * and between_cursor puts those words between the query's ends. */
extern const struct cursor text_cursor, words_cursor, between_cursor;

/* Returns the row's stretch of `ids`. */
static inline struct id_span rows_ids(const struct rows *rows, uint64_t row)
{
	return (struct id_span){rows->width > 0 ? rows->ids.ids + row * rows->width : NULL,
	                        rows->width};
}

/* Empties the rows for the next request. */
void rows_clear(struct rows *rows);
size_t rows_bytes(const struct rows *rows);
/* Frees `rows` and all that it holds. Accepts NULL. */
void rows_destroy(struct rows *rows);

#endif
