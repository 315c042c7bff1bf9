/* This file reads the words of --check, as people write them down. */
#ifndef CTL_ATTEMPT_H
#define CTL_ATTEMPT_H

#include "connection.h"
#include "question.h"

/* Joins the command line's words into the question's one argument, which is kept in `joined`. It
 * may ask side questions. Returns false when out of memory. */
bool attempt_join(struct connection *connection, struct question *question, struct buffer *joined);

#endif
