/* --batch asks a question for each line of standard input. */
#ifndef CTL_BATCH_H
#define CTL_BATCH_H

#include "connection.h"
#include "question.h"
#include "status.h"

/* Answers each line of standard input, as the question `common` with that line's words. Returns the
 * worst status. */
enum status batch_run(struct connection *connection, const struct question *common);

#endif
