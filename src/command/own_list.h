/* words=: a dictionary for one request. */
#ifndef COMMAND_OWN_LIST_H
#define COMMAND_OWN_LIST_H

#include "call.h"

#define OWN_LIST_USAGE " [words=w,w]"

/* Sets the call's dictionary and graph. The reply owns that graph. */
bool own_list_open(struct call *call);

#endif
