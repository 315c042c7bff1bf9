/* Puts words in order of length, and within a length of a hash of their first code point. Each
 * later stage of a build then works in a stretch of memory that fits the cache. */
#ifndef ENGINE_INDEX_LENGTH_BUCKETS_H
#define ENGINE_INDEX_LENGTH_BUCKETS_H

#include "ladder/base/letters.h"
#include "ladder/engine/graph.h"

enum { INITIALS = 64 };

struct shelves {
	word_id starts[WORD_MAX_LETTERS * INITIALS + 1];
};

/* Renumbers the graph's words. */
bool shelves_arrange(struct shelves *shelves, struct graph *graph);

/* Returns where each shelf of a length starts and, after those, where the last one ends. */
static inline const word_id *shelves_of(const struct shelves *shelves, size_t length)
{
	return shelves->starts + (length - 1) * INITIALS;
}

static inline size_t shelves_count(const struct shelves *shelves, size_t length)
{
	return shelves_of(shelves, length)[INITIALS] - shelves_of(shelves, length)[0];
}

#endif
