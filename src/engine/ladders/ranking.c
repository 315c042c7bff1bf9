#include "ladder/engine/ranking.h"

#include <stdlib.h>

bool dag_weigh(struct dag_costs *costs, const struct ladder_dag *dag, struct workspace *space)
{
	if (!budget_spend(&space->budget, dag->edges.count) ||
	    !ARRAY_RESERVE(costs->by_node, costs->capacity, dag->node_count))
		return false;
	uint64_t *const cost = costs->by_node;
	cost[dag->node_count - 1] = 0;
	for (size_t node = dag->node_count - 1; node-- > 0;) {
		const struct id_span next = dag_next(dag, node);
		uint64_t least = UINT64_MAX;
		for (size_t i = 0; i < next.count; i++)
			least = cost[next.ids[i]] < least ? cost[next.ids[i]] : least;
		cost[node] = least +
		             (node > 0 &&
		              (space->graph->lexicon.tiers[dag->nodes[node].id] & TIER_UNCOMMON));
	}
	return true;
}

/* Second words are numbered in byte order. */
static int compare_second_words(const void *left, const void *right, void *context)
{
	const uint64_t *cost = context;
	const uint32_t a = *(const uint32_t *)left;
	const uint32_t b = *(const uint32_t *)right;
	return cost[a] != cost[b] ? ORDER(cost[a], cost[b]) : ORDER(a, b);
}

bool dag_rank_second_words(const struct dag_costs *costs, const struct ladder_dag *dag,
                           struct id_list *nodes)
{
	nodes->count = 0;
	if (!id_list_extend(nodes, dag_next(dag, 0)))
		return false;
	qsort_r(nodes->ids, nodes->count, sizeof *nodes->ids, compare_second_words, costs->by_node);
	return true;
}
