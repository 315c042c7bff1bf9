/* The command table, and the requests that it describes. */
#ifndef COMMAND_REQUEST_H
#define COMMAND_REQUEST_H

#include "ladder/command/command.h"

enum option {
	OPTION_LIMIT = 1 << 0,
	OPTION_OFFSET = 1 << 1,
	OPTION_END = 1 << 2,
	OPTION_AVOID = 1 << 3,
	OPTION_ONLY = 1 << 4,
	OPTION_TO = 1 << 5,
	OPTION_FROM = 1 << 6,
	OPTION_STEPS = 1 << 7,
	OPTION_LENGTH = 1 << 8,
	OPTION_SEED = 1 << 9,
	OPTION_UNIQUE = 1 << 10,
	OPTION_GENERATOR = 1 << 11,

	OPTIONS_PAGING = OPTION_LIMIT | OPTION_OFFSET,
	OPTIONS_LADDER = OPTIONS_PAGING | OPTION_END | OPTION_AVOID | OPTION_ONLY,
};

/* What a last, optional argument names. */
enum extra {
	EXTRA_NONE,
	EXTRA_DICTIONARY,
	EXTRA_VERB,
};

enum { REQUEST_MAX_ARGUMENTS = 3 };

struct request {
	const struct command *command;
	struct text arguments[REQUEST_MAX_ARGUMENTS];
	size_t argument_count;

	unsigned given; /* options */
	uint64_t limit;
	uint64_t offset;
	uint64_t steps;
	uint64_t length;
	bool any_end;
	bool unique;
	struct text avoid, to, from, seed;
};

/* A request being answered. */
struct call {
	const struct context *context;
	const struct request *request;
	const struct dictionary *dictionary; /* where the command takes one; so too the next two */
	const struct graph *graph;
	struct workspace *space;
	struct reply *reply;
	struct error *error;
};

struct command {
	const char *verb;
	const char *alias;
	const char *usage;
	const char *summary;
	size_t words; /* required arguments */
	enum extra extra;
	unsigned options;
	unsigned required_options;
	bool is_analysis;
	enum outcome outcome;
	/* On failure it sets the error, unless memory or budget ran out. */
	bool (*run)(const struct call *call);
};

extern const struct command command_ladder, command_graph, command_hint, command_neighbours,
	command_distances, command_check, command_puzzle, command_info, command_ping, command_dicts,
	command_stats, command_reload, command_help, command_quit;

/* Ends in NULL. */
extern const struct command *const commands[];

const struct command *command_find(struct text verb, struct error *error);

/* Checks everything that needs no dictionary. A blank line leaves `command` NULL. */
bool request_parse(struct request *request, struct text line, struct error *error);

#endif
