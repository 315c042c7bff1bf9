#include "command/ends.h"
#include "ladder/engine/ranking.h"

#include <stdlib.h>

struct hint_rows {
	struct ends ends;
	struct dag_costs costs;
	struct id_list nodes; /* best first */
};

static void write_row(void *state, uint64_t row, struct buffer *out)
{
	const struct hint_rows *rows = state;
	buffer_add(out, node_word(&rows->ends.dag.nodes[rows->nodes.ids[row]]));
	buffer_add_byte(out, '\n');
}

static size_t rows_bytes(const void *state)
{
	const struct hint_rows *rows = state;
	return ends_bytes(&rows->ends) + rows->costs.capacity * sizeof *rows->costs.by_node +
	       id_list_bytes(&rows->nodes);
}

static void rows_free(void *state)
{
	struct hint_rows *rows = state;
	ends_free(&rows->ends);
	free(rows->costs.by_node);
	id_list_free(&rows->nodes);
}

static bool run_hint(const struct call *call)
{
	static const struct cursor_type type = {sizeof(struct hint_rows), write_row, rows_bytes,
	                                        rows_free};
	struct hint_rows *rows = reply_cursor(call->reply, &type);
	if (!rows || !ends_find_ladders(&rows->ends, call))
		return false;
	const struct ladder_dag *dag = &rows->ends.dag;
	return dag->node_count == 0 || (dag_weigh(&rows->costs, dag, call->space) &&
	                                dag_rank_second_words(&rows->costs, dag, &rows->nodes) &&
	                                call_page(call, rows->nodes.count));
}

const struct command command_hint = {
	.verb = "HINT",
	.usage = ENDS_USAGE PAGING_USAGE,
	.summary = "the second words of the shortest ladders, best first",
	.words = 2,
	.extra = EXTRA_DICTIONARY,
	.options = OPTIONS_FILTERS | OPTIONS_PAGING,
	.run = run_hint,
};
