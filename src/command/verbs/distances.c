/* DISTANCES lists every word that one word reaches, with its steps. */
#include "command/call.h"
#include "command/pairs.h"
#include "command/verb.h"

/* Row 0 is the request's own word. `ids` has the others from number `first` on, and `at` is the
 * distance. */
static void write_row(struct rows *rows, uint64_t row, struct buffer *out)
{
	if (row == 0) {
		buffer_add(out, rows->query.begin.text);
	} else {
		while (rows->at == 0 || row > rows->level_ends.ids[rows->at - 1])
			rows->at++;
		buffer_add(out, graph_word(rows->graph, rows->ids.ids[row - 1 - rows->first]));
	}
	buffer_add_byte(out, ' ');
	buffer_add_number(out, rows->at);
	buffer_add_byte(out, '\n');
}

/* Returns how many rows precede this one, apart from row 0. */
static uint64_t others_before(uint64_t row)
{
	return row > 0 ? row - 1 : 0;
}

static bool run_distances(const struct call *call)
{
	struct rows *rows = call->rows;
	if (!call_word(call, call->arguments[0], &rows->ends[0], &rows->query.begin))
		return false;
	const uint64_t limit = option_number(call->options, OPTION_LIMIT, UINT64_MAX);
	const uint64_t end_row =
		add_saturating(call_offset(call), MIN(limit, call->context->max_rows));
	rows->first = others_before(call_offset(call));
	uint64_t others;
	if (!distances_list(call->space, rows->query.begin, call_barred(call), rows->first,
	                    others_before(end_row), &rows->ids, &rows->level_ends, &others))
		return false;
	const uint64_t count = 1 + others;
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
	.cursor = &(const struct cursor){.write_row = write_row},
	.run = run_distances,
};
