/* What takes more than one question: --batch and --play. */
#ifndef CTL_MODES_H
#define CTL_MODES_H

#include "connection.h"

/* Each line of standard input adds its words to `common`. Returns the worst status. */
enum status batch_run(struct connection *connection, const struct question *common);

/* The question has the two ends, or else the settings of a puzzle. Returns STATUS_ANSWERED if the
 * player solves it. */
enum status play(struct connection *connection, struct question *question);

#endif
