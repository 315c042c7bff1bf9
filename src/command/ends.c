#include "ends.h"

static bool read_avoided(struct id_list *avoided, const struct call *call)
{
	struct text rest = option_text(call->options, OPTION_AVOID);
	avoided->count = 0;
	for (struct text raw; text_cut(&rest, ',', &raw);) {
		struct word storage;
		struct word_ref word;
		if (!call_word(call, raw, &storage, &word) ||
		    (word.id != NO_WORD && !id_list_add(avoided, word.id)))
			return false;
	}
	return true;
}

bool ends_read(struct ends *ends, const struct call *call)
{
	struct query *query = &ends->query;
	if (!call_word(call, call->arguments[0], &ends->words[0], &query->begin) ||
	    !call_word(call, call->arguments[1], &ends->words[1], &query->end) ||
	    !read_avoided(&ends->avoided, call))
		return false;
	query->barred = call_barred(call);
	query->avoid = id_list_span(&ends->avoided);
	return true;
}

const char *ends_obstacle(const struct ends *ends, const struct call *call)
{
	if (ends->words[0].letters != ends->words[1].letters &&
	    !(call->graph->moves & MOVE_ADD_REMOVE))
		return "different-lengths";
	return ends->query.end.id == NO_WORD && !option_is(call->options, OPTION_END, "any")
	               ? "end-not-listed"
	               : NULL;
}

void ends_write_unlisted(const struct ends *ends, struct buffer *header)
{
	const struct query *query = &ends->query;
	const bool begin_unlisted = query->begin.id == NO_WORD;
	if (begin_unlisted)
		pair_text(header, "unlisted", query->begin.text);
	if (query->end.id != NO_WORD || text_equal(query->begin.text, query->end.text))
		return;
	buffer_add_string(header, begin_unlisted ? "," : " unlisted=");
	buffer_add(header, query->end.text);
}

bool ends_find_ladders(struct ends *ends, const struct call *call)
{
	struct buffer *header = &call->reply->header;
	struct ladder_dag *dag = &ends->dag;
	if (!ends_read(ends, call))
		return false;
	const char *reason = ends_obstacle(ends, call);
	dag->node_count = 0;
	if (!reason && !dag_find(dag, call->space, &ends->query))
		return false;
	if (dag->node_count > 0)
		pair_number(header, "steps", dag->steps);
	pair_begin(header, "count");
	dag_write_count(dag, header);
	if (dag->node_count == 0)
		pair_text(header, "reason", text_of(reason ? reason : "not-connected"));
	ends_write_unlisted(ends, header);
	return true;
}

size_t ends_bytes(const struct ends *ends)
{
	return id_list_bytes(&ends->avoided) + dag_bytes(&ends->dag);
}

void ends_free(struct ends *ends)
{
	id_list_free(&ends->avoided);
	dag_free(&ends->dag);
}
