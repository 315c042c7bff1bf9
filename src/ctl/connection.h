/* A connection leads to whatever answers: the daemon, or the thread of -f. */
#ifndef CTL_CONNECTION_H
#define CTL_CONNECTION_H

#include "options.h"
#include "question.h"
#include "status.h"

struct connection {
	const struct options *options;
	struct ladder_client *client;
	struct local *local;
};

/* Connects to the daemon, or loads the lists of -f. A failure has been explained to the user. Close
 * the connection whatever the outcome. */
enum status connection_open(struct connection *connection, const struct options *options);
void connection_close(struct connection *connection);

/* Replaces the connection with a new one, and leaves any open question unanswered. */
enum status connection_reopen(struct connection *connection);

/* Connects again after a failed read, if a restart of the daemon closed the connection. Queued
 * requests are lost. Returns false if there is no new connection. */
bool connection_reconnect(struct connection *connection);

/* Tells the user why a read failed, according to errno. Returns STATUS_UNREACHABLE. */
enum status connection_failure(const struct connection *connection);

/* Sends one question and reads the reply's header, which lasts until the next question. */
enum status connection_ask(struct connection *connection, const struct question *question,
                           struct ladder_reply *reply);

/* Does what connection_ask does, but prints nothing, as suits a side question. Returns false for
 * any failure or error reply. */
bool connection_try(struct connection *connection, const struct question *question,
                    struct ladder_reply *reply);

#endif
