#include "command/call.h"

/* Row 0 is the origin itself. */
struct distance_rows {
	const struct graph *graph;
	struct word origin;
	struct id_list words;
	struct id_list level_ends;
	size_t distance; /* of the current row */
};

static void write_row(void *state, uint64_t row, struct buffer *out)
{
	struct distance_rows *rows = state;
	if (row == 0) {
		buffer_add(out, word_text(&rows->origin));
	} else {
		while (rows->distance == 0 || row > rows->level_ends.ids[rows->distance - 1])
			rows->distance++;
		buffer_add(out, graph_word(rows->graph, rows->words.ids[row - 1]));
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
	if (!rows || !call_word(call, call->arguments[0], &rows->origin, &origin) ||
	    !distances_list(call->space, origin, call_barred(call), &rows->words,
	                    &rows->level_ends))
		return false;
	rows->graph = call->graph;
	rows->distance = 0;
	pair_number(&call->reply->header, "count", rows->words.count + 1);
	return call_page(call, rows->words.count + 1);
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
