/* A request's own list of words. */
#ifndef COMMAND_OWN_LIST_H
#define COMMAND_OWN_LIST_H

#include "call.h"

/* For words=: sets the call's dictionary and graph. The reply owns that graph. */
bool own_list_open(struct call *call);

#endif
