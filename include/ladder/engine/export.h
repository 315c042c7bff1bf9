/* Goes through a graph's words or edges in constant memory, in an order that the graph fixes. */
#ifndef LADDER_ENGINE_EXPORT_H
#define LADDER_ENGINE_EXPORT_H

#include "ladder/base/budget.h"
#include "ladder/engine/graph.h"

/* The first three fields say what is shown, and the rest start at zero. */
struct export_cursor {
	const struct graph *graph;
	unsigned barred;
	size_t length; /* 0 for any */

	word_id words[2]; /* the word that was found, or the edge's two */
	size_t list;      /* a word and its edges, or past the linked words a clique */
	uint32_t member;  /* of that clique */
	uint32_t partner; /* of that word or member */
};

/* Each moves to the next, which must exist. False when the budget runs out first; another call
 * then goes on from there. */
bool export_next_word(struct export_cursor *cursor, struct budget *budget);
bool export_next_edge(struct export_cursor *cursor, struct budget *budget);

bool export_count_words(const struct export_cursor *cursor, struct budget *budget, uint64_t *count);
bool export_count_edges(const struct export_cursor *cursor, struct budget *budget, uint64_t *count);

/* Of any length, less the `barred` tiers. It overdraws the budget rather than fail. */
size_t export_count_neighbours(const struct graph *graph, word_id word, unsigned barred,
                               struct budget *budget);

#endif
