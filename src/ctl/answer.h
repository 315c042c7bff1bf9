/* A reply that is being read, with the request that it answers. */
#ifndef CTL_ANSWER_H
#define CTL_ANSWER_H

#include "connection.h"

struct answer {
	struct connection *connection;
	const struct request *request;
	struct ladder_reply reply;
	bool was_cut; /* a row could not be read; errno says why */
};

static inline const struct options *answer_options(const struct answer *answer)
{
	return answer->connection->options;
}

/* Returns the next row, or false at the end. */
bool answer_row(struct answer *answer, struct text *row);

/* A header value, or "" if it is absent. */
const char *answer_value(const struct answer *answer, const char *key);

enum status answer_status(const struct answer *answer);

/* Splits "key=value". */
static inline struct text pair_key(struct text *pair)
{
	struct text key = *pair;
	text_cut(pair, '=', &key);
	return key;
}

#endif
