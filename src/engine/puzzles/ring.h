/* Words on a ring, each at the place of its hash. A point on the ring stands for the first word at
 * or after it, so adding or removing a word changes only the points just before that word. */
#ifndef LADDER_ENGINE_PUZZLES_RING_H
#define LADDER_ENGINE_PUZZLES_RING_H

#include "ladder/engine/graph.h"

struct placed_word {
	uint32_t place;
	word_id word;
};

/* A zeroed ring is empty. */
struct ring {
	struct placed_word *words;
	size_t count;
	size_t capacity;
	uint32_t *skips; /* by index: how many words from there on are known to be removed */
	size_t left;     /* not removed */
};

bool ring_add(struct ring *ring, const struct graph *graph, word_id word, uint64_t seed);
/* Puts the words in order, and ends the adding. */
bool ring_sort(struct ring *ring, const struct graph *graph, struct budget *budget);
void ring_free(struct ring *ring);

/* Brings back every word. Call it once before the next two. */
bool ring_restore(struct ring *ring);
/* Returns the index of the point's word. Some word must be left. */
size_t ring_find(struct ring *ring, uint32_t point);
void ring_remove(struct ring *ring, size_t index);

#endif
