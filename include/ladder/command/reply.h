/* A reply is a header, and a cursor that yields the rows on demand. */
#ifndef LADDER_COMMAND_REPLY_H
#define LADDER_COMMAND_REPLY_H

#include "ladder/base/budget.h"
#include "ladder/base/buffer.h"

/* A reply is zeroed at first and then reused, so that ordinary requests allocate nothing. While
 * rows are left, its dictionary must not be freed. */
struct reply {
	enum error_code error;
	struct buffer header; /* This holds " key=value" pairs, or an error's text. */
	bool header_written;
	uint64_t rows;     /* This many rows are still to be written. */
	uint64_t position; /* This is the number of the next row. */
	/* After OUTCOME_SLOW, this is the same for all requests that one computation would serve.
	 * It is NULL if the work cannot be shared. */
	const void *shared_work;
	/* The verb and the dictionary are the request's, or NULL. Of the failures, only
	 * OUTCOME_SLOW keeps them. */
	const char *verb;
	const struct dictionary *dictionary;
	struct rows *source; /* The rows are made from this. It is NULL until the first request. */
};

enum { REPLY_WRITE_UNITS = BUDGET_SLICE / 16 };

/* Appends to `out` until it holds `enough` bytes or has failed, or finding rows has taken
 * REPLY_WRITE_UNITS of work. Returns true once the reply is complete. */
bool reply_write(struct reply *reply, struct buffer *out, size_t enough);

/* These replace whatever the reply held. */
void reply_succeed(struct reply *reply);
void reply_fail(struct reply *reply, const struct error *error);

/* Returns the bytes that the reply holds on the heap. */
size_t reply_bytes(const struct reply *reply);

/* Frees all but the header of a reply that has no rows left. */
void reply_free_source(struct reply *reply);

/* Frees what the reply holds, leaving it zeroed. */
void reply_free(struct reply *reply);

/* Frees a reply that is on the heap, and all that it holds. Accepts NULL. */
void reply_destroy(struct reply *reply);

#endif
