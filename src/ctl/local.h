/* -f: a thread that stands in for the daemon, running the same commands on the user's list. The
 * rest of ladderctl cannot tell the two apart. */
#ifndef CTL_LOCAL_H
#define CTL_LOCAL_H

#include "options.h"

struct local;

/* Loads the list. `*fd` becomes the caller's end of a connection. */
struct local *local_start(const struct options *options, int *fd, struct error *error);

/* Gives up whatever was being worked out, and makes a new connection. Close the old one first. */
bool local_restart(struct local *local, int *fd, struct error *error);

/* Close the connection first. Accepts NULL. */
void local_stop(struct local *local);

#endif
