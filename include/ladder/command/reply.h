/* An answer: a header, and a cursor that yields the rows on demand. */
#ifndef LADDER_COMMAND_REPLY_H
#define LADDER_COMMAND_REPLY_H

#include "ladder/base/spelling.h"
#include "ladder/engine/ladder_dag.h"

/* Zeroed at first, then reused, so that ordinary requests allocate nothing. It points into itself
 * and into the catalog that answered: while rows are left, it must not move, nor that be freed.
 * The fields are for the commands. */
struct reply {
	enum error_code error;
	struct buffer header; /* " key=value" pairs, or an error's text */
	bool header_written;
	uint64_t rows;     /* still to write */
	uint64_t position; /* of the next row, among all before paging */
	void (*write_row)(struct reply *reply, struct buffer *out);

	/* What rows are made from. */
	const struct graph *graph;
	struct word ends[2];
	struct ladder_dag dag;
	struct walk walk;
	struct id_list ids;
	struct id_list bounds;
	size_t bound;
	size_t width;
	struct buffer lines;
};

/* Appends to `out` until it holds `enough` bytes, or has failed. True once the reply is complete.
 */
bool reply_write(struct reply *reply, struct buffer *out, size_t enough);

/* These replace whatever the reply held. */
void reply_succeed(struct reply *reply);
void reply_fail(struct reply *reply, const struct error *error);

/* Frees what the reply holds, leaving it zeroed. */
void reply_free(struct reply *reply);

/* Also frees the reply itself, which is on the heap. Accepts NULL. */
void reply_destroy(struct reply *reply);

#endif
