/* Finds a graph's components and renumbers its words by them. */
#ifndef ENGINE_INDEX_COMPONENTS_H
#define ENGINE_INDEX_COMPONENTS_H

#include "ladder/engine/graph.h"

/* Reorders the words and tiers, rewrites the ids in `groups`, and fills in the component fields. */
bool components_arrange(struct graph *graph, struct id_list *groups);

#endif
