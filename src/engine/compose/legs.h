/* The `via` words cut a ladder into legs. This knows how far each word is from the end, on each. */
#ifndef ENGINE_COMPOSE_LEGS_H
#define ENGINE_COMPOSE_LEGS_H

#include "ladder/engine/compose.h"

struct leg_word {
	uint32_t steps_left; /* at least, to the end; 0 where it cannot stand */
	uint32_t node;       /* for the lattice's use */
};

struct legs {
	const struct compose_spec *spec;
	struct component reach; /* has every word that the first step can lead to */
	/* By leg, and then by word in `reach`. */
	struct leg_word *words;
	uint32_t fewest_steps; /* at least, from begin; 0 where there is no way */
};

/* Leaves out the words that are over `most_steps` from the end. Call legs_free either way. */
bool legs_measure(struct legs *legs, struct workspace *space, const struct compose_spec *spec,
                  size_t most_steps);
void legs_free(struct legs *legs);

/* A `via` word belongs to the leg that it begins. */
static inline struct leg_word *legs_at(const struct legs *legs, size_t leg, word_id word)
{
	return &legs->words[leg * legs->reach.size + (word - legs->reach.first)];
}

#endif
