/* What the verbs that take `begin end` share. */
#ifndef COMMAND_ENDS_H
#define COMMAND_ENDS_H

#include "call.h"
#include "ladder/engine/ladder_dag.h"

#define ORDER_USAGE " [order=best|bytes]"
#define ENDS_USAGE "begin end [dict] [end=listed|any] [avoid=w,w] [only=common]"

/* A request's ends and filters, and its shortest ladders. Zeroed at first, then reused. It points
 * into itself, so it must not move. */
struct ends {
	struct word words[2];
	struct id_list avoided;
	struct id_list uncommon; /* noted for the header */
	struct query query;
	struct ladder_dag dag;
};

/* Fills in the query. */
bool ends_read(struct ends *ends, const struct call *call);

/* Returns why there can be no ladder, where that needs no search; else NULL. */
const char *ends_obstacle(const struct ends *ends, const struct call *call);

void ends_write_unlisted(const struct ends *ends, struct buffer *header);

/* Writes LADDER's keys for no ladder. `obstacle` is NULL where the ends are not connected. */
bool ends_write_no_ladder(const struct ends *ends, const struct call *call, const char *obstacle);

/* Appends a line: begin, the `between` words, and the end unless that is begin. */
void ends_write_row(const struct ends *ends, const struct graph *graph, struct id_span between,
                    struct buffer *out);

/* Reads the ends, finds the DAG, and writes the header that describes it. */
bool ends_find_ladders(struct ends *ends, const struct call *call);

/* The key `uncommon` names the uncommon words that were noted, from this many rows of a page. */
enum { UNCOMMON_ROWS = 100 };
bool ends_note_word(struct ends *ends, const struct call *call, word_id word);
bool ends_write_uncommon(struct ends *ends, const struct call *call);

/* Notes both ends and the words between. */
bool ends_note_row(struct ends *ends, const struct call *call, struct id_span between);

size_t ends_bytes(const struct ends *ends);
void ends_free(struct ends *ends);

#endif
