#include "request.h"

#include "ladder/base/utf8.h"
#include "ladder/engine/distance_table.h"
#include "ladder/engine/puzzle.h"

static bool parse_limit(struct request *request, struct text value)
{
	return text_to_u64(value, &request->limit);
}

static bool parse_offset(struct request *request, struct text value)
{
	return text_to_u64(value, &request->offset);
}

static bool parse_end(struct request *request, struct text value)
{
	request->any_end = text_is(value, "any");
	return request->any_end || text_is(value, "listed");
}

static bool parse_avoid(struct request *request, struct text value)
{
	request->avoid = value;
	return !text_starts(value, ",") && !text_ends(value, ",") &&
	       !memmem(value.data, value.size, ",,", 2);
}

static bool parse_only(struct request *request, struct text value)
{
	(void)request;
	return text_is(value, "common");
}

static bool parse_to(struct request *request, struct text value)
{
	request->to = value;
	return true;
}

static bool parse_from(struct request *request, struct text value)
{
	request->from = value;
	return true;
}

static bool parse_steps(struct request *request, struct text value)
{
	return text_to_u64(value, &request->steps) && request->steps > 0;
}

static bool parse_length(struct request *request, struct text value)
{
	return text_to_u64(value, &request->length) && request->length > 0 &&
	       request->length <= WORD_MAX_LETTERS;
}

static bool parse_seed(struct request *request, struct text value)
{
	request->seed = value;
	return true;
}

static bool parse_unique(struct request *request, struct text value)
{
	request->unique = text_is(value, "yes");
	return request->unique || text_is(value, "no");
}

static bool parse_generator(struct request *request, struct text value)
{
	(void)request;
	uint64_t number;
	return text_to_u64(value, &number) && number == PUZZLE_GENERATOR;
}

static const struct option_rule {
	const char *name;
	enum option option;
	const char *expects;
	bool (*parse)(struct request *request, struct text value);
} option_rules[] = {
	{"limit", OPTION_LIMIT, "a number from 0 to 2^64-1", parse_limit},
	{"offset", OPTION_OFFSET, "a number from 0 to 2^64-1", parse_offset},
	{"end", OPTION_END, "listed or any", parse_end},
	{"avoid", OPTION_AVOID, "words with commas between", parse_avoid},
	{"only", OPTION_ONLY, "common", parse_only},
	{"to", OPTION_TO, "a word", parse_to},
	{"from", OPTION_FROM, "a word", parse_from},
	{"steps", OPTION_STEPS, "a number from 1", parse_steps},
	{"length", OPTION_LENGTH, "a number from 1 to 64", parse_length},
	{"seed", OPTION_SEED, "some text", parse_seed},
	{"unique", OPTION_UNIQUE, "yes or no", parse_unique},
	{"generator", OPTION_GENERATOR, "1", parse_generator},
};

static bool parse_option(struct request *request, struct text token, struct error *error)
{
	const struct command *command = request->command;
	const struct text name = text_head(token, text_find(token, '='));
	const struct text value = text_skip(token, name.size + 1);
	for (const struct option_rule *rule = option_rules;
	     rule < option_rules + COUNT_OF(option_rules); rule++) {
		if (!(command->options & rule->option) || !text_is(name, rule->name))
			continue;
		if (request->given & rule->option)
			return error_set(error, ERROR_BAD_REQUEST, "%s= is given twice",
			                 rule->name);
		request->given |= rule->option;
		return (value.size > 0 && rule->parse(request, value)) ||
		       error_set(error, ERROR_BAD_REQUEST, "%s= takes %s, not \"%s\"", rule->name,
		                 rule->expects, excerpt_of(value).string);
	}
	return error_set(error, ERROR_BAD_REQUEST, "%s has no option \"%s\"; see HELP %s",
	                 command->verb, excerpt_of(name).string, command->verb);
}

static bool check_encoding(struct text line, struct error *error)
{
	for (size_t at = 0; at < line.size;) {
		int32_t point = (uint8_t)line.data[at];
		if (point >= ' ' && point <= '~') {
			at++;
			continue;
		}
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
static bool next_token(struct text *rest, struct text *token, bool *is_option)
{
	const char *at = rest->data;
	const char *const end = at + rest->size;
	while (at < end && (uint8_t)*at <= ' ')
		at++;
	token->data = at;
	bool has_equals = false;
	for (; at < end && (uint8_t)*at > ' '; at++)
		has_equals |= *at == '=';
	token->size = (size_t)(at - token->data);
	*is_option = has_equals;
	*rest = (struct text){at, (size_t)(end - at)};
	return token->size > 0;
}

/* A guess, with no checks: that the third token is a canonical end, and any fourth a dictionary. */
void command_anticipate(const struct catalog *catalog, struct text pending)
{
	struct text line = text_head(pending, text_find(pending, '\n'));
	struct text tokens[4];
	bool is_option;
	size_t count = 0;
	while (count < COUNT_OF(tokens) && next_token(&line, &tokens[count], &is_option) &&
	       !is_option)
		count++;
	const struct dictionary *dictionary =
		count == 4 ? catalog_find(catalog, tokens[3]) : catalog->default_dictionary;
	if (count >= 3 && dictionary)
		distance_table_prefetch(dictionary->graph,
		                        word_set_find(&dictionary->graph->words, tokens[2]));
}

static bool refuse_usage(const struct command *command, struct error *error)
{
	return error_set(error, ERROR_BAD_REQUEST, "usage: %s%s%s", command->verb,
	                 *command->usage ? " " : "", command->usage);
}

bool request_parse(struct request *request, struct text line, struct error *error)
{
	*request = (struct request){.limit = UINT64_MAX};
	if (text_ends(line, "\r"))
		line.size--;
	if (line.size > REQUEST_MAX_BYTES)
		return error_set(error, ERROR_TOO_LONG, "a request has at most %d bytes",
		                 REQUEST_MAX_BYTES);
	if (!check_encoding(line, error))
		return false;

	struct text token;
	bool is_option;
	if (!next_token(&line, &token, &is_option))
		return true;
	const struct command *command = request->command = command_find(token, error);
	if (!command)
		return false;
	while (next_token(&line, &token, &is_option)) {
		if (is_option) {
			if (!parse_option(request, token, error))
				return false;
		} else if (request->argument_count <
		           command->words + (command->extra != EXTRA_NONE)) {
			request->arguments[request->argument_count++] = token;
		} else {
			return refuse_usage(command, error);
		}
	}
	return (request->argument_count >= command->words &&
	        (command->required_options & ~request->given) == 0) ||
	       refuse_usage(command, error);
}
