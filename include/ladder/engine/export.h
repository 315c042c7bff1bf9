/* An export goes through a graph's words or edges in constant memory, in an order that the graph
 * fixes. */
#ifndef LADDER_ENGINE_EXPORT_H
#define LADDER_ENGINE_EXPORT_H

#include "ladder/base/budget.h"
#include "ladder/engine/graph.h"

/* The first three fields say what is shown, and the rest start at zero. */
struct export_cursor {
	const struct graph *graph;
	unsigned barred;
	size_t length; /* A length of 0 stands for any. */

	word_id words[2]; /* These are the word that was found, or the edge's two. */
	/* This is the current word or, counting on past the linked words, the current clique. */
	size_t list;
	uint32_t member;  /* This is the index of the current word in a clique. */
	uint32_t partner; /* This is the index of the current word's next neighbour. */
};

/* These move to the next word or edge, which must exist. They return false when the budget runs out
 * first; another call then goes on from there. */
bool export_next_word(struct export_cursor *cursor, struct budget *budget);
bool export_next_edge(struct export_cursor *cursor, struct budget *budget);

bool export_count_words(const struct export_cursor *cursor, struct budget *budget, uint64_t *count);
bool export_count_edges(const struct export_cursor *cursor, struct budget *budget, uint64_t *count);

/* Counts a word's neighbours of any length, less the `barred` tiers. It overdraws the budget rather
 * than fail. */
size_t export_count_neighbours(const struct graph *graph, word_id word, unsigned barred,
                               struct budget *budget);

#endif
