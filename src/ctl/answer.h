/* A reply that is being read, with the question that it answers. */
#ifndef CTL_ANSWER_H
#define CTL_ANSWER_H

#include "connection.h"
#include "options.h"
#include "question.h"
#include "status.h"

struct answer {
	struct connection *connection;
	const struct question *question;
	struct ladder_reply reply;
	struct text gathered; /* If it has data, the rows come from here and not the socket. */
	bool was_cut;         /* a row could not be read; errno says why */
};

static inline const struct options *answer_options(const struct answer *answer)
{
	return answer->connection->options;
}

/* Sends the question and reads the header. It has explained any status but STATUS_ANSWERED. */
enum status answer_fetch(struct answer *answer);

/* The same for a best order that nobody asked for: if it keeps a person waiting, the question,
 * which is the answer's, is changed to byte order. */
enum status answer_fetch_promptly(struct answer *answer, struct question *question);

/* Returns the next row, or false at the end. */
bool answer_row(struct answer *answer, struct text *row);

/* Appends the rows that are left, each with a line end. False if the reply was cut short. */
bool answer_copy_rows(struct answer *answer, struct buffer *rows);

/* A header value, or "" if it is absent. */
const char *answer_value(const struct answer *answer, const char *key);

/* The same as a number; `if_absent` too where it is none. */
uint64_t reply_number_or(const struct ladder_reply *reply, const char *key, uint64_t if_absent);

/* Whether the daemon has never heard of the dictionary. One that is absent gets the same error
 * code, but with a text that says what to do. */
bool answer_knows_no_dictionary(const struct answer *answer);

enum status answer_status(const struct answer *answer);

/* Splits "key=value". */
static inline struct text pair_key(struct text *pair)
{
	struct text key = *pair;
	text_cut(pair, '=', &key);
	return key;
}

#endif
