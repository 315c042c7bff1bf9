#include "request.h"

#include "command/verbs/table.h"
#include "ladder/base/utf8.h"
#include "ladder/engine/distance_table.h"

static bool is_printable_ascii(uint64_t block)
{
	const uint64_t ones = UINT64_MAX / UINT8_MAX;
	return ((block | (block + ones) | (block - ' ' * ones)) & 0x80 * ones) == 0;
}

static bool check_encoding(struct text line, struct error *error)
{
	for (size_t at = 0; at < line.size;) {
		if (line.size >= sizeof(uint64_t)) {
			/* The last block overlaps the one before. */
			const size_t from = at < line.size - sizeof(uint64_t)
			                            ? at
			                            : line.size - sizeof(uint64_t);
			if (is_printable_ascii(text_block(line.data + from))) {
				at = from + sizeof(uint64_t);
				continue;
			}
		}
		int32_t point;

		const size_t size = utf8_decode(text_skip(line, at), &point);
		if (size == 0)
			return error_set(error, ERROR_BAD_REQUEST, "invalid UTF-8 at byte %zu",
			                 at + 1);
		if (point != '\t' && utf8_is_control(point))
			return error_set(error, ERROR_BAD_REQUEST,
			                 "a control character at byte %zu", at + 1);
		at += size;
	}
	return true;
}

/* Once the encoding is checked, only spaces and tabs are this low. */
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

/* A guess, with no checks: that the third token is a canonical end, and any fourth a dictionary. */
void command_anticipate(const struct catalog *catalog, struct text pending)
{
	struct text line = text_head(pending, text_find(pending, '\n'));
	struct text tokens[4];
	size_t count = 0;
	while (count < COUNT_OF(tokens) && next_token(&line, &tokens[count]))
		count++;
	const struct dictionary *dictionary = count == 4 && !text_has(tokens[3], '=')
	                                              ? catalog_find(catalog, tokens[3])
	                                              : catalog->default_dictionary;
	if (count >= 3 && dictionary)
		distance_table_prefetch(
			dictionary->graph,
			word_table_find(&dictionary->graph->lexicon.words, tokens[2]));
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
		return error_set(error, ERROR_TOO_LONG, "a request has at most %d bytes",
		                 REQUEST_MAX_BYTES);
	if (!check_encoding(line, error))
		return false;

	struct text token;
	if (!next_token(&line, &token))
		return true;
	const struct command *command = request->command = command_find(token, error);
	if (!command)
		return false;
	const bool has_options = text_has(line, '=');
	while (next_token(&line, &token)) {
		if (has_options && text_has(token, '=')) {
			if (!option_parse(&request->options, token, command->options, command->verb,
			                  error))
				return false;
		} else if (request->argument_count <
		           command->words + (command->extra != EXTRA_NONE)) {
			request->arguments[request->argument_count++] = token;
		} else {
			return refuse_usage(command, error);
		}
	}
	if (request->argument_count < command->words ||
	    (command->required_options & ~request->options.given) != 0)
		return refuse_usage(command, error);
	if (request->argument_count > command->words &&
	    option_given(&request->options, OPTION_WORDS))
		return error_set(error, ERROR_BAD_REQUEST,
		                 "words= takes the place of a dictionary, so name none");
	return !command->check_options || command->check_options(&request->options, error);
}
