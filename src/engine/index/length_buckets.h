/* Puts words in order of length, and within a length of a hash of their first code point. Each
 * later stage of a build then works in a stretch of memory that fits the cache. */
#ifndef ENGINE_INDEX_LENGTH_BUCKETS_H
#define ENGINE_INDEX_LENGTH_BUCKETS_H

#include "ladder/base/letters.h"
#include "ladder/engine/graph.h"

enum { INITIALS = 64 };

struct length_buckets {
	word_id starts[WORD_MAX_LETTERS * INITIALS + 1];
};

/* Renumbers the graph's words. */
bool length_buckets_arrange(struct length_buckets *buckets, struct graph *graph);

/* Returns where each bucket of a length starts and, after those, where the last one ends. */
static inline const word_id *length_buckets_of(const struct length_buckets *buckets, size_t length)
{
	return buckets->starts + (length - 1) * INITIALS;
}

static inline size_t length_buckets_count(const struct length_buckets *buckets, size_t length)
{
	return length_buckets_of(buckets, length)[INITIALS] - length_buckets_of(buckets, length)[0];
}

#endif
