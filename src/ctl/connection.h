/* The connection to whatever answers, and the questions put over it. */
#ifndef CTL_CONNECTION_H
#define CTL_CONNECTION_H

#include "ladder/client.h"
#include "options.h"
#include "status.h"

struct connection {
	struct options *options;
	struct ladder_client *client;
	struct local *local;
};

struct question {
	const char *arguments[4]; /* the words, the dictionary if any, then NULL */
};

/* Each failure has been explained to the user. Close the connection whatever the outcome. */
enum status connection_open(struct connection *connection, struct options *options);
void connection_close(struct connection *connection);

/* Checks the number of `words` against the operation. They must outlive the question. */
bool question_make(struct question *question, const struct options *options, char *const *words,
                   size_t count, struct error *error);

/* Queues a question, with the options' settings. */
bool connection_send(struct connection *connection, const struct question *question,
                     struct error *error);

/* After a failed read: replaces a connection that a restart closed. Queued questions are lost. */
bool connection_reconnect(struct connection *connection);

/* Explains a failed read by errno. */
enum status connection_failure(const struct connection *connection);

/* Sends one question and reads the reply's header. */
enum status connection_ask(struct connection *connection, const struct question *question,
                           struct ladder_reply *reply);

#endif
