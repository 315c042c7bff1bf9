/* These figures give the shape of a whole graph, hidden words included. */
#ifndef LADDER_ENGINE_GRAPH_STATS_H
#define LADDER_ENGINE_GRAPH_STATS_H

#include "ladder/base/letters.h"
#include "ladder/engine/workspace.h"

struct figures {
	uint64_t words;
	uint64_t edges;
	uint64_t components;
	uint64_t isolated;
	uint64_t largest;
	uint64_t diameter;
	word_id from, to; /* These two words are the diameter apart. */
};

struct graph_stats {
	struct figures whole;
	/* These are empty where a move changes length. */
	struct figures by_length[WORD_MAX_LETTERS + 1];
};

/* Computes the stats once; the graph keeps them. Returns NULL when out of memory or budget. */
const struct graph_stats *graph_stats_get(struct workspace *space);

#endif
