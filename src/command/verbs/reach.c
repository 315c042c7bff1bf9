/* NEIGHBOURS and DISTANCES: what one word reaches. */
#include "command/call.h"

#define REACH_USAGE "word [dict] [only=common] [limit=N] [offset=N]"

static bool run_neighbours(const struct call *call)
{
	struct reply *reply = call->reply;
	struct word_ref ref;
	if (!call_word(call, call->request->arguments[0], &reply->ends[0], &ref) ||
	    !neighbours_list(call->space, ref, call_barred(call), &reply->ids))
		return false;
	pair_number(&reply->header, "count", reply->ids.count);
	pair_boolean(&reply->header, "listed", ref.id != NO_WORD);
	reply->width = 1;
	return call_page(call, reply->ids.count, write_word_row);
}

const struct command command_neighbours = {
	.verb = "NEIGHBOURS",
	.alias = "NEIGHBORS",
	.usage = REACH_USAGE,
	.summary = "the listed words one move away",
	.words = 1,
	.extra = EXTRA_DICTIONARY,
	.options = OPTIONS_PAGING | OPTION_ONLY,
	.run = run_neighbours,
};

/* Row 0 is the word itself. `bound` is the distance of the current row. */
static void write_distance(struct reply *reply, struct buffer *out)
{
	if (reply->position == 0) {
		buffer_add(out, word_text(&reply->ends[0]));
	} else {
		while (reply->bound == 0 || reply->position > reply->bounds.ids[reply->bound - 1])
			reply->bound++;
		buffer_add(out, graph_word(reply->graph, reply->ids.ids[reply->position - 1]));
	}
	buffer_add_byte(out, ' ');
	buffer_add_number(out, reply->bound);
	buffer_add_byte(out, '\n');
}

static bool run_distances(const struct call *call)
{
	struct reply *reply = call->reply;
	struct word_ref ref;
	if (!call_word(call, call->request->arguments[0], &reply->ends[0], &ref) ||
	    !distances_list(call->space, ref, call_barred(call), &reply->ids, &reply->bounds))
		return false;
	pair_number(&reply->header, "count", reply->ids.count + 1);
	reply->bound = 0;
	return call_page(call, reply->ids.count + 1, write_distance);
}

const struct command command_distances = {
	.verb = "DISTANCES",
	.usage = REACH_USAGE,
	.summary = "every word that one reaches, with its steps",
	.words = 1,
	.extra = EXTRA_DICTIONARY,
	.options = OPTIONS_PAGING | OPTION_ONLY,
	.run = run_distances,
};
