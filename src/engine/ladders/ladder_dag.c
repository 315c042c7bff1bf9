/* This chooses how to find a query's DAG. */
#include "gradient.h"

/* An end that is unlisted or barred is missing from `after_begin` even where it is adjacent. */
static bool ends_are_adjacent(const struct graph *graph, const struct query *query,
                              struct id_span after_begin)
{
	if (query->end.id == NO_WORD || (graph->lexicon.tiers[query->end.id] & query->barred))
		return moves_connect(graph->moves, query->begin.text, query->end.text);
	for (size_t i = 0; i < after_begin.count; i++)
		if (after_begin.ids[i] == query->end.id)
			return true;
	return false;
}

/* Returns false if the ends' components show, without a search, that no ladder joins them. */
static bool may_be_connected(const struct graph *graph, const struct far_query *far)
{
	enum { MAX_COMPARISONS = 4096 };
	const struct id_span starts = listed_words_for(&far->query->begin, far->after_begin);
	const struct id_span goals = listed_words_for(&far->query->end, far->before_end);
	if ((uint64_t)starts.count * goals.count > MAX_COMPARISONS)
		return true;
	for (size_t i = 0; i < goals.count; i++) {
		const struct component component = graph_component_of(graph, goals.ids[i]);
		for (size_t j = 0; j < starts.count; j++)
			if (component_has(component, starts.ids[j]))
				return true;
	}
	return false;
}

static enum finding find_gradient(struct workspace *space, const struct query *query,
                                  struct id_span after_begin, struct gradient *gradient)
{
	space->before_end.count = 0;
	if (!id_list_reserve(&space->second_words, after_begin.count))
		return FINDING_UNFINISHED;
	if (query->end.id == NO_WORD &&
	    !neighbours_list(space, query->end, query->barred, &space->before_end))
		return FINDING_UNFINISHED;
	const struct far_query far = {query, after_begin, id_list_span(&space->before_end),
	                              space->second_words.ids};
	if (!may_be_connected(space->graph, &far))
		return FINDING_NO_LADDER;
	const enum finding finding = gradient_by_table(space, &far, gradient);
	if (finding != FINDING_NO_TABLE)
		return finding;
	return gradient_by_search(space, &far, gradient);
}

static bool find_nodes(struct ladder_dag *dag, struct workspace *space, const struct query *query)
{
	struct gradient gradient;
	if (!follow_start(dag, query->begin))
		return false;
	if (query->begin.id == query->end.id && text_equal(query->begin.text, query->end.text))
		return true;
	if (gradient_through_begin(space, query, &gradient))
		return follow_gradient(dag, space, &gradient, query->end);

	if (!neighbours_list(space, query->begin, query->barred, &space->after_begin))
		return false;
	const struct id_span after_begin = id_list_span(&space->after_begin);
	if (ends_are_adjacent(space->graph, query, after_begin)) {
		follow_one_step(dag, query->end);
		return true;
	}
	const enum finding finding = find_gradient(space, query, after_begin, &gradient);
	if (finding == FINDING_GRADIENT)
		return follow_gradient(dag, space, &gradient, query->end);
	dag->node_count = 0;
	return finding == FINDING_NO_LADDER;
}

bool dag_find(struct ladder_dag *dag, struct workspace *space, const struct query *query)
{
	if (!find_nodes(dag, space, query))
		return false;
	return count_ladders(dag, &space->budget);
}

bool dag_find_steps(struct ladder_dag *dag, struct workspace *space, const struct query *query,
                    uint32_t *steps)
{
	if (steps_by_table(space, query, steps))
		return true;
	if (!find_nodes(dag, space, query))
		return false;
	*steps = dag->node_count > 0 ? (uint32_t)dag->steps : NO_LADDER;
	return true;
}

size_t dag_bytes(const struct ladder_dag *dag)
{
	return dag->node_capacity * sizeof *dag->nodes + id_list_bytes(&dag->edges) +
	       dag->count_digits.capacity;
}

void dag_free(struct ladder_dag *dag)
{
	array_free(dag->nodes);
	id_list_free(&dag->edges);
	buffer_free(&dag->count_digits);
	*dag = (struct ladder_dag){0};
}
