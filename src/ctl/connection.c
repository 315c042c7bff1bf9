#include "connection.h"

#include "local.h"

#include <errno.h>
#include <stdlib.h>

static enum status explain_no_daemon(const struct options *options)
{
	const char *cause = strerror(errno);
	const char *named = options->socket ? options->socket : getenv("LADDERD_SOCKET");
	char own[LADDER_PATH_SIZE];
	if (named && (options->socket || *named != '\0'))
		complain("no daemon at %s: %s", named, cause);
	else if (ladder_user_socket(own) == 0)
		complain("no daemon at %s or %s: %s", own, LADDER_SYSTEM_SOCKET, cause);
	else
		complain("no daemon at %s: %s (%s was not tried: %s)", LADDER_SYSTEM_SOCKET, cause,
		         own, strerror(errno));
	complain("start one with \"ladderd &\" or \"systemctl start ladderd.socket\", or do "
	         "without: ladderctl -f LIST BEGIN END");
	return STATUS_UNREACHABLE;
}

enum status connection_open(struct connection *connection, struct options *options)
{
	*connection = (struct connection){.options = options};
	if (!options_use_file(options)) {
		connection->client = ladder_connect(options->socket, options->timeout_ms);
		return connection->client ? STATUS_ANSWERED : explain_no_daemon(options);
	}
	struct error error;
	int fd;
	connection->local = local_start(options, &fd, &error);
	if (!connection->local) {
		complain("%s", error.text);
		return STATUS_REFUSED;
	}
	connection->client = ladder_adopt(fd, options->timeout_ms);
	return connection->client ? STATUS_ANSWERED : connection_failure(connection);
}

void connection_close(struct connection *connection)
{
	ladder_close(connection->client);
	local_stop(connection->local);
}

bool question_make(struct question *question, const struct options *options, char *const *words,
                   size_t count, struct error *error)
{
	const struct operation *operation = &operations[options->operation];
	const size_t wanted = operation_words(operation);
	*question = (struct question){0};
	for (size_t i = 0; i < count && i <= wanted; i++)
		question->arguments[i] = words[i];
	if (count < wanted || count > wanted + operation->takes_dictionary)
		return error_set(error, ERROR_BAD_REQUEST, "expected %s", operation->usage);
	if (count > wanted && options_use_file(options))
		return error_set(error, ERROR_BAD_REQUEST,
		                 "with -f there is no dictionary to name, yet \"%s\" follows",
		                 words[wanted]);
	if (count == wanted)
		question->arguments[wanted] = options->dictionary;
	else if (options->dictionary && !(options->toggles & TOGGLE_BATCH) &&
	         strcmp(options->dictionary, words[wanted]) != 0)
		return error_set(error, ERROR_BAD_REQUEST, "two dictionaries: \"%s\" and \"%s\"",
		                 options->dictionary, words[wanted]);
	return true;
}

bool connection_send(struct connection *connection, const struct question *question,
                     struct error *error)
{
	const char *settings[SETTING_COUNT + 1] = {NULL};
	size_t count = 0;
	for (size_t i = 0; i < SETTING_COUNT; i++)
		if (connection->options->settings[i])
			settings[count++] = connection->options->settings[i];
	if (ladder_send(connection->client, operations[connection->options->operation].verb,
	                question->arguments, settings) == 0)
		return true;
	if (errno != EINVAL)
		return error_no_memory(error);
	return error_set(error, ERROR_BAD_REQUEST,
	                 "a word or value is empty or holds a space or control character, or a "
	                 "word holds \"=\"");
}

bool connection_reconnect(struct connection *connection)
{
	if (connection->local || errno != ECONNRESET)
		return false;
	struct ladder_client *client =
		ladder_connect(connection->options->socket, connection->options->timeout_ms);
	if (!client) {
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
		complain("no reply within %g seconds",
		         (connection->options->timeout_ms - 1) / 1000.0);
	else if (errno == ECONNRESET)
		complain("the reply was cut short: the connection closed");
	else
		complain("cannot read the reply: %s", strerror(errno));
	return STATUS_UNREACHABLE;
}

enum status connection_ask(struct connection *connection, const struct question *question,
                           struct ladder_reply *reply)
{
	for (bool is_retry = false;; is_retry = true) {
		struct error error;
		if (!connection_send(connection, question, &error)) {
			complain("%s", error.text);
			return STATUS_REFUSED;
		}
		if (ladder_receive(connection->client, reply) == 0)
			return STATUS_ANSWERED;
		if (is_retry || !connection_reconnect(connection))
			return connection_failure(connection);
	}
}
