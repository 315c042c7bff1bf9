/* What a verb declares, and the table of them. */
#ifndef COMMAND_VERB_H
#define COMMAND_VERB_H

#include "call.h"

/* What a last, optional argument names. */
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
	size_t words; /* required arguments */
	enum extra extra;
	unsigned options;

	const struct cursor *cursor; /* NULL if there are no rows, or `run` chooses */
	bool shares_work;            /* its slow part is kept with the dictionary */
	enum outcome outcome;
	/* Refuses options that do not go together. May be NULL. */
	bool (*check_options)(const struct option_values *options, struct error *error);
	/* On failure it sets the error, unless memory or the budget ran out. */
	bool (*run)(const struct call *call);
};

/* Returns NULL, with the error set, for an unknown verb. */
const struct command *command_find(struct text verb, struct error *error);

#endif
