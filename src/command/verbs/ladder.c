#include "command/ends.h"

struct ladder_rows {
	struct ends ends;
	struct walk walk;
};

static void write_row(void *state, uint64_t row, struct buffer *out)
{
	(void)row;
	struct ladder_rows *rows = state;
	walk_write(&rows->walk, &rows->ends.dag, out);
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

static bool run_ladder(const struct call *call)
{
	static const struct cursor_type type = {sizeof(struct ladder_rows), write_row, rows_bytes,
	                                        rows_free};
	struct ladder_rows *rows = reply_cursor(call->reply, &type);
	if (!rows || !ends_find_ladders(&rows->ends, call))
		return false;
	const struct ladder_dag *dag = &rows->ends.dag;
	if (!call_page_fits(call, dag_count_after(dag, call_offset(call))))
		return refuse_page(call, dag);
	return call->reply->rows == 0 || walk_start(&rows->walk, dag, call_offset(call));
}

const struct command command_ladder = {
	.verb = "LADDER",
	.usage = ENDS_USAGE PAGING_USAGE,
	.summary = "every shortest ladder between two words",
	.words = 2,
	.extra = EXTRA_DICTIONARY,
	.options = OPTIONS_FILTERS | OPTIONS_PAGING,
	.run = run_ladder,
};
