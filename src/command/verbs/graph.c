#include "ladder.h"

#include <stdlib.h>

static bool write_uncommon(const struct call *call)
{
	struct reply *reply = call->reply;
	struct id_list *uncommon = &reply->ids;
	uncommon->count = 0;
	for (size_t i = 0; i < reply->dag.node_count; i++) {
		const word_id id = reply->dag.nodes[i].id;
		if (id != NO_WORD && (call->graph->tiers[id] & TIER_UNCOMMON) &&
		    !id_list_add(uncommon, id))
			return false;
	}
	word_set_sort(&call->graph->words, uncommon->ids, uncommon->count);
	for (size_t i = 0; i < uncommon->count; i++) {
		buffer_add_string(&reply->header, i == 0 ? " uncommon=" : ",");
		buffer_add(&reply->header, graph_word(call->graph, uncommon->ids[i]));
	}
	return true;
}

static int compare_nodes(const void *left, const void *right, void *nodes)
{
	const struct dag_node *a = (const struct dag_node *)nodes + *(const uint32_t *)left;
	const struct dag_node *b = (const struct dag_node *)nodes + *(const uint32_t *)right;
	return a->step != b->step ? ORDER(a->step, b->step)
	                          : text_compare(node_word(a), node_word(b));
}

/* `ids` holds the nodes in order, and `bounds` the number of rows before each one's. */
static void write_step(struct reply *reply, struct buffer *out)
{
	while (reply->position >= reply->bounds.ids[reply->bound + 1])
		reply->bound++;
	const struct ladder_dag *dag = &reply->dag;
	const uint32_t from = reply->ids.ids[reply->bound];
	const uint32_t to =
		dag_next(dag, from).ids[reply->position - reply->bounds.ids[reply->bound]];
	buffer_add(out, node_word(&dag->nodes[from]));
	buffer_add_byte(out, ' ');
	buffer_add(out, node_word(&dag->nodes[to]));
	buffer_add_byte(out, '\n');
}

static bool run_graph(const struct call *call)
{
	struct reply *reply = call->reply;
	const struct ladder_dag *dag = &reply->dag;
	if (!ladder_find_dag(call) ||
	    !budget_spend(&call->space->budget, dag->node_count * UNITS_TO_SORT) ||
	    !write_uncommon(call))
		return false;

	reply->ids.count = reply->bounds.count = reply->bound = 0;
	if (!id_list_reserve(&reply->ids, dag->node_count) ||
	    !id_list_reserve(&reply->bounds, dag->node_count))
		return false;
	for (uint32_t node = 0; node < dag->node_count; node++)
		reply->ids.ids[node] = node;
	qsort_r(reply->ids.ids, dag->node_count, sizeof *reply->ids.ids, compare_nodes, dag->nodes);
	uint32_t rows = 0;
	for (size_t i = 0; i < dag->node_count; i++) {
		reply->bounds.ids[i] = rows;
		rows += (uint32_t)dag_next(dag, reply->ids.ids[i]).count;
	}
	return call_page(call, rows, write_step);
}

const struct command command_graph = {
	.verb = "GRAPH",
	.usage = LADDER_USAGE,
	.summary = "each step that lies on a shortest ladder",
	.words = 2,
	.extra = EXTRA_DICTIONARY,
	.options = OPTIONS_LADDER,
	.run = run_graph,
};
