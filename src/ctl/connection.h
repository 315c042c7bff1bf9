/* The connection to whatever answers, and the questions put over it. */
#ifndef CTL_CONNECTION_H
#define CTL_CONNECTION_H

#include "ladder/client.h"
#include "options.h"
#include "status.h"

struct link {
	struct options *options;
	struct ladder_client *client;
	struct local *local;
};

struct question {
	const char *arguments[4]; /* the words, the dictionary if any, then NULL */
};

/* Each failure has been explained to the user. Close the link whatever the outcome. */
enum status link_open(struct link *link, struct options *options);
void link_close(struct link *link);

/* Checks the number of `words` against the operation. They must outlive the question. */
bool question_make(struct question *question, const struct options *options, char *const *words,
                   size_t count, struct error *error);

/* Queues a question, with the options' settings. */
bool link_send(struct link *link, const struct question *question, struct error *error);

/* After a failed read: replaces a connection that a restart closed. Queued questions are lost. */
bool link_reconnect(struct link *link);

/* Explains a failed read by errno. */
enum status link_failure(const struct link *link);

/* Sends one question and reads the reply's header. */
enum status link_ask(struct link *link, const struct question *question,
                     struct ladder_reply *reply);

#endif
