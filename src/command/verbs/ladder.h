/* What LADDER, GRAPH and HINT share. */
#ifndef COMMAND_VERBS_LADDER_H
#define COMMAND_VERBS_LADDER_H

#include "command/call.h"

#define LADDER_USAGE                                                                               \
	"begin end [dict] [end=listed|any] [avoid=w,w] [only=common] [limit=N] [offset=N]"

/* Finds the request's dag in the reply, and writes the header that describes them. */
bool ladder_find_dag(const struct call *call);

#endif
