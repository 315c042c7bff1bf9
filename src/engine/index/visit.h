/* The engine's algorithms see a graph through this: a word's neighbours, and the stamp that a
 * search leaves on it. */
#ifndef ENGINE_INDEX_VISIT_H
#define ENGINE_INDEX_VISIT_H

#include "ladder/engine/workspace.h"

enum {
	/* This many ids can be read after any span of neighbours, and written after any list. */
	VISIT_PADDING = 16,
	/* A batch is closed once it holds this many. */
	VISIT_BATCH = 2048,
};

enum clique_use {
	CLIQUES_ALWAYS,
	/* A breadth-first pass learns nothing by opening a clique again, and would turn
	 * quadratic. */
	CLIQUES_ONCE_A_ROUND,
};

struct id_span visit_with_cliques(struct workspace *space, word_id word, enum clique_use use);

/* Returns a word's neighbours, which are valid until the next call. They are sorted unless the
 * graph has cliques. */
static inline struct id_span visit(struct workspace *space, word_id word, enum clique_use use)
{
	const struct graph *graph = space->graph;
	if (word >= graph->linked_count)
		return (struct id_span){space->merged, 0};
	if (graph->clique_count > 0)
		return visit_with_cliques(space, word, use);
	return id_lists_at(&graph->edges, word);
}

/* Starts a round, in which every clique may be opened again. */
void visit_begin_round(struct workspace *space);

/* Takes words off `frontier` and returns their neighbours, repeats included, less the `barred`
 * tiers. Cliques are opened once a round. The result is valid until the next call. */
struct id_span visit_batch(struct workspace *space, struct id_span *frontier, unsigned barred);

/* Returns a stamp above all in use, with room after it for two more for each word of the graph.
 * The caller raises `next_stamp` past those that it uses. */
uint32_t visit_fresh_stamps(struct workspace *space);

/* Gives `stamp` to each candidate whose own is below `fresh_below`, and appends it to the `count`
 * words of `queue`. Returns the new count. No branch here depends on the data: with an `if`, a year
 * of puzzles mispredicts 17% more branches under callgrind. */
static inline size_t visit_claim(uint32_t *stamps, struct id_span candidates, uint32_t fresh_below,
                                 uint32_t stamp, word_id *queue, size_t count)
{
	for (size_t i = 0; i < candidates.count; i++) {
		const word_id word = candidates.ids[i];
		const uint32_t old = stamps[word];
		const bool fresh = old < fresh_below;
		stamps[word] = fresh ? stamp : old;
		queue[count] = word;
		count += fresh;
	}
	return count;
}

#endif
