/* A node keeps only the cheapest classes that hold `wanted` ladders. That loses none of the wanted:
 * were there so many cheaper ways on from a node, each would make a better whole ladder. */
#include "ladder/engine/ranking.h"

#include "cost.h"

#include <stdlib.h>

static uint64_t node_cost(const struct ranking *ranking, size_t node)
{
	const word_id word = ranking->dag->nodes[node].id;
	if (node == 0 || ranking->measure == MEASURE_NOTHING)
		return 0;
	return ranking->measure == MEASURE_BEST ? cost_of(ranking->lexicon, word)
	                                        : cost_if_uncommon(ranking->lexicon, word);
}

static uint32_t first_class(const struct ranking *ranking, size_t node)
{
	return ranking->class_ends.ids[node + 1];
}

static bool add_class(struct ranking *ranking, struct cost_class class)
{
	if (ranking->class_count == UINT32_MAX ||
	    !ARRAY_RESERVE(ranking->classes, ranking->class_capacity, ranking->class_count + 1))
		return false;
	ranking->classes[ranking->class_count++] = class;
	return true;
}

/* Takes the cheapest class that is left among the `next` nodes. It is empty if none is. */
static struct cost_class take_cheapest(struct ranking *ranking, struct id_span next)
{
	uint32_t *const at = ranking->merging.ids;
	const uint32_t *const ends = ranking->class_ends.ids;
	struct cost_class cheapest = {UINT64_MAX, 0};
	for (size_t i = 0; i < next.count; i++)
		if (at[i] < ends[next.ids[i]] && ranking->classes[at[i]].cost < cheapest.cost)
			cheapest.cost = ranking->classes[at[i]].cost;
	for (size_t i = 0; i < next.count; i++)
		if (at[i] < ends[next.ids[i]] && ranking->classes[at[i]].cost == cheapest.cost)
			cheapest.ladders =
				add_saturating(cheapest.ladders, ranking->classes[at[i]++].ladders);
	return cheapest;
}

static bool classify(struct ranking *ranking, size_t node, uint64_t wanted, struct budget *budget)
{
	const struct id_span next = dag_next(ranking->dag, node);
	if (!id_list_reserve(&ranking->merging, next.count))
		return false;
	for (size_t i = 0; i < next.count; i++)
		ranking->merging.ids[i] = first_class(ranking, next.ids[i]);
	for (uint64_t held = 0; held < wanted;) {
		struct cost_class class = take_cheapest(ranking, next);
		if (class.ladders == 0)
			break;
		class.cost += node_cost(ranking, node);
		held = add_saturating(held, class.ladders);
		if (!add_class(ranking, class) || !budget_spend(budget, 4 + 2 * next.count))
			return false;
	}
	ranking->class_ends.ids[node] = (uint32_t)ranking->class_count;
	return true;
}

bool ranking_build(struct ranking *ranking, const struct ladder_dag *dag, struct workspace *space,
                   enum measure measure, uint64_t wanted)
{
	ranking->dag = dag;
	ranking->lexicon = &space->graph->lexicon;
	ranking->measure = measure;
	ranking->class_count = 0;
	if (!id_list_reserve(&ranking->class_ends, dag->node_count + 1) ||
	    !add_class(ranking, (struct cost_class){0, 1}))
		return false;
	ranking->class_ends.ids[dag->node_count] = 0;
	ranking->class_ends.ids[dag->node_count - 1] = 1;
	for (size_t node = dag->node_count - 1; node-- > 0;)
		if (!classify(ranking, node, wanted, &space->budget))
			return false;
	return true;
}

static uint64_t ladders_costing(const struct ranking *ranking, size_t node, uint64_t cost)
{
	uint32_t low = first_class(ranking, node);
	for (uint32_t high = ranking->class_ends.ids[node] - 1; low < high;) {
		const uint32_t middle = low + (high - low) / 2;
		if (ranking->classes[middle].cost < cost)
			low = middle + 1;
		else
			high = middle;
	}
	return ranking->classes[low].cost == cost ? ranking->classes[low].ladders : 0;
}

void ranking_pick(const struct ranking *ranking, uint64_t rank, uint32_t *nodes,
                  struct budget *budget)
{
	enum { UNITS_PER_EDGE = 4 };
	const struct cost_class *class = &ranking->classes[first_class(ranking, 0)];
	for (; rank >= class->ladders; class ++, budget->left--)
		rank -= class->ladders;
	uint64_t cost = class->cost;
	nodes[0] = 0;
	for (size_t step = 0; step < ranking->dag->steps; step++) {
		const struct id_span next = dag_next(ranking->dag, nodes[step]);
		cost -= node_cost(ranking, nodes[step]);
		size_t i = 0;
		for (uint64_t ladders;
		     i + 1 < next.count &&
		     rank >= (ladders = ladders_costing(ranking, next.ids[i], cost));
		     i++)
			rank -= ladders;
		nodes[step + 1] = next.ids[i];
		budget->left -= (int64_t)(UNITS_PER_EDGE * (i + 1));
	}
}

/* Second words are numbered in byte order. */
static int compare_second_words(const void *left, const void *right, void *context)
{
	const struct ranking *ranking = context;
	const uint32_t a = *(const uint32_t *)left;
	const uint32_t b = *(const uint32_t *)right;
	const int by_cost = ORDER(ranking->classes[first_class(ranking, a)].cost,
	                          ranking->classes[first_class(ranking, b)].cost);
	return by_cost != 0 ? by_cost : ORDER(a, b);
}

bool ranking_second_words(const struct ranking *ranking, struct id_list *nodes,
                          struct budget *budget)
{
	nodes->count = 0;
	if (!id_list_extend(nodes, dag_next(ranking->dag, 0)))
		return false;
	return budget_sort(budget, nodes->ids, nodes->count, sizeof *nodes->ids,
	                   compare_second_words, (void *)ranking);
}

size_t ranking_bytes(const struct ranking *ranking)
{
	return ranking->class_capacity * sizeof *ranking->classes +
	       id_list_bytes(&ranking->class_ends) + id_list_bytes(&ranking->merging);
}

void ranking_free(struct ranking *ranking)
{
	free(ranking->classes);
	id_list_free(&ranking->class_ends);
	id_list_free(&ranking->merging);
	*ranking = (struct ranking){0};
}
