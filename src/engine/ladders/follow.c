#include "follow.h"

#include "engine/index/visit.h"

/* Leaves a spare node after the last, whose first_edge ends the last one's edges. */
static inline bool reserve(struct ladder_dag *dag, size_t nodes, size_t edges)
{
	return ARRAY_RESERVE(dag->nodes, dag->node_capacity, dag->node_count + nodes + 1) &&
	       dag->edges.count < UINT32_MAX / 2 && id_list_reserve(&dag->edges, edges);
}

static void add_end(struct ladder_dag *dag, struct word_ref end)
{
	dag->nodes[dag->node_count++] = (struct dag_node){
		.word = end.text.data,
		.size = (uint32_t)end.text.size,
		.id = end.id,
		.step = (uint32_t)dag->steps,
		.first_edge = (uint32_t)dag->edges.count,
	};
	dag->nodes[dag->node_count].first_edge = (uint32_t)dag->edges.count;
	dag->row_bytes += end.text.size + 1;
}

bool follow_start(struct ladder_dag *dag, struct word_ref begin)
{
	dag->node_count = dag->edges.count = dag->steps = dag->row_bytes = 0;
	if (!reserve(dag, 1, 0))
		return false;
	add_end(dag, begin);
	return true;
}

/* Joins the nodes from `first` on, which are the last level, to the end. */
static bool finish(struct ladder_dag *dag, size_t first, struct word_ref end)
{
	if (!reserve(dag, 1, dag->node_count - first))
		return false;
	for (size_t i = first; i < dag->node_count; i++) {
		dag->nodes[i].first_edge = (uint32_t)dag->edges.count;
		dag->edges.ids[dag->edges.count++] = (uint32_t)dag->node_count;
	}
	dag->steps = (size_t)dag->nodes[first].step + 1;
	add_end(dag, end);
	return true;
}

bool follow_one_step(struct ladder_dag *dag, struct word_ref end)
{
	return finish(dag, 0, end);
}

/* Adds an edge to the word's node, and that node if it is new. */
static inline void add_edge_to(struct ladder_dag *dag, struct workspace *space, word_id word,
                               uint32_t step)
{
	/* A stale place is harmless: it is past the nodes, or its node has another word. */
	uint32_t place = space->places[word];
	if (place >= dag->node_count || dag->nodes[place].id != word) {
		const struct graph *graph = space->graph;
		const struct text text = graph_word(graph, word);
		space->places[word] = place = (uint32_t)dag->node_count++;
		dag->nodes[place] = (struct dag_node){
			.word = text.data, .size = (uint32_t)text.size, .id = word, .step = step};
		dag->row_bytes += text.size + 1;
		__builtin_prefetch(text.data);
		if (word < graph->linked_count)
			__builtin_prefetch(id_lists_at(&graph->edges, word).ids);
	}
	dag->edges.ids[dag->edges.count++] = place;
}

/* Returns a bit for each of up to 64 words that bears the gradient's label. Collecting bits and not
 * words keeps stores and branches out of this, the innermost loop of a query. */
static inline uint64_t match(struct id_span words, struct gradient gradient, const uint32_t *marks)
{
	uint64_t bits = 0;
	if (gradient.row)
		for (size_t i = words.count; i-- > 0;)
			bits = 2 * bits +
			       (cell_at(gradient.row, words.ids[i] - gradient.row_first) ==
			        gradient.label);
	else
		for (size_t i = words.count; i-- > 0;)
			bits = 2 * bits + (marks[words.ids[i]] == gradient.label);
	return bits;
}

static int compare_by_word(const void *a, const void *b, void *context)
{
	const struct dag_node *nodes = context;
	return ORDER(nodes[*(const uint32_t *)a].id, nodes[*(const uint32_t *)b].id);
}

/* The nodes from `node` on are their own queue, and the gradient has the label of the first. The
 * end bears no label, so the first node to find no next word begins the level before it. */
static bool follow(struct ladder_dag *dag, struct workspace *space, struct gradient gradient,
                   size_t node, struct word_ref end)
{
	enum { BITS = 64, UNITS_PER_NODE = 8 };
	for (uint32_t step = dag->nodes[node].step;; node++) {
		const struct id_span next = visit(space, dag->nodes[node].id, CLIQUES_ALWAYS);
		if (!reserve(dag, next.count, next.count) ||
		    !budget_spend(&space->budget, 2 * next.count + UNITS_PER_NODE))
			return false;
		gradient.label =
			dag->nodes[node].step == step ? gradient_nearer(gradient) : gradient.label;
		step = dag->nodes[node].step + 1;

		const size_t first_edge = dag->edges.count;
		dag->nodes[node].first_edge = (uint32_t)first_edge;
		for (size_t at = 0; at < next.count; at += BITS) {
			const struct id_span some = {
				next.ids + at, next.count - at < BITS ? next.count - at : BITS};
			for (uint64_t bits = match(some, gradient, space->marks); bits != 0;
			     bits &= bits - 1)
				add_edge_to(dag, space, some.ids[__builtin_ctzll(bits)], step);
		}
		if (dag->edges.count == first_edge)
			return finish(dag, node, end);
		if (space->graph->clique_count > 0 &&
		    !budget_sort(&space->budget, dag->edges.ids + first_edge,
		                 dag->edges.count - first_edge, sizeof *dag->edges.ids,
		                 compare_by_word, dag->nodes))
			return false;
	}
}

bool follow_gradient(struct ladder_dag *dag, struct workspace *space,
                     const struct gradient *gradient, struct word_ref end)
{
	const struct id_span second = gradient->second_words;
	if (!reserve(dag, second.count, second.count))
		return false;
	for (size_t i = 0; i < second.count; i++)
		add_edge_to(dag, space, second.ids[i], 1);
	return follow(dag, space, *gradient, second.count > 0, end);
}
