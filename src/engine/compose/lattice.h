/* COMPOSE searches legs, and the lattice over them. */
#ifndef ENGINE_COMPOSE_LATTICE_H
#define ENGINE_COMPOSE_LATTICE_H

#include "ladder/engine/compose.h"

/* The `via` words cut a ladder into legs. On each leg, a word has its own distance from the end. */

struct leg_word {
	/* The end is at least this many steps away. It is 0 where the word cannot stand on the
	 * leg. */
	uint32_t steps_left;
	uint32_t node; /* The lattice keeps the word's latest node here. */
};

struct legs {
	const struct compose_spec *spec;
	struct workspace *space;
	size_t count;
	/* These are the words that were met on any leg. The workspace's places say where each
	 * stands here, which is its slot. */
	struct id_list known;
	/* The entries stand by slot and then by leg. A `via` word is on the leg that it begins. */
	struct leg_word *words;
	size_t capacity;
	uint32_t most_steps; /* These are the spec's steps, or the most that are worth trying. */
	/* No ladder takes fewer steps. This is 0 if none is within `most_steps`. */
	uint32_t fewest_steps;
};

/* Measures how far the words are from the end on each leg, leaving out those that no ladder within
 * the most steps can pass. Call legs_free whatever the outcome. */
bool legs_measure(struct legs *legs, struct workspace *space, const struct compose_spec *spec);
void legs_free(struct legs *legs);

/* The lattice tells which words can stand at each step, and at what cost to the end, if words might
 * come twice. Every ladder that was ordered is a path here, but not every path is a ladder.
 *
 * A few words can be made "critical". Costs are then kept for each set of them that is used up, so
 * that no path has one twice. This is decremental state-space relaxation (Righini and Salani,
 * 2008). */

#define NO_PATH UINT64_MAX

struct lattice_node {
	word_id word;
	uint32_t slot; /* This is the word's slot among the legs. */
	uint32_t first_edge;
	uint8_t leg;
	uint8_t critical_bit; /* This is 0 unless the word is critical. */
};

/* A lattice starts zeroed. */
struct lattice {
	/* The nodes stand by rising step, from begin. The end has no node. */
	struct lattice_node *nodes;
	size_t node_count;
	size_t node_capacity;
	size_t first_last_node; /* The nodes from here on are next to the end. */
	struct id_list edges;   /* This lists each node's next nodes, in byte order. */
	unsigned critical_count;
	/* There is a cost for each node and each set of critical words before it. It includes the
	 * node's own. */
	uint64_t *costs;
};

/* These build the lattice or make a word critical, and then work out the costs. Those are all 0 or
 * NO_PATH unless the spec is for best first. */
bool lattice_build(struct lattice *lattice, struct workspace *space, const struct legs *legs,
                   size_t steps);
bool lattice_add_critical(struct lattice *lattice, struct workspace *space,
                          const struct compose_spec *spec, word_id word);

/* Returns whether another word may become critical. Each doubles the work and the memory. */
bool lattice_has_room_for_critical(const struct lattice *lattice);

void lattice_free(struct lattice *lattice);

static inline uint64_t lattice_cost(const struct lattice *lattice, size_t node, unsigned used)
{
	return lattice->costs[node << lattice->critical_count | used];
}

#endif
