#include "command/ends.h"
#include "command/own_list.h"
#include "ladder/engine/ranking.h"

struct hint_rows {
	struct ends ends;
	struct ranking ranking;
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
	return ends_bytes(&rows->ends) + ranking_bytes(&rows->ranking) +
	       id_list_bytes(&rows->nodes);
}

static void rows_free(void *state)
{
	struct hint_rows *rows = state;
	ends_free(&rows->ends);
	ranking_free(&rows->ranking);
	id_list_free(&rows->nodes);
}

static bool run_hint(const struct call *call)
{
	static const struct cursor_type type = {sizeof(struct hint_rows), write_row, rows_bytes,
	                                        .free = rows_free};
	struct hint_rows *rows = reply_cursor(call->reply, &type);
	if (!rows || !ends_find_ladders(&rows->ends, call))
		return false;
	const struct ladder_dag *dag = &rows->ends.dag;
	if (dag->node_count == 0)
		return true;
	enum measure measure = MEASURE_UNCOMMON;
	if (option_given(call->options, OPTION_ORDER))
		measure = option_is(call->options, OPTION_ORDER, "best") ? MEASURE_BEST
		                                                         : MEASURE_NOTHING;
	if (!ranking_build(&rows->ranking, dag, call->space, measure, 1) ||
	    !ranking_second_words(&rows->ranking, &rows->nodes, &call->space->budget) ||
	    !call_page(call, rows->nodes.count))
		return false;
	for (size_t i = 0; measure == MEASURE_BEST && i < call->reply->rows && i < UNCOMMON_ROWS;
	     i++)
		if (!ends_note_word(&rows->ends, call,
		                    dag->nodes[rows->nodes.ids[call_offset(call) + i]].id))
			return false;
	return ends_write_uncommon(&rows->ends, call);
}

const struct command command_hint = {
	.verb = "HINT",
	.usage = ENDS_USAGE OWN_LIST_USAGE ORDER_USAGE PAGING_USAGE,
	.summary = "the second words of the shortest ladders, best first",
	.words = 2,
	.extra = EXTRA_DICTIONARY,
	.options = OPTIONS_FILTERS | OPTION(WORDS) | OPTION(ORDER) | OPTIONS_PAGING,
	.run = run_hint,
};
