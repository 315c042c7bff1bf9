/* -f: a thread that does the daemon's work, running the same commands on the user's list. The
 * rest of ladderctl cannot tell the two apart. */
#ifndef CTL_LOCAL_H
#define CTL_LOCAL_H

#include "options.h"

struct local;

/* Returns NULL if the list cannot be loaded. */
struct local *local_load(const struct options *options, struct error *error);
/* Gives up whatever was being worked out; close that connection first. `*fd` becomes the caller's
 * end of a new one. */
bool local_connect(struct local *local, int *fd, struct error *error);
/* Close the connection first. Accepts NULL. */
void local_stop(struct local *local);

#endif
