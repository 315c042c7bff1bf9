/* This is a breadth-first search from one word, a level at a time. It uses the workspace's stamps
 * and first queue, and its results last until those are used again. */
#ifndef ENGINE_ANALYSIS_BFS_H
#define ENGINE_ANALYSIS_BFS_H

#include "ladder/engine/workspace.h"

struct bfs {
	struct workspace *space;
	unsigned barred;
	uint32_t base;  /* This is the stamp of distance 0. */
	word_id *words; /* The words that were reached stand by rising distance. */
	size_t count;
	size_t level_start; /* The words from here on are `distance` steps away. */
	uint32_t distance;
};

/* Starts a search. `origins` are distinct, and count as distance 0. */
struct bfs bfs_start(struct workspace *space, struct id_span origins, unsigned barred);

/* Goes on to `distance`, or as far as there are words. */
bool bfs_until(struct bfs *bfs, uint32_t distance);

/* Returns a word's distance. For a word that the search has not reached, the result is above any
 * distance. */
static inline uint32_t bfs_distance(const struct bfs *bfs, word_id word)
{
	return bfs->space->stamps[word] - bfs->base;
}

#endif
