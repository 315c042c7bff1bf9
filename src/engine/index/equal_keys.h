/* Groups the items of a run that have equal keys, where few do. */
#ifndef ENGINE_INDEX_EQUAL_KEYS_H
#define ENGINE_INDEX_EQUAL_KEYS_H

#include "links.h"

struct collision {
	uint32_t item, holder;
};

/* Its arrays are indexed from the run's start. */
struct equal_keys {
	uint32_t *keys; /* for the caller to fill, with hashes */
	uint32_t *slots;
	struct collision *collisions, *ties;
	uint32_t *leaders;
	uint32_t *chains; /* the next member of a group + 1, from its leader on */
};

struct keyed_run {
	word_id first;
	size_t count;
	/* Equal keys are only evidence. It gets two indexes from the run's start. */
	bool (*belong_together)(const struct keyed_run *run, size_t a, size_t b);
};

/* Call it once, and free it whatever the outcome. */
bool equal_keys_reserve(struct equal_keys *room, size_t longest_run);
void equal_keys_free(struct equal_keys *room);

/* Links the items that belong together, as words that count from the run's `first`, in no set
 * order. */
bool equal_keys_link(const struct equal_keys *room, const struct keyed_run *run,
                     struct links *links);

#endif
