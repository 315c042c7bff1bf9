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

enum status link_open(struct link *link, struct options *options)
{
	*link = (struct link){.options = options};
	if (!options_use_file(options)) {
		link->client = ladder_connect(options->socket, options->timeout_ms);
		return link->client ? STATUS_ANSWERED : explain_no_daemon(options);
	}
	struct error error;
	int fd;
	link->local = local_start(options, &fd, &error);
	if (!link->local) {
		complain("%s", error.text);
		return STATUS_REFUSED;
	}
	link->client = ladder_adopt(fd, options->timeout_ms);
	return link->client ? STATUS_ANSWERED : link_failure(link);
}

void link_close(struct link *link)
{
	ladder_close(link->client);
	local_stop(link->local);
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

bool link_send(struct link *link, const struct question *question, struct error *error)
{
	const char *settings[SETTING_COUNT + 1] = {NULL};
	size_t count = 0;
	for (size_t i = 0; i < SETTING_COUNT; i++)
		if (link->options->settings[i])
			settings[count++] = link->options->settings[i];
	if (ladder_send(link->client, operations[link->options->operation].verb,
	                question->arguments, settings) == 0)
		return true;
	if (errno != EINVAL)
		return error_no_memory(error);
	return error_set(error, ERROR_BAD_REQUEST,
	                 "a word or value is empty or holds a space or control character, or a "
	                 "word holds \"=\"");
}

bool link_reconnect(struct link *link)
{
	if (link->local || errno != ECONNRESET)
		return false;
	struct ladder_client *client =
		ladder_connect(link->options->socket, link->options->timeout_ms);
	if (!client) {
		errno = ECONNRESET;
		return false;
	}
	ladder_close(link->client);
	link->client = client;
	return true;
}

enum status link_failure(const struct link *link)
{
	if (errno == ETIMEDOUT)
		complain("no reply within %g seconds", (link->options->timeout_ms - 1) / 1000.0);
	else if (errno == ECONNRESET)
		complain("the reply was cut short: the connection closed");
	else
		complain("cannot read the reply: %s", strerror(errno));
	return STATUS_UNREACHABLE;
}

enum status link_ask(struct link *link, const struct question *question, struct ladder_reply *reply)
{
	for (bool is_retry = false;; is_retry = true) {
		struct error error;
		if (!link_send(link, question, &error)) {
			complain("%s", error.text);
			return STATUS_REFUSED;
		}
		if (ladder_receive(link->client, reply) == 0)
			return STATUS_ANSWERED;
		if (is_retry || !link_reconnect(link))
			return link_failure(link);
	}
}
