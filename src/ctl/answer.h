/* How ladderctl gets its answers. */
#ifndef CTL_ANSWER_H
#define CTL_ANSWER_H

#include "ladder/base/word.h"
#include "options.h"

/* -f: a thread that does the daemon's work, running the same commands on the user's list. The
 * rest of ladderctl cannot tell the two apart. */

struct local;

/* Returns NULL if the list cannot be loaded. */
struct local *local_load(const struct options *options, struct error *error);
/* Gives up whatever was being worked out; close that connection first. `*fd` becomes the caller's
 * end of a new one. */
bool local_connect(struct local *local, int *fd, struct error *error);
/* Close the connection first. Accepts NULL. */
void local_stop(struct local *local);

/* The connection to whatever answers. */

struct connection {
	const struct options *options;
	struct ladder_client *client;
	struct local *local;
};

/* Each failure has been explained to the user. Close the connection whatever the outcome. */
enum status connection_open(struct connection *connection, const struct options *options);
void connection_close(struct connection *connection);

/* Leaves any question unanswered. */
enum status connection_reopen(struct connection *connection);

/* After a failed read: replaces a connection that a restart closed. Queued requests are lost. */
bool connection_reconnect(struct connection *connection);

/* Explains a failed read by errno. */
enum status connection_failure(const struct connection *connection);

/* Sends one question and reads the reply's header, which lasts until the next. */
enum status connection_ask(struct connection *connection, const struct question *question,
                           struct ladder_reply *reply);

/* The same for a side question: it says nothing, and is false for any failure or error reply. */
bool connection_try(struct connection *connection, const struct question *question,
                    struct ladder_reply *reply);

/* A reply that is being read, with the question that it answers. */

struct answer {
	struct connection *connection;
	const struct question *question;
	struct ladder_reply reply;
	bool was_cut; /* a row could not be read; errno says why */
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

/* A header value, or "" if it is absent. */
const char *answer_value(const struct answer *answer, const char *key);

/* The same as a number; `if_absent` too where it is none. */
uint64_t reply_number_or(const struct ladder_reply *reply, const char *key, uint64_t if_absent);

enum status answer_status(const struct answer *answer);

/* Splits "key=value". */
static inline struct text pair_key(struct text *pair)
{
	struct text key = *pair;
	text_cut(pair, '=', &key);
	return key;
}

enum listing {
	WORD_UNLISTED,
	WORD_LISTED, /* but uncommon or hidden; also where the question fails */
	WORD_COMMON,
};

/* A side question. */
enum listing ask_about_word(const struct answer *answer, const char *word);

#define UNKNOWN UINT64_MAX

/* A side question: the steps over all listed words, hidden ones included, or UNKNOWN. */
uint64_t ask_distance(const struct answer *answer, const char *from, const char *to);
/* Another: a key of the reply to `question`, or UNKNOWN. */
uint64_t ask_number(const struct answer *answer, struct question question, const char *key);
/* Another: the canonical form. False if it is no word. */
bool ask_spelling(const struct answer *answer, const char *word, struct row_ends *spelled);

/* What takes more than one question: --batch and --play. */

/* Each line of standard input adds its words to `common`. Returns the worst status. */
enum status batch_run(struct connection *connection, const struct question *common);

/* The question has the two ends, or else the settings of a puzzle. Returns STATUS_ANSWERED if the
 * player solves it. */
enum status play(struct connection *connection, struct question *question);

/* Reads a player's moves: with line editing on a terminal, and plainly from a pipe. */

struct typed {
	char string[WORD_MAX_BYTES + 2]; /* without blanks around it; of a long line, the start */
};

/* Shows the ladder so far and its goal. False at the end of input. */
bool prompt_read(struct text ladder, const char *goal, struct typed *entry);

#endif
