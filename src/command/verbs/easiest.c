#include "command/ends.h"
#include "ladder/engine/ranking.h"

struct easiest_row {
	const struct graph *graph;
	struct ends ends;
	struct id_list between;
};

static void write_row(void *state, uint64_t number, struct buffer *out)
{
	(void)number;
	const struct easiest_row *row = state;
	ends_write_row(&row->ends, row->graph, id_list_span(&row->between), out);
}

static size_t row_bytes(const void *state)
{
	const struct easiest_row *row = state;
	return ends_bytes(&row->ends) + id_list_bytes(&row->between);
}

static void row_free(void *state)
{
	struct easiest_row *row = state;
	ends_free(&row->ends);
	id_list_free(&row->between);
}

static bool run_easiest(const struct call *call)
{
	static const struct cursor_type type = {sizeof(struct easiest_row), write_row, row_bytes,
	                                        .free = row_free};
	struct easiest_row *row = reply_cursor(call->reply, &type);
	if (!row || !ends_read(&row->ends, call))
		return false;
	struct ends *ends = &row->ends;
	const char *obstacle = ends_obstacle(ends, call);
	bool exists = false;
	if (!obstacle && !easiest_find(call->space, &ends->query, &row->between, &exists))
		return false;
	if (!exists)
		return ends_write_no_ladder(ends, call, obstacle);
	if (!ends_note_row(ends, call, id_list_span(&row->between)))
		return false;
	pair_number(&call->reply->header, "steps",
	            row->between.count + !text_equal(ends->query.begin.text, ends->query.end.text));
	ends_write_unlisted(ends, &call->reply->header);

	row->graph = call->graph;
	call->reply->rows = 1;
	return ends_write_uncommon(ends, call);
}

const struct command command_easiest = {
	.verb = "EASIEST",
	.usage = ENDS_USAGE,
	.summary = "the ladder of the most familiar words, however long",
	.words = 2,
	.extra = EXTRA_DICTIONARY,
	.options = OPTIONS_FILTERS,
	.run = run_easiest,
};
