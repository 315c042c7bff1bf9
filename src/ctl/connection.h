/* The connection to whatever answers. */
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

#endif
