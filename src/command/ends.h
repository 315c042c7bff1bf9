/* The verbs that take `begin end` share these steps. */
#ifndef COMMAND_ENDS_H
#define COMMAND_ENDS_H

#include "call.h"

#define OWN_LIST_USAGE " [words=w,w]"
#define ORDER_USAGE " [order=best|bytes]"
#define ENDS_USAGE "begin end [dict] [end=listed|any] [avoid=w,w] [only=common]"

/* Fills in the rows' query. */
bool ends_read(const struct call *call);
/* Returns why there can be no ladder, if that is known without a search, and else NULL. */
const char *ends_obstacle(const struct call *call);
void ends_write_unlisted(const struct call *call);
/* Writes LADDER's keys for no ladder. `obstacle` is NULL where the ends are not connected. */
bool ends_write_no_ladder(const struct call *call, const char *obstacle);

/* Reads the ends, finds the DAG, and writes the header that describes it. */
bool ends_find_ladders(const struct call *call);

/* The header's key `uncommon` names the uncommon words in this many rows of a page. */
enum { UNCOMMON_ROWS = 100 };
/* Keeps a word for ends_write_uncommon, if it is uncommon. */
bool ends_collect_uncommon(const struct call *call, word_id word);
bool ends_write_uncommon(const struct call *call);
/* Collects and writes the uncommon words of the rows of `between_cursor`. */
bool ends_name_uncommon(const struct call *call);

#endif
