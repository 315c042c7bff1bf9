/* A request may bring its own list of words, in words=. */
#ifndef COMMAND_OWN_LIST_H
#define COMMAND_OWN_LIST_H

#include "call.h"

/* Sets the call's dictionary and graph from words=. The reply owns that graph. */
bool own_list_open(struct call *call);

#endif
