/* What the stages of a graph's build hand on. They know words by ordinal until the components, and
 * so the ids, are found. */
#ifndef ENGINE_INDEX_BUILD_H
#define ENGINE_INDEX_BUILD_H

#include "ladder/base/parallel.h"
#include "ladder/engine/graph.h"
#include "links.h"

struct build {
	struct graph *graph;
	const struct lexicon_draft *draft;

	size_t lengths;                           /* as in the draft */
	struct links links[WORD_MAX_LETTERS + 1]; /* of ordinals, by the longer word's length */
	word_id *ids;                             /* by ordinal */
};

/* The stages, in their order. Each is false when out of memory. */

/* Fills `links`, for the lengths that it takes. */
bool groups_find(void *build, struct jobs *lengths);

/* Joins one length's links, with `ids` as scratch. Where no move changes length, groups_find does
 * so while they are in the cache. */
void components_join(struct build *build, size_t length);

/* Fills `ids`, and the graph's components. */
bool components_arrange(struct build *build);

/* Fills the graph's edges and cliques, and spoils the links. */
bool edges_store(struct build *build);

/* Finds the letters that the words use. Free the alphabet whatever the outcome. */
bool alphabet_collect(struct alphabet *alphabet, const struct length_buckets *words);
void alphabet_free(struct alphabet *alphabet);

#endif
