/* HINT lists the second words of the shortest ladders. */
#include "command/call.h"
#include "command/ends.h"
#include "command/verb.h"

static void write_row(struct rows *rows, uint64_t row, struct buffer *out)
{
	buffer_add(out, node_word(&rows->dag.nodes[rows->ids.ids[row]]));
	buffer_add_byte(out, '\n');
}

static bool run_hint(const struct call *call)
{
	struct rows *rows = call->rows;
	if (!ends_find_ladders(call))
		return false;
	if (rows->dag.node_count == 0)
		return true;
	if (option_is(call->options, OPTION_ORDER, "bytes")) {
		if (!id_list_extend(&rows->ids, dag_next(&rows->dag, 0)))
			return false;
		return call_page(call, rows->ids.count);
	}
	if (!best_order_build(&rows->order, &rows->dag, call->space, 1))
		return false;
	if (!best_order_second_words(&rows->order, &rows->ids, &call->space->budget))
		return false;
	if (!call_page(call, rows->ids.count))
		return false;
	for (size_t i = 0; i < call->reply->rows && i < UNCOMMON_ROWS; i++)
		if (!ends_collect_uncommon(
			    call, rows->dag.nodes[rows->ids.ids[call_offset(call) + i]].id))
			return false;
	return ends_write_uncommon(call);
}

const struct command command_hint = {
	.verb = "HINT",
	.usage = ENDS_USAGE OWN_LIST_USAGE ORDER_USAGE PAGING_USAGE,
	.summary = "the second words of the shortest ladders, best first",
	.words = 2,
	.extra = EXTRA_DICTIONARY,
	.options = OPTIONS_FILTERS | OPTION(WORDS) | OPTION(ORDER) | OPTIONS_PAGING,
	.cursor = &(const struct cursor){.write_row = write_row},
	.run = run_hint,
};
