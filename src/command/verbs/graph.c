/* GRAPH lists each step that lies on a shortest ladder. */
#include "command/call.h"
#include "command/ends.h"
#include "command/verb.h"

/* `ids` has the nodes by step and then by bytes. The edges of the node at index `at` begin in row
 * `first`. */
static void write_row(struct rows *rows, uint64_t row, struct buffer *out)
{
	const struct ladder_dag *dag = &rows->dag;
	struct id_span next = dag_next(dag, rows->ids.ids[rows->at]);
	while (row - rows->first >= next.count) {
		rows->first += next.count;
		next = dag_next(dag, rows->ids.ids[++rows->at]);
	}
	buffer_add(out, node_word(&dag->nodes[rows->ids.ids[rows->at]]));
	buffer_add_byte(out, ' ');
	buffer_add(out, node_word(&dag->nodes[next.ids[row - rows->first]]));
	buffer_add_byte(out, '\n');
}

static int compare_nodes(const void *left, const void *right, void *nodes)
{
	const struct dag_node *a = (const struct dag_node *)nodes + *(const uint32_t *)left;
	const struct dag_node *b = (const struct dag_node *)nodes + *(const uint32_t *)right;
	return a->step != b->step ? ORDER(a->step, b->step)
	                          : text_compare(node_word(a), node_word(b));
}

static bool run_graph(const struct call *call)
{
	const struct ladder_dag *dag = &call->rows->dag;
	struct id_list *nodes = &call->rows->ids;
	if (!ends_find_ladders(call))
		return false;
	if (dag->node_count == 0)
		return true;
	if (!id_list_reserve(nodes, dag->node_count))
		return false;
	for (uint32_t node = 0; node < dag->node_count; node++) {
		nodes->ids[node] = node;
		if (!ends_collect_uncommon(call, dag->nodes[node].id))
			return false;
	}
	if (!ends_write_uncommon(call))
		return false;
	if (!budget_sort(&call->space->budget, nodes->ids, dag->node_count, sizeof *nodes->ids,
	                 compare_nodes, dag->nodes))
		return false;
	return call_page(call, dag->edges.count);
}

const struct command command_graph = {
	.verb = "GRAPH",
	.usage = ENDS_USAGE OWN_LIST_USAGE PAGING_USAGE,
	.summary = "each step that lies on a shortest ladder",
	.words = 2,
	.extra = EXTRA_DICTIONARY,
	.options = OPTIONS_FILTERS | OPTION(WORDS) | OPTIONS_PAGING,
	.cursor = &(const struct cursor){.write_row = write_row},
	.run = run_graph,
};
