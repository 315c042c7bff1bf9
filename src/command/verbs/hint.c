#include "ladder.h"

#include <stdlib.h>

/* Fills `costs` with the fewest uncommon words on a ladder from each node. */
static void weigh_nodes(const struct ladder_dag *dag, const struct graph *graph, uint32_t *costs)
{
	for (size_t node = dag->node_count; node-- > 0;) {
		const struct id_span next = dag_next(dag, node);
		const word_id id = dag->nodes[node].id;
		uint32_t least = next.count > 0 ? UINT32_MAX : 0;
		for (size_t i = 0; i < next.count; i++)
			least = costs[next.ids[i]] < least ? costs[next.ids[i]] : least;
		costs[node] = least + (id != NO_WORD && (graph->tiers[id] & TIER_UNCOMMON));
	}
}

/* Second words are numbered in byte order. */
static int compare_hints(const void *left, const void *right, void *context)
{
	const uint32_t *costs = context;
	const uint32_t a = *(const uint32_t *)left;
	const uint32_t b = *(const uint32_t *)right;
	return costs[a] != costs[b] ? ORDER(costs[a], costs[b]) : ORDER(a, b);
}

static void write_hint(struct reply *reply, struct buffer *out)
{
	buffer_add(out, node_word(&reply->dag.nodes[reply->ids.ids[reply->position]]));
	buffer_add_byte(out, '\n');
}

static bool run_hint(const struct call *call)
{
	struct reply *reply = call->reply;
	const struct ladder_dag *dag = &reply->dag;
	if (!ladder_find_dag(call))
		return false;
	if (dag->node_count == 0)
		return true;

	struct id_list *costs = &reply->bounds;
	reply->ids.count = costs->count = 0;
	if (!id_list_reserve(costs, dag->node_count) ||
	    !id_list_extend(&reply->ids, dag_next(dag, 0)))
		return false;
	weigh_nodes(dag, call->graph, costs->ids);
	qsort_r(reply->ids.ids, reply->ids.count, sizeof *reply->ids.ids, compare_hints,
	        costs->ids);
	return call_page(call, reply->ids.count, write_hint);
}

const struct command command_hint = {
	.verb = "HINT",
	.usage = LADDER_USAGE,
	.summary = "the second words of the shortest ladders, best first",
	.words = 2,
	.extra = EXTRA_DICTIONARY,
	.options = OPTIONS_LADDER,
	.run = run_hint,
};
