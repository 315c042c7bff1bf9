/* Which of the shortest ladders are better. */
#ifndef LADDER_ENGINE_RANKING_H
#define LADDER_ENGINE_RANKING_H

#include "ladder/engine/ladder_dag.h"

/* The least that a ladder costs from each node of a DAG. Zeroed at first, then reused. */
struct dag_costs {
	uint64_t *by_node;
	size_t capacity;
};

/* A ladder costs its number of uncommon words. */
bool dag_weigh(struct dag_costs *costs, const struct ladder_dag *dag, struct workspace *space);

/* Replaces `nodes` with those of the second words, the cheapest first and then by bytes. */
bool dag_rank_second_words(const struct dag_costs *costs, const struct ladder_dag *dag,
                           struct id_list *nodes);

#endif
