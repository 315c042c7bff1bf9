/* Finds a graph's edges, as groups of words that are all one move from each other. */
#ifndef ENGINE_INDEX_GROUPS_H
#define ENGINE_INDEX_GROUPS_H

#include "ladder/engine/graph.h"

/* Appends each group as its size and then its members. No pair of words is in two groups.
 * It first renumbers the words, and also fills in the graph's `letters` and `has_length`. */
bool groups_find(struct graph *graph, struct id_list *groups);

/* Takes the next group off `rest`. */
static inline bool groups_next(struct id_span *rest, struct id_span *group)
{
	if (rest->count == 0)
		return false;
	*group = (struct id_span){rest->ids + 1, rest->ids[0]};
	rest->ids += 1 + group->count;
	rest->count -= 1 + group->count;
	return true;
}

#endif
