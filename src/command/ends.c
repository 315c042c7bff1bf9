#include "ends.h"

#include "call.h"
#include "pairs.h"

bool ends_read(const struct call *call)
{
	struct rows *rows = call->rows;
	if (!call_word(call, call->arguments[0], &rows->ends[0], &rows->query.begin))
		return false;
	if (!call_word(call, call->arguments[1], &rows->ends[1], &rows->query.end))
		return false;
	if (option_given(call->options, OPTION_AVOID) && !call_read_avoided(call))
		return false;
	rows->query.barred = call_barred(call);
	rows->query.avoid = id_list_span(&rows->avoided);
	return true;
}

/* Returns whether the ends have as many letters as each other. Asking first whether they share a
 * component saves 2% of a query's instructions. */
static bool have_one_length(const struct graph *graph, const struct query *query)
{
	return (query->begin.id != NO_WORD &&
	        component_has(graph_component_of(graph, query->begin.id), query->end.id)) ||
	       letters_count(query->begin.text) == letters_count(query->end.text);
}

const char *ends_obstacle(const struct call *call)
{
	if (!(call->graph->moves & MOVE_ADD_REMOVE) &&
	    !have_one_length(call->graph, &call->rows->query))
		return "different-lengths";
	return call->rows->query.end.id == NO_WORD && !option_is(call->options, OPTION_END, "any")
	               ? "end-not-listed"
	               : NULL;
}

void ends_write_unlisted(const struct call *call)
{
	struct buffer *header = &call->reply->header;
	const struct query *query = &call->rows->query;
	const bool begin_unlisted = query->begin.id == NO_WORD;
	if (begin_unlisted)
		pair_text(header, "unlisted", query->begin.text);
	if (query->end.id != NO_WORD || text_equal(query->begin.text, query->end.text))
		return;
	buffer_add_string(header, begin_unlisted ? "," : " unlisted=");
	buffer_add(header, query->end.text);
}

bool ends_write_no_ladder(const struct call *call, const char *obstacle)
{
	struct buffer *header = &call->reply->header;
	pair_number(header, "count", 0);
	pair_text(header, "reason", text_of(obstacle ? obstacle : "not-connected"));
	ends_write_unlisted(call);
	if (obstacle)
		return true;
	uint64_t counts[2];
	if (!reach_count(call->space, call->rows->query.begin, &counts[0]))
		return false;
	if (!reach_count(call->space, call->rows->query.end, &counts[1]))
		return false;
	pair_number(header, "begin-reaches", counts[0]);
	pair_number(header, "end-reaches", counts[1]);
	return true;
}

bool ends_find_ladders(const struct call *call)
{
	struct buffer *header = &call->reply->header;
	struct ladder_dag *dag = &call->rows->dag;
	if (!ends_read(call))
		return false;
	const char *reason = ends_obstacle(call);
	dag->node_count = 0;
	if (!reason && !dag_find(dag, call->space, &call->rows->query))
		return false;
	if (dag->node_count == 0)
		return ends_write_no_ladder(call, reason);
	pair_number(header, "steps", dag->steps);
	pair_begin(header, "count");
	dag_write_count(dag, header);
	ends_write_unlisted(call);
	return true;
}

bool ends_collect_uncommon(const struct call *call, word_id word)
{
	if (word == NO_WORD || !(call->graph->lexicon.tiers[word] & TIER_UNCOMMON))
		return true;
	return id_list_add(&call->rows->uncommon, word);
}

bool ends_write_uncommon(const struct call *call)
{
	const struct id_list *found = &call->rows->uncommon;
	struct buffer *header = &call->reply->header;
	if (!word_table_sort(&call->graph->lexicon.words, found->ids, found->count,
	                     &call->space->budget))
		return false;
	for (size_t i = 0; i < found->count; i++) {
		if (i > 0 && found->ids[i] == found->ids[i - 1])
			continue;
		buffer_add_string(header, i == 0 ? " uncommon=" : ",");
		buffer_add(header, graph_word(call->graph, found->ids[i]));
	}
	return true;
}

bool ends_name_uncommon(const struct call *call)
{
	const struct rows *rows = call->rows;
	const word_id ends[] = {rows->query.begin.id, rows->query.end.id};
	for (size_t i = 0; i < COUNT_OF(ends) && call->reply->rows > 0; i++)
		if (!ends_collect_uncommon(call, ends[i]))
			return false;
	for (size_t i = 0; i < rows->ids.count && i < UNCOMMON_ROWS * rows->width; i++)
		if (!ends_collect_uncommon(call, rows->ids.ids[i]))
			return false;
	return ends_write_uncommon(call);
}
