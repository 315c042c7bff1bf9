/* This finds the steps of a component's longest shortest ladder, with few searches. */
#ifndef ENGINE_ANALYSIS_DIAMETER_H
#define ENGINE_ANALYSIS_DIAMETER_H

#include "ladder/engine/graph_stats.h"

/* These bound a word's eccentricity, which is its distance to the word furthest from it. */
struct bounds {
	word_id word;
	uint32_t at_least;
	uint32_t at_most;
};

/* Makes these the figures' farthest pair, if they are further apart than any so far. */
void diameter_offer_pair(struct figures *figures, uint64_t distance, word_id from, word_id to);

/* Raises the figures' diameter to the component's, and fills in `bounds` for each of its words. */
bool diameter_raise(struct workspace *space, struct component component, struct bounds *bounds,
                    struct figures *figures);

#endif
