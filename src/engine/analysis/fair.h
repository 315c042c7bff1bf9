/* The words that make a fair puzzle with a given one. */
#ifndef ENGINE_ANALYSIS_FAIR_H
#define ENGINE_ANALYSIS_FAIR_H

#include "ladder/engine/puzzle.h"

#include "bfs.h"

struct fair_ends {
	struct bfs bfs; /* over all words; it stops short if none is `steps` away */
	struct id_span ends;
	size_t fair_count; /* of the words on the way, which fill the workspace's second queue */
};

/* Finds the words exactly `steps` from the common, visible `origin` that it reaches through such
 * words alone; for `unique`, by the only shortest ladder. Valid until the workspace is used again.
 */
bool fair_ends_find(struct fair_ends *fair, struct workspace *space, word_id origin, uint32_t steps,
                    bool unique);

/* Writes the steps + 1 words of a solution, from `end` back to the origin. */
bool fair_ladder(const struct fair_ends *fair, word_id end, word_id *ladder);

#endif
