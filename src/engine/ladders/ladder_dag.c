/* Chooses how to find a query's DAG. */
#include "count.h"
#include "follow.h"

#include <stdlib.h>

/* An end that is unlisted or barred is missing from `begin_side` even where it is adjacent. */
static bool ends_are_adjacent(const struct workspace *space, const struct query *query)
{
	const struct graph *graph = space->graph;
	if (query->end.id == NO_WORD || (graph->tiers[query->end.id] & query->barred))
		return moves_connect(graph->moves, query->begin.text, query->end.text);
	bool found = false;
	for (size_t i = 0; i < space->begin_side.count; i++)
		found |= space->begin_side.ids[i] == query->end.id;
	return found;
}

/* Component labels answer "not connected" without a search. */
static bool may_be_connected(const struct workspace *space, const struct query *query)
{
	enum { MAX_COMPARISONS = 4096 };
	const struct id_span starts = stand_ins(&query->begin, &space->begin_side);
	const struct id_span goals = stand_ins(&query->end, &space->end_side);
	if ((uint64_t)starts.count * goals.count > MAX_COMPARISONS)
		return true;
	for (size_t i = 0; i < goals.count; i++) {
		const struct component component = graph_component_of(space->graph, goals.ids[i]);
		for (size_t j = 0; j < starts.count; j++)
			if (component_has(component, starts.ids[j]))
				return true;
	}
	return false;
}

static bool find_nodes(struct ladder_dag *dag, struct workspace *space, const struct query *query)
{
	struct gradient gradient;
	if (!follow_start(dag, query->begin))
		return false;
	if (query->begin.id == query->end.id && text_equal(query->begin.text, query->end.text))
		return true;
	if (gradient_through_begin(space, query, &gradient))
		return follow_from_begin(dag, space, gradient, query->end);

	if (!neighbours_list(space, query->begin, query->barred, &space->begin_side))
		return false;
	if (ends_are_adjacent(space, query))
		return follow_one_step(dag, query->end);
	if (query->end.id == NO_WORD &&
	    !neighbours_list(space, query->end, query->barred, &space->end_side))
		return false;

	if (!may_be_connected(space, query))
		space->begin_side.count = 0;
	else if (!gradient_by_table(space, query, &gradient) &&
	         !gradient_by_search(space, query, &gradient))
		return false;
	if (space->begin_side.count > 0)
		return follow_from_second_words(dag, space, gradient, query->end);
	dag->node_count = 0;
	return true;
}

bool dag_find(struct ladder_dag *dag, struct workspace *space, const struct query *query)
{
	return find_nodes(dag, space, query) && count_ladders(dag, &space->budget);
}

void dag_free(struct ladder_dag *dag)
{
	free(dag->nodes);
	id_list_free(&dag->edges);
	buffer_free(&dag->count_digits);
	*dag = (struct ladder_dag){0};
}
