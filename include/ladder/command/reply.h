/* An answer: a header, and a cursor that yields the rows on demand. */
#ifndef LADDER_COMMAND_REPLY_H
#define LADDER_COMMAND_REPLY_H

#include "ladder/base/budget.h"
#include "ladder/base/buffer.h"

/* Zeroed at first, then reused, so that ordinary requests allocate nothing. While rows are left,
 * its dictionary must not be freed. */
struct reply {
	enum error_code error;
	struct buffer header; /* " key=value" pairs, or an error's text */
	bool header_written;
	uint64_t rows;     /* still to write */
	uint64_t position; /* of the next row */
	/* After OUTCOME_SLOW: the same for all requests that one computation would serve, else
	 * NULL. */
	const void *shared_work;
	/* These two are the request's, or NULL. After a failure, only OUTCOME_SLOW has them. */
	const char *verb;
	const struct dictionary *dictionary;
	struct rows *source; /* what the rows are made from; NULL until the first request */
};

enum { REPLY_WRITE_UNITS = BUDGET_SLICE / 16 };

/* Appends to `out` until it holds `enough` bytes or has failed, or finding rows has taken
 * REPLY_WRITE_UNITS of work. True once the reply is complete. */
bool reply_write(struct reply *reply, struct buffer *out, size_t enough);

/* These replace whatever the reply held. */
void reply_succeed(struct reply *reply);
void reply_fail(struct reply *reply, const struct error *error);

/* All that the reply holds on the heap. */
size_t reply_bytes(const struct reply *reply);

/* Keeps only the header, for a reply that has no rows left. */
void reply_free_source(struct reply *reply);

/* Frees what the reply holds, leaving it zeroed. */
void reply_free(struct reply *reply);

/* Also frees the reply itself, which is on the heap. Accepts NULL. */
void reply_destroy(struct reply *reply);

#endif
