/* With -f, a thread does the daemon's work, by running the same commands on the user's list. The
 * rest of ladderctl cannot tell the two apart. */
#ifndef CTL_LOCAL_H
#define CTL_LOCAL_H

#include "options.h"

struct local;

/* Loads the lists that the options name. Returns NULL if that fails. */
struct local *local_load(const struct options *options, struct error *error);
/* Starts the thread on a new connection, and puts the caller's end in `*fd`. Close any earlier
 * connection first; whatever was being worked out for it is given up. */
bool local_connect(struct local *local, int *fd, struct error *error);
/* Ends the thread and frees everything. Close the connection first. `local` may be NULL. */
void local_stop(struct local *local);

#endif
