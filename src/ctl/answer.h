/* An answer is a reply that is being read, with the question that it answers. */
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
	/* If this text has data, the rows come from it and not from the socket. */
	struct text gathered;
	/* This is true if a row could not be read, and errno then says why. */
	bool was_cut;
};

static inline const struct options *answer_options(const struct answer *answer)
{
	return answer->connection->options;
}

/* Sends the question and reads the reply's header. Any status but STATUS_ANSWERED has been
 * explained to the user. */
enum status answer_fetch(struct answer *answer);

/* Does what answer_fetch does, for a best order that the user did not ask for. If that keeps a
 * person waiting, it changes `question`, which must be the answer's, to byte order and asks
 * again. */
enum status answer_fetch_promptly(struct answer *answer, struct question *question);

/* Reads the next row. Returns false at the end. */
bool answer_row(struct answer *answer, struct text *row);

/* Appends the rows that are left, each with a line end. Returns false if the reply was cut
 * short. */
bool answer_copy_rows(struct answer *answer, struct buffer *rows);

/* Returns the value of a header key, or "" if it is absent. */
const char *answer_value(const struct answer *answer, const char *key);

/* Returns the value of a header key as a number, or `if_absent` if it is absent or is no number. */
uint64_t reply_number_or(const struct ladder_reply *reply, const char *key, uint64_t if_absent);

/* Returns true if the daemon has never heard of the dictionary. One that is in its config but
 * absent gets the same error code, with another text that says what to do. */
bool answer_knows_no_dictionary(const struct answer *answer);

enum status answer_status(const struct answer *answer);

/* Returns the key of "key=value", and leaves the value in `pair`. */
static inline struct text pair_key(struct text *pair)
{
	struct text key = *pair;
	text_cut(pair, '=', &key);
	return key;
}

#endif
