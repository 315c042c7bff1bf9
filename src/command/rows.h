/* What a reply's rows are made from, and the cursors that make them. */
#ifndef LADDER_COMMAND_ROWS_H
#define LADDER_COMMAND_ROWS_H

#include "ladder/engine/best_order.h"
#include "ladder/engine/export.h"

/* One for all verbs, of which each uses a part. It is kept from reply to reply for its memory, and
 * points into itself, so it must not move. */
struct rows {
	const struct cursor *cursor;
	const struct graph *graph;
	struct graph *own_graph; /* of the request's own list, or NULL */

	struct word ends[2];
	struct id_list avoided;
	struct query query;
	struct ladder_dag dag;
	struct walk walk;
	struct best_order order;
	struct export_cursor export;

	struct id_list ids;      /* words, or nodes of the DAG */
	size_t width;            /* how many of them make a row */
	struct id_list uncommon; /* noted for the header */
	struct id_list level_ends;
	struct buffer text;
	struct buffer key; /* of the request, in a memo */
	/* How far the cursor has come. */
	uint64_t first;
	size_t at;
};

struct cursor {
	/* Appends row number `row`; they are asked for in order. */
	void (*write_row)(struct rows *rows, uint64_t row, struct buffer *out);
	/* For rows that take work to find: comes before each write_row, and spends the budget on
	 * it. False means that it stopped for lack of budget, and will go on from there. May be
	 * NULL. */
	bool (*seek)(struct rows *rows, uint64_t row, struct budget *budget);
	/* In place of write_row, for rows too cheap to be worth a call each. Appends up to `most`,
	 * until `out` holds `enough` bytes or has failed, and returns how many. */
	uint64_t (*write_rows)(struct rows *rows, uint64_t most, struct buffer *out, size_t enough);
};

/* The lines of `text`; `width` listed words of `ids`; and the same between the query's ends. */
extern const struct cursor text_cursor, words_cursor, between_cursor;

/* The row's stretch of `ids`. */
static inline struct id_span rows_ids(const struct rows *rows, uint64_t row)
{
	return (struct id_span){rows->width > 0 ? rows->ids.ids + row * rows->width : NULL,
	                        rows->width};
}

/* Empties it for the next request. */
void rows_clear(struct rows *rows);
size_t rows_bytes(const struct rows *rows);
/* Also frees `rows` itself. Accepts NULL. */
void rows_destroy(struct rows *rows);

#endif
