/* A request line, taken apart. */
#ifndef COMMAND_REQUEST_H
#define COMMAND_REQUEST_H

#include "call.h"

enum { REQUEST_MAX_ARGUMENTS = 3 };

struct request {
	const struct command *command;
	struct text arguments[REQUEST_MAX_ARGUMENTS];
	size_t argument_count;
	struct option_values options;
};

/* Checks everything that needs no dictionary. A blank line leaves `command` NULL. */
bool request_parse(struct request *request, struct text line, struct error *error);

/* Returns NULL, with the error set, for an unknown verb. */
const struct command *command_find(struct text verb, struct error *error);

/* For words=: sets the call's dictionary and graph. The reply owns that graph. */
bool own_list_open(struct call *call);

#endif
