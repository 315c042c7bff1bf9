/* --batch: a question for each line of standard input. */
#ifndef CTL_BATCH_H
#define CTL_BATCH_H

#include "connection.h"
#include "question.h"
#include "status.h"

/* Each line of standard input adds its words to `common`. Returns the worst status. */
enum status batch_run(struct connection *connection, const struct question *common);

#endif
