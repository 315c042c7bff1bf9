/* The table of verbs. */
#ifndef COMMAND_VERBS_TABLE_H
#define COMMAND_VERBS_TABLE_H

#include "command/call.h"

/* Returns NULL, with the error set, for an unknown verb. */
const struct command *command_find(struct text verb, struct error *error);

#endif
