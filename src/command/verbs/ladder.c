/* LADDER lists every shortest ladder between two words. */
#include "command/call.h"
#include "command/ends.h"
#include "command/verb.h"

static uint64_t write_rows(struct rows *rows, uint64_t most, struct buffer *out, size_t enough)
{
	return walk_write(&rows->walk, &rows->dag, most, out, enough);
}

static bool seek_best_row(struct rows *rows, uint64_t row, struct budget *budget)
{
	best_order_pick(&rows->order, row, rows->ids.ids, budget);
	return true;
}

static void write_best_row(struct rows *rows, uint64_t row, struct buffer *out)
{
	(void)row;
	for (size_t step = 0; step <= rows->dag.steps; step++) {
		buffer_add(out, node_word(&rows->dag.nodes[rows->ids.ids[step]]));
		buffer_add_byte(out, step < rows->dag.steps ? ' ' : '\n');
	}
}

static bool refuse_page(const struct call *call)
{
	struct buffer *total = &call->rows->text;
	dag_write_count(&call->rows->dag, total);
	call_refuse_page(call);
	error_append(call->error, "; the total is %.*s", (int)total->size, buffer_text(total).data);
	return false;
}

static bool name_uncommon_words(const struct call *call)
{
	struct rows *rows = call->rows;
	const uint64_t count = call->graph->tiers_in_use & TIER_UNCOMMON ? call->reply->rows : 0;
	for (uint64_t i = 0; i < count && i < UNCOMMON_ROWS; i++) {
		seek_best_row(rows, call_offset(call) + i, &call->space->budget);
		for (size_t step = 0; step <= rows->dag.steps; step++)
			if (!ends_collect_uncommon(call, rows->dag.nodes[rows->ids.ids[step]].id))
				return false;
		if (!budget_spend(&call->space->budget, rows->dag.steps))
			return false;
	}
	return ends_write_uncommon(call);
}

static bool start_best_first(const struct call *call)
{
	static const struct cursor cursor = {write_best_row, .seek = seek_best_row};
	struct rows *rows = call->rows;
	rows->cursor = &cursor;
	const uint64_t page_end = add_saturating(call_offset(call), call->reply->rows);
	if (page_end == UINT64_MAX)
		return error_set(call->error, ERROR_TOO_MANY,
		                 "best order reaches only the first 2^64-2 ladders");
	if (!id_list_reserve(&rows->ids, rows->dag.steps + 1))
		return false;
	if (!best_order_build(&rows->order, &rows->dag, call->space, page_end))
		return false;
	return name_uncommon_words(call);
}

static bool run_ladder(const struct call *call)
{
	struct rows *rows = call->rows;
	if (!ends_find_ladders(call))
		return false;
	if (!call_try_page(call, dag_count_after(&rows->dag, call_offset(call))))
		return refuse_page(call);
	if (call->reply->rows == 0)
		return true;
	if (option_is(call->options, OPTION_ORDER, "best"))
		return start_best_first(call);
	return walk_start(&rows->walk, &rows->dag, call_offset(call));
}

const struct command command_ladder = {
	.verb = "LADDER",
	.usage = ENDS_USAGE OWN_LIST_USAGE ORDER_USAGE PAGING_USAGE,
	.summary = "every shortest ladder between two words",
	.words = 2,
	.extra = EXTRA_DICTIONARY,
	.options = OPTIONS_FILTERS | OPTION(WORDS) | OPTION(ORDER) | OPTIONS_PAGING,
	.cursor = &(const struct cursor){.write_rows = write_rows},
	.run = run_ladder,
};
