#include "connection.h"

#include "ladder/base/process.h"
#include "local.h"
#include "options.h"
#include "question.h"
#include "status.h"

#include <errno.h>
#include <stdio.h>
#include <stdlib.h>
#include <unistd.h>

/* Returns true if a daemon's lock file is there without its socket. */
static bool was_removed(const char *socket)
{
	char lock[LADDER_PATH_SIZE + sizeof ".lock"];
	snprintf(lock, sizeof lock, "%s.lock", socket);
	return *socket != '\0' && access(lock, F_OK) == 0 && access(socket, F_OK) != 0;
}

static enum status explain_no_daemon(const struct options *options)
{
	const char *cause = strerror(errno);
	const char *named = options->socket ? options->socket : getenv("LADDERD_SOCKET");
	const bool is_named = named && (options->socket || *named != '\0');
	char own[LADDER_PATH_SIZE] = "";
	if (errno == EACCES) {
		complain("this user may not connect to %s: %s",
		         is_named ? named : LADDER_SYSTEM_SOCKET, cause);
		return STATUS_UNREACHABLE;
	}
	if (is_named)
		complain("no daemon at %s: %s", named,
		         socket_path_is_address(named) ? "this must be a file's path" : cause);
	else if (ladder_user_socket(own) == 0)
		complain("no daemon at %s or %s: %s", own, LADDER_SYSTEM_SOCKET, cause);
	else
		complain("no daemon at %s: %s (%s was not tried: %s)", LADDER_SYSTEM_SOCKET, cause,
		         own, strerror(errno));
	if (is_named ? was_removed(named) : was_removed(own) || was_removed(LADDER_SYSTEM_SOCKET))
		complain("the socket was removed; if its ladderd still runs, SIGHUP has it make "
		         "another");
	else
		complain(
			"start one with \"ladderd &\" or \"systemctl start ladderd.socket\", or do "
			"without: ladderctl -f LIST BEGIN END");
	return STATUS_UNREACHABLE;
}

enum status connection_reopen(struct connection *connection)
{
	const struct options *options = connection->options;
	ladder_close(connection->client);
	connection->client = NULL;

	if (!options_use_file(options)) {
		connection->client = ladder_connect(options->socket, options->timeout_ms);
		if (connection->client)
			return STATUS_ANSWERED;
		if (errno == ETIMEDOUT)
			return connection_failure(connection);
		return explain_no_daemon(options);
	}
	struct error error;
	int fd;
	if (!connection->local)
		connection->local = local_load(options, &error);
	if (!connection->local || !local_connect(connection->local, &fd, &error)) {
		complain("%s", error.text);
		return STATUS_REFUSED;
	}
	connection->client = ladder_adopt(fd, options->timeout_ms);
	if (!connection->client)
		return connection_failure(connection);
	return STATUS_ANSWERED;
}

enum status connection_open(struct connection *connection, const struct options *options)
{
	*connection = (struct connection){.options = options};
	return connection_reopen(connection);
}

void connection_close(struct connection *connection)
{
	ladder_close(connection->client);
	local_stop(connection->local);
}

bool connection_reconnect(struct connection *connection)
{
	if (connection->local || errno != ECONNRESET)
		return false;
	struct ladder_client *client =
		ladder_connect(connection->options->socket, connection->options->timeout_ms);
	if (!client) {
		if (errno != ETIMEDOUT)
			errno = ECONNRESET;
		return false;
	}
	ladder_close(connection->client);
	connection->client = client;
	return true;
}

enum status connection_failure(const struct connection *connection)
{
	if (errno == ETIMEDOUT)
		complain("the daemon did not answer in time: no reply within %g seconds",
		         (connection->options->timeout_ms - 1) / 1000.0);
	else if (errno == ECONNRESET)
		complain("the reply was cut short: the connection closed");
	else if (errno == EMSGSIZE)
		complain("a line of the reply is over the limit of 32 MiB");
	else
		complain("cannot read the reply: %s", strerror(errno));
	return STATUS_UNREACHABLE;
}

/* Sends the question and reads the reply's header. It tries once more if a restart closed the
 * connection. The error is set only for STATUS_REFUSED. */
static enum status exchange(struct connection *connection, const struct question *question,
                            struct ladder_reply *reply, struct error *error)
{
	for (bool is_retry = false;; is_retry = true) {
		if (!question_send(question, connection->client, error))
			return STATUS_REFUSED;
		if (ladder_receive(connection->client, reply) == 0)
			return STATUS_ANSWERED;
		if (is_retry)
			return STATUS_UNREACHABLE;
		if (!connection_reconnect(connection))
			return STATUS_UNREACHABLE;
	}
}

enum status connection_ask(struct connection *connection, const struct question *question,
                           struct ladder_reply *reply)
{
	struct error error;
	const enum status status = exchange(connection, question, reply, &error);
	if (status == STATUS_REFUSED)
		complain("%s", error.text);
	if (status == STATUS_UNREACHABLE)
		connection_failure(connection);
	return status;
}

bool connection_try(struct connection *connection, const struct question *question,
                    struct ladder_reply *reply)
{
	struct error error;
	const enum status status = exchange(connection, question, reply, &error);
	return status == STATUS_ANSWERED && !reply->error;
}
