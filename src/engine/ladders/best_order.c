/* This counts a DAG's ladders by cost, and picks them in best order.
 *
 * A node keeps only the cheapest classes that hold `wanted` ladders. That loses none of the wanted:
 * were there so many cheaper ways on from a node, each would make a better whole ladder. */
#include "ladder/engine/best_order.h"

#include "cost.h"

static uint64_t node_cost(const struct best_order *order, size_t node)
{
	return node > 0 ? cost_of(order->lexicon, order->dag->nodes[node].id) : 0;
}

static uint32_t first_class(const struct best_order *order, size_t node)
{
	return order->class_ends.ids[node + 1];
}

static bool add_class(struct best_order *order, struct cost_class group)
{
	if (order->class_count == UINT32_MAX)
		return false;
	if (!ARRAY_RESERVE(order->classes, order->class_capacity, order->class_count + 1))
		return false;
	order->classes[order->class_count++] = group;
	return true;
}

/* Takes the cheapest class that is left among the `next` nodes. It is empty if none is. */
static struct cost_class take_cheapest(struct best_order *order, struct id_span next)
{
	uint32_t *const at = order->merging.ids;
	const uint32_t *const ends = order->class_ends.ids;
	struct cost_class cheapest = {UINT64_MAX, 0};
	for (size_t i = 0; i < next.count; i++)
		if (at[i] < ends[next.ids[i]] && order->classes[at[i]].cost < cheapest.cost)
			cheapest.cost = order->classes[at[i]].cost;
	for (size_t i = 0; i < next.count; i++)
		if (at[i] < ends[next.ids[i]] && order->classes[at[i]].cost == cheapest.cost)
			cheapest.ladders =
				add_saturating(cheapest.ladders, order->classes[at[i]++].ladders);
	return cheapest;
}

static bool classify(struct best_order *order, size_t node, uint64_t wanted, struct budget *budget)
{
	const struct id_span next = dag_next(order->dag, node);
	if (!id_list_reserve(&order->merging, next.count))
		return false;
	for (size_t i = 0; i < next.count; i++)
		order->merging.ids[i] = first_class(order, next.ids[i]);
	for (uint64_t held = 0; held < wanted;) {
		struct cost_class group = take_cheapest(order, next);
		if (group.ladders == 0)
			break;
		group.cost += node_cost(order, node);
		held = add_saturating(held, group.ladders);
		if (!add_class(order, group))
			return false;
		if (!budget_spend(budget, UNITS_PER_WORD + UNITS_PER_EDGE * next.count))
			return false;
	}
	order->class_ends.ids[node] = (uint32_t)order->class_count;
	return true;
}

bool best_order_build(struct best_order *order, const struct ladder_dag *dag,
                      struct workspace *space, uint64_t wanted)
{
	order->dag = dag;
	order->lexicon = &space->graph->lexicon;
	order->class_count = 0;
	if (!id_list_reserve(&order->class_ends, dag->node_count + 1))
		return false;
	if (!add_class(order, (struct cost_class){0, 1}))
		return false;
	order->class_ends.ids[dag->node_count] = 0;
	order->class_ends.ids[dag->node_count - 1] = 1;
	for (size_t node = dag->node_count - 1; node-- > 0;)
		if (!classify(order, node, wanted, &space->budget))
			return false;
	return true;
}

static uint64_t ladders_costing(const struct best_order *order, size_t node, uint64_t cost)
{
	uint32_t low = first_class(order, node);
	for (uint32_t high = order->class_ends.ids[node] - 1; low < high;) {
		const uint32_t middle = low + (high - low) / 2;
		if (order->classes[middle].cost < cost)
			low = middle + 1;
		else
			high = middle;
	}
	return order->classes[low].cost == cost ? order->classes[low].ladders : 0;
}

void best_order_pick(const struct best_order *order, uint64_t number, uint32_t *nodes,
                     struct budget *budget)
{
	const struct cost_class *group = &order->classes[first_class(order, 0)];
	for (; number >= group->ladders; group++) {
		number -= group->ladders;
		budget_charge(budget, 1);
	}
	uint64_t cost = group->cost;
	nodes[0] = 0;
	for (size_t step = 0; step < order->dag->steps; step++) {
		const struct id_span next = dag_next(order->dag, nodes[step]);
		cost -= node_cost(order, nodes[step]);
		size_t i = 0;
		for (; i + 1 < next.count; i++) {
			const uint64_t ladders = ladders_costing(order, next.ids[i], cost);
			if (number < ladders)
				break;
			number -= ladders;
		}
		nodes[step + 1] = next.ids[i];
		budget_charge(budget, UNITS_PER_WEIGHED_EDGE * (i + 1));
	}
}

/* Second words are numbered in byte order. */
static int compare_second_words(const void *left, const void *right, void *context)
{
	const struct best_order *order = context;
	const uint32_t a = *(const uint32_t *)left;
	const uint32_t b = *(const uint32_t *)right;
	const int by_cost = ORDER(order->classes[first_class(order, a)].cost,
	                          order->classes[first_class(order, b)].cost);
	return by_cost != 0 ? by_cost : ORDER(a, b);
}

bool best_order_second_words(const struct best_order *order, struct id_list *nodes,
                             struct budget *budget)
{
	nodes->count = 0;
	if (!id_list_extend(nodes, dag_next(order->dag, 0)))
		return false;
	return budget_sort(budget, nodes->ids, nodes->count, sizeof *nodes->ids,
	                   compare_second_words, (void *)order);
}

size_t best_order_bytes(const struct best_order *order)
{
	return order->class_capacity * sizeof *order->classes + id_list_bytes(&order->class_ends) +
	       id_list_bytes(&order->merging);
}

void best_order_free(struct best_order *order)
{
	array_free(order->classes);
	id_list_free(&order->class_ends);
	id_list_free(&order->merging);
	*order = (struct best_order){0};
}
