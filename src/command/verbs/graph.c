#include "command/ends.h"
#include "command/own_list.h"

struct graph_rows {
	struct ends ends;
	struct id_list nodes; /* by step and then bytes */
	size_t current;       /* the place among them of the node whose edges are being written */
	uint64_t first_row;   /* of that node */
};

static void write_row(void *state, uint64_t row, struct buffer *out)
{
	struct graph_rows *rows = state;
	const struct ladder_dag *dag = &rows->ends.dag;
	struct id_span next = dag_next(dag, rows->nodes.ids[rows->current]);
	while (row - rows->first_row >= next.count) {
		rows->first_row += next.count;
		next = dag_next(dag, rows->nodes.ids[++rows->current]);
	}
	buffer_add(out, node_word(&dag->nodes[rows->nodes.ids[rows->current]]));
	buffer_add_byte(out, ' ');
	buffer_add(out, node_word(&dag->nodes[next.ids[row - rows->first_row]]));
	buffer_add_byte(out, '\n');
}

static size_t rows_bytes(const void *state)
{
	const struct graph_rows *rows = state;
	return ends_bytes(&rows->ends) + id_list_bytes(&rows->nodes);
}

static void rows_free(void *state)
{
	struct graph_rows *rows = state;
	ends_free(&rows->ends);

	id_list_free(&rows->nodes);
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
	static const struct cursor_type type = {sizeof(struct graph_rows), write_row, rows_bytes,
	                                        .free = rows_free};
	struct graph_rows *rows = reply_cursor(call->reply, &type);
	if (!rows || !ends_find_ladders(&rows->ends, call))
		return false;
	const struct ladder_dag *dag = &rows->ends.dag;
	if (dag->node_count == 0)
		return true;
	if (!id_list_reserve(&rows->nodes, dag->node_count))
		return false;
	for (uint32_t node = 0; node < dag->node_count; node++) {
		rows->nodes.ids[node] = node;
		if (!ends_note_word(&rows->ends, call, dag->nodes[node].id))
			return false;
	}

	rows->current = 0;
	rows->first_row = 0;
	return ends_write_uncommon(&rows->ends, call) &&
	       budget_sort(&call->space->budget, rows->nodes.ids, dag->node_count,
	                   sizeof *rows->nodes.ids, compare_nodes, dag->nodes) &&
	       call_page(call, dag->edges.count);
}

const struct command command_graph = {
	.verb = "GRAPH",
	.usage = ENDS_USAGE OWN_LIST_USAGE PAGING_USAGE,
	.summary = "each step that lies on a shortest ladder",
	.words = 2,
	.extra = EXTRA_DICTIONARY,
	.options = OPTIONS_FILTERS | OPTION(WORDS) | OPTIONS_PAGING,
	.run = run_graph,
};
