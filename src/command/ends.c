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
	ends->uncommon.count = 0;
	query->barred = call_barred(call);
	query->avoid = id_list_span(&ends->avoided);
	return true;
}

static bool have_one_length(const struct graph *graph, const struct query *query)
{
	return (query->begin.id != NO_WORD &&
	        component_has(graph_component_of(graph, query->begin.id), query->end.id)) ||
	       letters_count(query->begin.text) == letters_count(query->end.text);
}

const char *ends_obstacle(const struct ends *ends, const struct call *call)
{
	if (!(call->graph->moves & MOVE_ADD_REMOVE) && !have_one_length(call->graph, &ends->query))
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

bool ends_write_no_ladder(const struct ends *ends, const struct call *call, const char *obstacle)
{
	struct buffer *header = &call->reply->header;
	pair_number(header, "count", 0);
	pair_text(header, "reason", text_of(obstacle ? obstacle : "not-connected"));
	ends_write_unlisted(ends, header);
	if (obstacle)
		return true;
	uint64_t counts[2];
	if (!reach_count(call->space, ends->query.begin, &counts[0]) ||
	    !reach_count(call->space, ends->query.end, &counts[1]))
		return false;
	pair_number(header, "begin-reaches", counts[0]);
	pair_number(header, "end-reaches", counts[1]);
	return true;
}

void ends_write_row(const struct ends *ends, const struct graph *graph, struct id_span between,
                    struct buffer *out)
{
	buffer_add(out, ends->query.begin.text);
	for (size_t i = 0; i < between.count; i++) {
		buffer_add_byte(out, ' ');
		buffer_add(out, graph_word(graph, between.ids[i]));
	}
	if (!text_equal(ends->query.begin.text, ends->query.end.text)) {
		buffer_add_byte(out, ' ');
		buffer_add(out, ends->query.end.text);
	}
	buffer_add_byte(out, '\n');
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
	if (dag->node_count == 0)
		return ends_write_no_ladder(ends, call, reason);
	pair_number(header, "steps", dag->steps);
	pair_begin(header, "count");
	dag_write_count(dag, header);
	ends_write_unlisted(ends, header);
	return true;
}

bool ends_note_word(struct ends *ends, const struct call *call, word_id word)
{
	return word == NO_WORD || !(call->graph->lexicon.tiers[word] & TIER_UNCOMMON) ||
	       id_list_add(&ends->uncommon, word);
}

bool ends_write_uncommon(struct ends *ends, const struct call *call)
{
	const struct id_list *found = &ends->uncommon;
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

bool ends_note_row(struct ends *ends, const struct call *call, struct id_span between)
{
	bool ok = ends_note_word(ends, call, ends->query.begin.id) &&
	          ends_note_word(ends, call, ends->query.end.id);
	for (size_t i = 0; ok && i < between.count; i++)
		ok = ends_note_word(ends, call, between.ids[i]);
	return ok;
}

size_t ends_bytes(const struct ends *ends)
{
	return id_list_bytes(&ends->avoided) + id_list_bytes(&ends->uncommon) +
	       dag_bytes(&ends->dag);
}

void ends_free(struct ends *ends)
{
	id_list_free(&ends->avoided);
	id_list_free(&ends->uncommon);
	dag_free(&ends->dag);
}
