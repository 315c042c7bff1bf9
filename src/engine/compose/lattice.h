/* What COMPOSE searches: legs, and the lattice over them. */
#ifndef ENGINE_COMPOSE_LATTICE_H
#define ENGINE_COMPOSE_LATTICE_H

#include "ladder/engine/compose.h"

/* The `via` words cut a ladder into legs. This knows how far each word is from the end, on each. */

struct leg_word {
	uint32_t steps_left; /* at least, to the end; 0 where it cannot stand */
	uint32_t node;       /* for the lattice's use */
};

struct legs {
	const struct compose_spec *spec;
	struct workspace *space;
	size_t count;
	/* These are the words that were met on any leg. The workspace's places say where each
	 * stands here, which is its slot. */
	struct id_list known;
	struct leg_word *words; /* They stand by slot and then by leg. A `via` word is on the leg
	                           that it begins. */
	size_t capacity;
	uint32_t most_steps;   /* These are the spec's, or the most that are worth trying. */
	uint32_t fewest_steps; /* No ladder takes fewer. They are 0 if none is within the most. */
};

/* Leaves out words that no ladder within the most steps can pass. Call legs_free either way. */
bool legs_measure(struct legs *legs, struct workspace *space, const struct compose_spec *spec);
void legs_free(struct legs *legs);

/* Which words can stand at each step, and at what cost to the end, if words might come twice.
 * Every ladder that was ordered is a path here, but not every path is a ladder.
 *
 * A few words can be made "critical". Costs are then kept for each set of them that is used up, so
 * that no path has one twice. This is decremental state-space relaxation (Righini and Salani,
 * 2008). */

#define NO_PATH UINT64_MAX

struct lattice_node {
	word_id word;
	uint32_t slot; /* This is the word's among the legs. */
	uint32_t first_edge;
	uint8_t leg;
	uint8_t critical_bit; /* or 0 */
};

/* Zeroed at first. */
struct lattice {
	struct lattice_node *nodes; /* by rising step, from begin; the end has none */
	size_t node_count;
	size_t node_capacity;
	size_t first_last_node; /* of those next to the end */
	struct id_list edges;   /* each node's next nodes, in byte order */
	unsigned critical_count;
	uint64_t *costs; /* by node and set of critical words before it; its own is included */
};

/* Both end by working out the costs. They are all 0 or NO_PATH unless the spec is for best
 * first. */
bool lattice_build(struct lattice *lattice, struct workspace *space, const struct legs *legs,
                   size_t steps);
bool lattice_add_critical(struct lattice *lattice, struct workspace *space,
                          const struct compose_spec *spec, word_id word);

/* Each critical word doubles the work and the memory. */
bool lattice_has_room_for_critical(const struct lattice *lattice);

void lattice_free(struct lattice *lattice);

static inline uint64_t lattice_cost(const struct lattice *lattice, size_t node, unsigned used)
{
	return lattice->costs[node << lattice->critical_count | used];
}

#endif
