/* HELP is here too, since it reads the table that it is in. */
#include "command/call.h"
#include "command/verb.h"
#include "ladder/base/utf8.h"

/* Each row stands for a `command_NAME`, which its file defines. HELP lists them in this order. */
/* clang-format off */
#define VERBS(row) \
	row(ladder) row(graph) row(hint) row(neighbours) row(distances) row(check) row(puzzle) \
	row(info) row(ping) row(dicts) row(stats) row(reload) row(help) row(quit) row(easiest) \
	row(compose) row(words) row(edges)
/* clang-format on */

#define DECLARATION(name) extern const struct command command_##name;
#define ADDRESS(name) &command_##name,

VERBS(DECLARATION)

static const struct command *const commands[] = {VERBS(ADDRESS)};

const struct command *command_find(struct text verb, struct error *error)
{
	/* Most requests. This saves 1.6% of their instructions. */
	if (text_is(verb, "LADDER"))
		return &command_ladder;
	for (size_t i = 0; i < COUNT_OF(commands); i++)
		if (text_is_caseless(verb, commands[i]->verb) ||
		    (commands[i]->alias && text_is_caseless(verb, commands[i]->alias)))
			return commands[i];
	(void)error_set(error, ERROR_UNKNOWN_COMMAND, "no command \"%s\"; HELP lists them",
	                excerpt_of(verb).string);
	return NULL;
}

static bool run_help(const struct call *call)
{
	const struct command *only = NULL;
	if (call->argument_count > 0) {
		only = command_find(call->arguments[0], call->error);
		if (!only)
			return false;
	}
	for (size_t i = 0; i < COUNT_OF(commands); i++) {
		const struct command *command = commands[i];
		if (!only || command == only)
			buffer_printf(&call->rows->text, "%s%s%s - %s\n", command->verb,
			              *command->usage ? " " : "", command->usage, command->summary);
	}
	return call_send_text(call);
}

const struct command command_help = {
	.verb = "HELP",
	.usage = "[verb]",
	.summary = "these lines",
	.extra = EXTRA_VERB,
	.cursor = &text_cursor,
	.run = run_help,
};
