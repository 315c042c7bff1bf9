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

/* Adds an edge to each word's node, and that node if it is new. Which are new cannot be foretold,
 * so it does not branch on that. Their text is filled in later. */
static inline void add_edges(struct ladder_dag *dag, const struct workspace *space,
                             const word_id *words, uint64_t bits, uint32_t step)
{
	const struct graph *graph = space->graph;
	uint32_t *const places = space->places;
	struct dag_node *const nodes = dag->nodes;
	uint32_t *edge = dag->edges.ids + dag->edges.count;
	uint32_t count = (uint32_t)dag->node_count;
	for (; bits != 0; bits &= bits - 1) {
		const word_id word = words[(size_t)__builtin_ctzll(bits) / 2];
		if (word < graph->linked_count)
			__builtin_prefetch(id_lists_at(&graph->edges, word).ids);
		nodes[count].id = word;
		nodes[count].step = step;
		/* A stale place is harmless: it is past the nodes, or its node has another word. */
		const uint32_t old = places[word] < count ? places[word] : count;
		const uint32_t place = count ^ ((old ^ count) & -(uint32_t)(nodes[old].id == word));
		*edge++ = places[word] = place;
		count += place == count;
	}
	dag->node_count = count;
	dag->edges.count = (size_t)(edge - dag->edges.ids);
}

static void name_nodes(struct ladder_dag *dag, const struct graph *graph)
{
	const struct word_table *words = &graph->lexicon.words;
	size_t bytes = 0;
	for (struct dag_node *node = dag->nodes + 1, *end = dag->nodes + dag->node_count;
	     node < end; node++) {
		const struct text text = word_table_text(words, node->id);
		__builtin_prefetch(text.data);
		node->word = text.data;
		node->size = (uint32_t)text.size;
		bytes += text.size + 1;
	}
	dag->row_bytes += bytes;
}

enum { MATCHED_AT_ONCE = 32 };

/* Sets bit 2i if word i has the gradient's cell. This is the innermost loop of a query, so it only
 * gathers the cells, and compares them all at once. */
static inline uint64_t match(const word_id *words, size_t count, const struct gradient *gradient,
                             const struct workspace *space)
{
	const uint64_t low_bits = UINT64_MAX / 3;
	uint64_t cells = 0;
	if (!gradient->row) {
		const uint8_t label = label_for(space, FROM_END, gradient->cell);
		while (count-- > 0)
			cells = 4 * cells + (space->labels[words[count]] == label);
		return cells;
	}
	while (count-- > 0)
		cells = 4 * cells + cell_at(gradient->row, words[count] - gradient->row_first);
	cells ^= gradient->cell * low_bits;
	return ~(cells | cells >> 1) & low_bits;
}

static int compare_by_word(const void *a, const void *b, void *context)
{
	const struct dag_node *nodes = context;
	return ORDER(nodes[*(const uint32_t *)a].id, nodes[*(const uint32_t *)b].id);
}

/* Adds the edges from a node to the neighbours that have the gradient's cell. */
static inline bool follow_node(struct ladder_dag *dag, struct workspace *space,
                               const struct gradient *gradient, size_t node, uint32_t step)
{
	enum { UNITS_PER_NODE = 8 };
	struct id_span next = visit(space, dag->nodes[node].id, CLIQUES_ALWAYS);
	if (!reserve(dag, next.count, next.count) ||
	    !budget_spend(&space->budget, 2 * next.count + UNITS_PER_NODE))
		return false;
	const size_t first_edge = dag->edges.count;
	dag->nodes[node].first_edge = (uint32_t)first_edge;
	for (; next.count > MATCHED_AT_ONCE;
	     next.ids += MATCHED_AT_ONCE, next.count -= MATCHED_AT_ONCE)
		add_edges(dag, space, next.ids, match(next.ids, MATCHED_AT_ONCE, gradient, space),
		          step);
	add_edges(dag, space, next.ids, match(next.ids, next.count, gradient, space), step);
	return space->graph->clique_count == 0 ||
	       budget_sort(&space->budget, dag->edges.ids + first_edge,
	                   dag->edges.count - first_edge, sizeof *dag->edges.ids, compare_by_word,
	                   dag->nodes);
}

/* The nodes from `node` on are their own queue, and the gradient has the cell of the first. The
 * end has no cell, so the first node to find no next word begins the level before it. */
static bool follow(struct ladder_dag *dag, struct workspace *space, struct gradient gradient,
                   size_t node, struct word_ref end)
{
	for (uint32_t step = dag->nodes[node].step + 1;; step++) {
		gradient.cell = cell_nearer(gradient.cell);
		for (const size_t level_end = dag->node_count; node < level_end; node++) {
			if (!follow_node(dag, space, &gradient, node, step))
				return false;
			if (dag->node_count == level_end) {
				name_nodes(dag, space->graph);
				return finish(dag, node, end);
			}
		}
	}
}

bool follow_gradient(struct ladder_dag *dag, struct workspace *space,
                     const struct gradient *gradient, struct word_ref end)
{
	const struct id_span second = gradient->second_words;
	if (!reserve(dag, second.count, second.count))
		return false;
	for (size_t i = 0; i < second.count; i++)
		add_edges(dag, space, &second.ids[i], 1, 1);
	return follow(dag, space, *gradient, second.count > 0, end);
}
