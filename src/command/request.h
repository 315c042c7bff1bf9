/* This takes a request line apart. */
#ifndef COMMAND_REQUEST_H
#define COMMAND_REQUEST_H

#include "verb.h"

enum { REQUEST_MAX_ARGUMENTS = 3 };

struct request {
	const struct command *command;
	struct text arguments[REQUEST_MAX_ARGUMENTS];
	size_t argument_count;
	struct option_values options;
};

/* Parses a line, and checks everything that needs no dictionary. A blank line leaves `command`
 * NULL. */
bool request_parse(struct request *request, struct text line, struct error *error);

#endif
