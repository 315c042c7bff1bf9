#include "ladder.h"

/* The ids wait in the reply's list, which is free until the dag are found. */
static bool read_avoid(const struct call *call, struct id_span *avoid)
{
	struct id_list *ids = &call->reply->ids;
	struct text rest = call->request->avoid;
	ids->count = 0;
	for (struct text raw; text_cut(&rest, ',', &raw);) {
		struct word storage;
		struct word_ref ref;
		if (!call_word(call, raw, &storage, &ref) ||
		    (ref.id != NO_WORD && !id_list_add(ids, ref.id)))
			return false;
	}
	*avoid = id_list_span(ids);
	return true;
}

/* Returns why there can be no ladder, where that needs no search. */
static const char *obstacle(const struct call *call, const struct query *query)
{
	const struct word *ends = call->reply->ends;
	if (ends[0].letters != ends[1].letters && !(call->graph->moves & MOVE_ADD_REMOVE))
		return "different-lengths";
	return query->end.id == NO_WORD && !call->request->any_end ? "end-not-listed" : NULL;
}

static void write_unlisted(struct buffer *header, const struct query *query)
{
	const bool begin_unlisted = query->begin.id == NO_WORD;
	if (begin_unlisted)
		pair_text(header, "unlisted", query->begin.text);
	if (query->end.id != NO_WORD || text_equal(query->begin.text, query->end.text))
		return;
	buffer_add_string(header, begin_unlisted ? "," : " unlisted=");
	buffer_add(header, query->end.text);
}

bool ladder_find_dag(const struct call *call)
{
	struct reply *reply = call->reply;
	struct ladder_dag *dag = &reply->dag;
	struct query query = {.barred = call_barred(call)};
	if (!call_word(call, call->request->arguments[0], &reply->ends[0], &query.begin) ||
	    !call_word(call, call->request->arguments[1], &reply->ends[1], &query.end) ||
	    !read_avoid(call, &query.avoid))
		return false;

	const char *reason = obstacle(call, &query);
	dag->node_count = 0;
	if (!reason && !dag_find(dag, call->space, &query))
		return false;
	if (dag->node_count > 0)
		pair_number(&reply->header, "steps", dag->steps);
	pair_begin(&reply->header, "count");
	dag_write_count(dag, &reply->header);
	if (dag->node_count == 0)
		pair_text(&reply->header, "reason", text_of(reason ? reason : "not-connected"));
	write_unlisted(&reply->header, &query);
	return true;
}

static void write_ladder(struct reply *reply, struct buffer *out)
{
	walk_write(&reply->walk, &reply->dag, out);
}

static bool run_ladder(const struct call *call)
{
	struct reply *reply = call->reply;
	if (!ladder_find_dag(call))
		return false;
	const uint64_t offset = call->request->offset;
	if (!call_page_fits(call, dag_count_after(&reply->dag, offset))) {
		dag_write_count(&reply->dag, &reply->lines);
		return call_refuse_page(call, buffer_text(&reply->lines));
	}
	reply->write_row = write_ladder;
	return reply->rows == 0 || walk_start(&reply->walk, &reply->dag, offset);
}

const struct command command_ladder = {
	.verb = "LADDER",
	.usage = LADDER_USAGE,
	.summary = "every shortest ladder between two words",
	.words = 2,
	.extra = EXTRA_DICTIONARY,
	.options = OPTIONS_LADDER,
	.run = run_ladder,
};
