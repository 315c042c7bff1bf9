/* What the stages of a graph's build hand on. They know words by rank until the components, and so
 * the ids, are found. */
#ifndef ENGINE_INDEX_LAYOUT_H
#define ENGINE_INDEX_LAYOUT_H

#include "ladder/base/parallel.h"
#include "ladder/engine/graph.h"
#include "links.h"

enum { LENGTHS = WORD_MAX_LETTERS + 1 };

struct layout {
	struct graph *graph;
	const struct lexicon_draft *draft;

	struct links links[LENGTHS]; /* of ranks, by the longer word's length */
	word_id *ids;                /* by rank */
};

/* The stages, in their order. Each is false when out of memory. */

/* Fills `links`, for the lengths that it takes. */
bool groups_find(void *layout, struct jobs *lengths);

/* Joins one length's links, with `ids` as scratch. Where no move changes length, groups_find does
 * so while they are in the cache. */
void components_join(struct layout *layout, size_t length);

/* Fills `ids`, and the graph's components. */
bool components_arrange(struct layout *layout);

/* Fills the graph's edges and cliques, and spoils the links. */
bool edges_store(struct layout *layout);

#endif
