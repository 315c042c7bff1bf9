#include "request.h"

#include "ladder/base/utf8.h"
#include "verb.h"

static bool check_encoding(struct text line, struct error *error)
{
	/* Decoding plain ASCII too would add 6% to a query's instructions. */
	size_t at = 0;
	while (at < line.size && line.data[at] >= ' ' && line.data[at] <= '~')
		at++;
	for (size_t size; at < line.size; at += size) {
		int32_t point;
		size = utf8_decode(text_skip(line, at), &point);
		if (size == 0)
			return error_set(error, ERROR_BAD_REQUEST, "invalid UTF-8 at byte %zu",
			                 at + 1);
		if (point != '\t' && utf8_is_control(point))
			return error_set(error, ERROR_BAD_REQUEST,
			                 "a control character at byte %zu", at + 1);
	}
	return true;
}

/* Cuts the next token off `rest`. Once the encoding is checked, spaces and tabs are the only bytes
 * up to ' '. text_token would add 9% to a query's instructions. */
static inline bool next_token(struct text *rest, struct text *token)
{
	const char *at = rest->data;
	const char *const end = at + rest->size;
	while (at < end && (uint8_t)*at <= ' ')
		at++;
	token->data = at;
	while (at < end && (uint8_t)*at > ' ')
		at++;
	token->size = (size_t)(at - token->data);
	*rest = (struct text){at, (size_t)(end - at)};
	return token->size > 0;
}

static bool refuse_usage(const struct command *command, struct error *error)
{
	return error_set(error, ERROR_BAD_REQUEST, "usage: %s%s%s", command->verb,
	                 *command->usage ? " " : "", command->usage);
}

bool request_parse(struct request *request, struct text line, struct error *error)
{
	request->command = NULL;
	request->argument_count = 0;
	request->options.given = 0;
	if (text_ends(line, "\r"))
		line.size--;
	if (line.size > REQUEST_MAX_BYTES)
		return error_set(error, ERROR_TOO_LONG, "a request has at most %d bytes%s",
		                 REQUEST_MAX_BYTES,
		                 memmem(line.data, line.size, "words=", strlen("words="))
		                         ? "; ladderctl -f takes a list of any length"
		                         : "");
	if (!check_encoding(line, error))
		return false;

	struct text token;
	if (!next_token(&line, &token))
		return true;
	const struct command *command = request->command = command_find(token, error);
	if (!command)
		return false;

	const size_t most_arguments =
		command->extra == EXTRA_NONE ? command->words : command->words + 1;
	while (next_token(&line, &token)) {
		if (text_has(token, '=')) {
			if (!option_parse(&request->options, token, command->options, command->verb,
			                  error))
				return false;
		} else if (request->argument_count < most_arguments) {
			request->arguments[request->argument_count++] = token;
		} else {
			return refuse_usage(command, error);
		}
	}
	if (request->argument_count < command->words)
		return refuse_usage(command, error);
	if (request->argument_count > command->words &&
	    option_given(&request->options, OPTION_WORDS))
		return error_set(error, ERROR_BAD_REQUEST,
		                 "words= takes the place of a dictionary, so name none");
	if (!command->check_options)
		return true;
	return command->check_options(&request->options, error);
}
