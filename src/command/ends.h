/* What the verbs that take `begin end` share. */
#ifndef COMMAND_ENDS_H
#define COMMAND_ENDS_H

#include "call.h"
#include "ladder/engine/ladder_dag.h"

#define ENDS_USAGE "begin end [dict] [end=listed|any] [avoid=w,w] [only=common]"

/* A request's ends and filters, and its shortest ladders. Zeroed at first, then reused. It points
 * into itself, so it must not move. */
struct ends {
	struct word words[2];
	struct id_list avoided;
	struct query query;
	struct ladder_dag dag;
};

/* Fills in the query. */
bool ends_read(struct ends *ends, const struct call *call);

/* Returns why there can be no ladder, where that needs no search; else NULL. */
const char *ends_obstacle(const struct ends *ends, const struct call *call);

void ends_write_unlisted(const struct ends *ends, struct buffer *header);

/* Reads the ends, finds the DAG, and writes the header that describes it. */
bool ends_find_ladders(struct ends *ends, const struct call *call);

size_t ends_bytes(const struct ends *ends);
void ends_free(struct ends *ends);

#endif
