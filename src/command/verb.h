/* Each verb declares a `struct command`, and verbs/table.c lists them. */
#ifndef COMMAND_VERB_H
#define COMMAND_VERB_H

#include "call.h"

/* This says what a verb's last, optional argument names. */
enum extra {
	EXTRA_NONE,
	EXTRA_DICTIONARY,
	EXTRA_VERB,
};

struct command {
	const char *verb;
	const char *alias;
	const char *usage;
	const char *summary;
	size_t words; /* This many arguments are required. */
	enum extra extra;
	unsigned options;

	/* The cursor is NULL if there are no rows, or if `run` chooses one. */
	const struct cursor *cursor;
	bool shares_work; /* The result of the slow part is kept with the dictionary. */
	enum outcome outcome;
	/* Refuses options that do not go together. It may be NULL. */
	bool (*check_options)(const struct option_values *options, struct error *error);
	/* Answers the request. On failure it sets the error, unless memory or the budget ran
	 * out. */
	bool (*run)(const struct call *call);
};

/* Returns a verb's command, or NULL with the error set if the verb is unknown. */
const struct command *command_find(struct text verb, struct error *error);

#endif
