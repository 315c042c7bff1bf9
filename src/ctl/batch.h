/* --batch: a question on each line of standard input, and an output line for each. */
#ifndef CTL_BATCH_H
#define CTL_BATCH_H

#include "connection.h"

/* Each line adds its words to `common`. Returns the worst status. */
enum status batch_run(struct connection *connection, const struct request *common);

#endif
