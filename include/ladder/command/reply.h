/* An answer: a header, and a cursor that yields the rows on demand. */
#ifndef LADDER_COMMAND_REPLY_H
#define LADDER_COMMAND_REPLY_H

#include "ladder/base/budget.h"
#include "ladder/base/buffer.h"

/* A kind of cursor. Its state starts zeroed, and is kept for the next reply of that kind. */
struct cursor_type {
	size_t size;
	/* Appends row number `row`; they are asked for in order. */
	void (*write_row)(void *state, uint64_t row, struct buffer *out);
	/* What it holds on the heap. Both are NULL if that is nothing. */
	size_t (*bytes)(const void *state);
	void (*free)(void *state);
	/* For rows that take work to find: comes before each write_row, and spends the budget on
	 * it. False means that it stopped for lack of budget, and will go on from there. May be
	 * NULL. */
	bool (*seek)(void *state, uint64_t row, struct budget *budget);
	/* In place of write_row, for rows too cheap to be worth a call each. Appends up to `most`,
	 * until `out` holds `enough` bytes or has failed, and returns how many. */
	uint64_t (*write_rows)(void *state, uint64_t most, struct buffer *out, size_t enough);
};

/* Zeroed at first, then reused, so that ordinary requests allocate nothing. While rows are left,
 * the catalog that answered must not be freed. */
struct reply {
	enum error_code error;
	struct buffer header; /* " key=value" pairs, or an error's text */
	bool header_written;
	uint64_t rows;     /* still to write */
	uint64_t position; /* of the next row */
	/* After OUTCOME_SLOW: the same for all requests that one computation would serve, else
	 * NULL. */
	const void *shared_work;
	struct cursor *cursors;  /* one of each kind used so far; the first writes the rows */
	struct graph *own_graph; /* of the request's own list, or NULL */
};

/* Has this kind of cursor write the rows. Returns its state, or NULL when out of memory. */
void *reply_cursor(struct reply *reply, const struct cursor_type *type);

/* Appends to `out` until it holds `enough` bytes or has failed, or finding rows has taken a small
 * part of a millisecond. True once the reply is complete. */
bool reply_write(struct reply *reply, struct buffer *out, size_t enough);

/* These replace whatever the reply held. */
void reply_succeed(struct reply *reply);
void reply_fail(struct reply *reply, const struct error *error);

/* All that the reply holds on the heap. */
size_t reply_bytes(const struct reply *reply);

/* Keeps only the header, for a reply that has no rows left. */
void reply_free_cursors(struct reply *reply);

/* Frees what the reply holds, leaving it zeroed. */
void reply_free(struct reply *reply);

/* Also frees the reply itself, which is on the heap. Accepts NULL. */
void reply_destroy(struct reply *reply);

#endif
