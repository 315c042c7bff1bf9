/* This puts ladders in best order, and finds the easiest. Over the words between its ends, a ladder
 * is better with fewer uncommon words, then with a lower sum of rarities, and then by bytes. */
#ifndef LADDER_ENGINE_BEST_ORDER_H
#define LADDER_ENGINE_BEST_ORDER_H

#include "ladder/engine/ladder_dag.h"

/* A class is all the ladders from one node that have one cost. */
struct cost_class {
	uint64_t cost;
	uint64_t ladders; /* This count saturates. */
};

/* This counts a DAG's ladders by their cost, so that any one can be picked without listing others.
 * It starts zeroed, and can be reused. */
struct best_order {
	const struct ladder_dag *dag;
	const struct lexicon *lexicon;
	/* Each node has a class for each cost of the ladders from there, by rising cost. The last
	 * node's classes come first. */
	struct cost_class *classes;
	size_t class_count;
	size_t class_capacity;
	struct id_list class_ends; /* This tells where each node's classes end. */
	struct id_list merging;
};

/* Makes ready to pick any of the first `wanted` ladders, at least 1. The DAG must have a ladder. */
bool best_order_build(struct best_order *order, const struct ladder_dag *dag,
                      struct workspace *space, uint64_t wanted);

/* Writes the steps + 1 nodes of ladder `number`. It overdraws the budget rather than fail. */
void best_order_pick(const struct best_order *order, uint64_t number, uint32_t *nodes,
                     struct budget *budget);

/* Replaces `nodes` with those of the second words, each placed as the best ladder through it. */
bool best_order_second_words(const struct best_order *order, struct id_list *nodes,
                             struct budget *budget);

size_t best_order_bytes(const struct best_order *order);
void best_order_free(struct best_order *order);

/* Finds the ladder of any length with the fewest uncommon words, and then the lowest sum of
 * 1 + rarity. Replaces `between` with the words between its ends, and sets `exists`. */
bool easiest_find(struct workspace *space, const struct query *query, struct id_list *between,
                  bool *exists);

#endif
