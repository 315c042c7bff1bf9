/* The words of --check, as people write them down. */
#ifndef CTL_ATTEMPT_H
#define CTL_ATTEMPT_H

#include "connection.h"
#include "question.h"

/* Makes the command line's words the question's one argument, which is kept in `joined`. It may ask
 * side questions. False when out of memory. */
bool attempt_join(struct connection *connection, struct question *question, struct buffer *joined);

#endif
