/* A workspace is one thread's scratch memory, reused from query to query and from graph to graph.
 *
 * An engine function that takes a workspace returns false when it cannot finish: either the
 * workspace's budget is exhausted, or memory is. */
#ifndef LADDER_ENGINE_WORKSPACE_H
#define LADDER_ENGINE_WORKSPACE_H

#include "ladder/base/budget.h"
#include "ladder/engine/graph.h"

/* A zeroed workspace is ready for workspace_prepare. Only `budget` concerns callers. */
struct workspace {
	struct budget budget;
	const struct graph *graph;

	/* The arrays from `stamps` to `merged` are one block, with room for this many words. */
	size_t capacity;
	/* A search leaves a stamp on each word that it reaches. Stamps only rise, so old ones need
	 * no clearing. */
	uint32_t *stamps;
	uint32_t next_stamp;
	/* A label is a one-byte stamp, which the search for shortest ladders leaves on a word. */
	uint8_t *labels;
	uint8_t label_base;
	size_t labelled_end; /* The labels from here on are 0. */
	/* A word's place is its index in some list. It is valid only if that list has the word
	 * there. */
	uint32_t *places;
	word_id *queues[2];
	word_id *batch;  /* This holds the neighbours of many words. */
	word_id *merged; /* This holds the neighbours of one word that is in cliques. */

	size_t clique_capacity;
	uint32_t *clique_rounds; /* For each clique, this is the last round that opened it. */
	uint32_t round;

	/* What these lists hold lasts no longer than the call that fills them. */
	struct id_list after_begin, before_end, second_words, meeting;
	struct reached *reached;
	size_t reached_capacity;
};

/* Makes the workspace ready for a graph, and must come before each use. It allocates only for a
 * graph larger than any before. */
bool workspace_prepare(struct workspace *space, const struct graph *graph);
void workspace_free(struct workspace *space);

/* Replaces `list` with the words one move from `origin`, in byte order, less the `barred` tiers. */
bool neighbours_list(struct workspace *space, struct word_ref origin, unsigned barred,
                     struct id_list *list);

/* Counts the other listed words that `origin` reaches, with nothing barred. */
bool reach_count(struct workspace *space, struct word_ref origin, uint64_t *count);

/* Lists all that `origin` reaches past no `barred` tier, by distance and then bytes, without
 * `origin` itself. Those at distance d end at index `level_ends[d - 1]`. Of that list, `page` gets
 * only the words from index `first` up to `end`, and `level_ends` may stop there too. `count` gets
 * the length of the whole list. */
bool distances_list(struct workspace *space, struct word_ref origin, unsigned barred,
                    uint64_t first, uint64_t end, struct id_list *page, struct id_list *level_ends,
                    uint64_t *count);

#endif
