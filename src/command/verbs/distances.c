#include "command/call.h"

/* Row 0 is the origin itself. */
struct distance_rows {
	const struct graph *graph;
	struct word storage;
	struct text origin;
	struct id_list words; /* of the page */
	uint64_t first_word;  /* the page's first that is not the origin, among all */
	struct id_list level_ends;
	size_t distance; /* of the current row */
};

static void write_row(void *state, uint64_t row, struct buffer *out)
{
	struct distance_rows *rows = state;
	if (row == 0) {
		buffer_add(out, rows->origin);
	} else {
		while (rows->distance == 0 || row > rows->level_ends.ids[rows->distance - 1])
			rows->distance++;
		buffer_add(out,
		           graph_word(rows->graph, rows->words.ids[row - 1 - rows->first_word]));
	}
	buffer_add_byte(out, ' ');
	buffer_add_number(out, rows->distance);
	buffer_add_byte(out, '\n');
}

static size_t rows_bytes(const void *state)
{
	const struct distance_rows *rows = state;
	return id_list_bytes(&rows->words) + id_list_bytes(&rows->level_ends);
}

static void rows_free(void *state)
{
	struct distance_rows *rows = state;
	id_list_free(&rows->words);
	id_list_free(&rows->level_ends);
}

static bool run_distances(const struct call *call)
{
	static const struct cursor_type type = {sizeof(struct distance_rows), write_row, rows_bytes,
	                                        .free = rows_free};
	struct distance_rows *rows = reply_cursor(call->reply, &type);
	struct word_ref origin;
	if (!rows || !call_word(call, call->arguments[0], &rows->storage, &origin))
		return false;
	rows->origin = origin.text;
	const uint64_t limit = option_number(call->options, OPTION_LIMIT, UINT64_MAX);
	const uint64_t end_row =
		add_saturating(call_offset(call),
	                       limit < call->context->max_rows ? limit : call->context->max_rows);
	rows->graph = call->graph;
	rows->distance = 0;
	rows->first_word = call_offset(call) - (call_offset(call) > 0);
	struct id_list *level_ends = &rows->level_ends;
	if (!distances_list(call->space, origin, call_barred(call), rows->first_word,
	                    end_row - (end_row > 0), &rows->words, level_ends))
		return false;
	const uint64_t count =
		1 + (level_ends->count > 0 ? (uint64_t)level_ends->ids[level_ends->count - 1] : 0);
	pair_number(&call->reply->header, "count", count);
	return call_page(call, count);
}

const struct command command_distances = {
	.verb = "DISTANCES",
	.usage = "word [dict] [only=common]" PAGING_USAGE,
	.summary = "every word that one reaches, with its steps",
	.words = 1,
	.extra = EXTRA_DICTIONARY,
	.options = OPTIONS_PAGING | OPTION(ONLY),
	.run = run_distances,
};
