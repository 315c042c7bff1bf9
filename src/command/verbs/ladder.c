#include "command/ends.h"
#include "command/own_list.h"
#include "ladder/engine/ranking.h"

struct ladder_rows {
	struct ends ends;
	struct walk walk;
};

static uint64_t write_rows(void *state, uint64_t most, struct buffer *out, size_t enough)
{
	struct ladder_rows *rows = state;
	return walk_write(&rows->walk, &rows->ends.dag, most, out, enough);
}

static size_t rows_bytes(const void *state)
{
	const struct ladder_rows *rows = state;
	return ends_bytes(&rows->ends) + walk_bytes(&rows->walk);
}

static void rows_free(void *state)
{
	struct ladder_rows *rows = state;
	ends_free(&rows->ends);
	walk_free(&rows->walk);
}

static bool refuse_page(const struct call *call, const struct ladder_dag *dag)
{
	struct buffer total = {0};
	dag_write_count(dag, &total);
	call_refuse_page(call);
	error_append(call->error, "; the total is %.*s", (int)total.size, buffer_text(&total).data);
	buffer_free(&total);
	return false;
}

static bool find_page(struct ends *ends, const struct call *call)
{
	return ends_find_ladders(ends, call) &&
	       (call_page_fits(call, dag_count_after(&ends->dag, call_offset(call))) ||
	        refuse_page(call, &ends->dag));
}

struct best_rows {
	struct ends ends;
	struct ranking ranking;
	struct id_list nodes; /* of the current row */
};

static bool seek_best_row(void *state, uint64_t row, struct budget *budget)
{
	struct best_rows *rows = state;
	ranking_pick(&rows->ranking, row, rows->nodes.ids, budget);
	return true;
}

static void write_best_row(void *state, uint64_t row, struct buffer *out)
{
	(void)row;
	const struct best_rows *rows = state;
	const struct ladder_dag *dag = &rows->ends.dag;
	for (size_t step = 0; step <= dag->steps; step++) {
		buffer_add(out, node_word(&dag->nodes[rows->nodes.ids[step]]));
		buffer_add_byte(out, step < dag->steps ? ' ' : '\n');
	}
}

static size_t best_rows_bytes(const void *state)
{
	const struct best_rows *rows = state;
	return ends_bytes(&rows->ends) + ranking_bytes(&rows->ranking) +
	       id_list_bytes(&rows->nodes);
}

static void best_rows_free(void *state)
{
	struct best_rows *rows = state;
	ends_free(&rows->ends);
	ranking_free(&rows->ranking);
	id_list_free(&rows->nodes);
}

static bool name_uncommon_words(struct best_rows *rows, const struct call *call)
{
	const struct ladder_dag *dag = &rows->ends.dag;
	const uint64_t count = call->graph->tiers_in_use & TIER_UNCOMMON ? call->reply->rows : 0;
	for (uint64_t i = 0; i < count && i < UNCOMMON_ROWS; i++) {
		seek_best_row(rows, call_offset(call) + i, &call->space->budget);
		for (size_t step = 0; step <= dag->steps; step++)
			if (!budget_spend(&call->space->budget, 1) ||
			    !ends_note_word(&rows->ends, call,
			                    dag->nodes[rows->nodes.ids[step]].id))
				return false;
	}
	return ends_write_uncommon(&rows->ends, call);
}

static bool run_best_first(const struct call *call)
{
	static const struct cursor_type type = {sizeof(struct best_rows), write_best_row,
	                                        best_rows_bytes, best_rows_free,
	                                        .seek = seek_best_row};
	struct best_rows *rows = reply_cursor(call->reply, &type);
	if (!rows || !find_page(&rows->ends, call))
		return false;
	if (call->reply->rows == 0)
		return true;
	const struct ladder_dag *dag = &rows->ends.dag;
	const uint64_t page_end = add_saturating(call_offset(call), call->reply->rows);
	if (page_end == UINT64_MAX)
		return error_set(call->error, ERROR_TOO_MANY,
		                 "best order reaches only the first 2^64-2 ladders");
	return id_list_reserve(&rows->nodes, dag->steps + 1) &&
	       ranking_build(&rows->ranking, dag, call->space, MEASURE_BEST, page_end) &&
	       name_uncommon_words(rows, call);
}

static bool run_ladder(const struct call *call)
{
	if (option_is(call->options, OPTION_ORDER, "best"))
		return run_best_first(call);
	static const struct cursor_type type = {sizeof(struct ladder_rows), .bytes = rows_bytes,
	                                        .free = rows_free, .write_rows = write_rows};
	struct ladder_rows *rows = reply_cursor(call->reply, &type);
	return rows && find_page(&rows->ends, call) &&
	       (call->reply->rows == 0 ||
	        walk_start(&rows->walk, &rows->ends.dag, call_offset(call)));
}

const struct command command_ladder = {
	.verb = "LADDER",
	.usage = ENDS_USAGE OWN_LIST_USAGE ORDER_USAGE PAGING_USAGE,
	.summary = "every shortest ladder between two words",
	.words = 2,
	.extra = EXTRA_DICTIONARY,
	.options = OPTIONS_FILTERS | OPTION(WORDS) | OPTION(ORDER) | OPTIONS_PAGING,
	.run = run_ladder,
};
