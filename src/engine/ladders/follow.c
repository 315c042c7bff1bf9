/* This builds a DAG by following a gradient. The DAG's nodes are their own queue. While it grows, a
 * word's stamp is the workspace's `next_stamp` plus the index of its node. */
#include "gradient.h"

#include "engine/index/visit.h"

enum {
	MATCHED_AT_ONCE = 32,
	/* A stretch looks at up to this many neighbours, which is enough for nearly any query among
	 * real words. */
	STRETCH = 512,
};

/* Makes room for `count` edges to new nodes, and for the end. One more node is spare, whose
 * first_edge ends the last one's edges. */
static inline bool reserve(struct ladder_dag *dag, size_t count)
{
	if (!ARRAY_RESERVE(dag->nodes, dag->node_capacity, dag->node_count + count + 2))
		return false;
	if (dag->edges.count >= UINT32_MAX / 2)
		return false;
	return id_list_reserve(&dag->edges, count + 1);
}

static inline void open_node(struct ladder_dag *dag, struct dag_node *node, struct text word)
{
	node->word = word.data;
	node->size = (uint32_t)word.size;
	node->first_edge = (uint32_t)dag->edges.count;
	dag->row_bytes += word.size + 1;
}

/* Adds an edge to the word's node, and that node if it is new. Which are new cannot be foretold, so
 * it does not branch on that. With an `if` here and in follow_node, following a search's labels
 * mispredicts twice as many branches under callgrind. */
static inline void add_edge(struct ladder_dag *dag, uint32_t *stamps, uint32_t first_stamp,
                            word_id word, uint32_t step)
{
	const uint32_t count = (uint32_t)dag->node_count;
	const uint32_t stamped = stamps[word] - first_stamp;
	const uint32_t node = stamped < count ? stamped : count;
	dag->nodes[count].id = word;
	dag->nodes[count].step = step;
	stamps[word] = first_stamp + node;
	dag->edges.ids[dag->edges.count++] = node;
	dag->node_count += stamped >= count;
}

/* The end has no cell, so a node that finds no next word is a step from it. Then so are all those
 * still queued, and the end is the only node to come. */
static inline void add_edge_to_end(struct ladder_dag *dag)
{
	dag->edges.ids[dag->edges.count++] = (uint32_t)dag->node_count;
}

static void add_end(struct ladder_dag *dag, struct word_ref end, uint32_t step)
{
	struct dag_node *const node = &dag->nodes[dag->node_count++];
	*node = (struct dag_node){.id = end.id, .step = step};
	open_node(dag, node, end.text);
	node[1].first_edge = node->first_edge;
	dag->steps = step;
}

static bool add_edges(struct ladder_dag *dag, struct workspace *space, struct id_span words,
                      uint32_t step)
{
	if (!reserve(dag, words.count))
		return false;
	for (size_t i = 0; i < words.count; i++)
		add_edge(dag, space->stamps, space->next_stamp, words.ids[i], step);
	return true;
}

/* Follows any gradient from one node. Like add_edge, its loop does not branch on the words. */
static bool follow_node(struct ladder_dag *dag, struct workspace *space,
                        const struct gradient *gradient, struct dag_node *node)
{
	const uint32_t step = node->step + 1;
	const uint32_t cell = cell_after(gradient->cell, step);
	const uint8_t label = label_for(space, FROM_END, cell);
	const struct id_span all = visit(space, node->id, CLIQUES_ALWAYS);
	word_id *const kept = space->batch;
	size_t count = 0;
	for (size_t i = 0; i < all.count; i++) {
		const word_id word = kept[count] = all.ids[i];
		count += gradient->row.cells ? cell_at(gradient->row, word) == cell
		                             : space->labels[word] == label;
	}
	open_node(dag, node, graph_word(space->graph, node->id));
	if (!budget_spend(&space->budget, UNITS_PER_NODE + UNITS_PER_EDGE * all.count))
		return false;
	if (space->graph->clique_count > 0 &&
	    !budget_sort(&space->budget, kept, count, sizeof *kept, ids_compare, NULL))
		return false;
	if (!add_edges(dag, space, (struct id_span){kept, count}, step))
		return false;
	if (count == 0)
		add_edge_to_end(dag);
	return true;
}

/* Sets bit 2i if word i has the cell. This is the innermost loop of a query, so it only gathers
 * the cells, and compares them all at once. */
static inline uint64_t match(struct row row, struct id_span words, uint32_t cell)
{
	const uint64_t low_bits = UINT64_MAX / 3;
	uint64_t cells = 0;
	for (size_t i = words.count; i-- > 0;)
		cells = 4 * cells + cell_at(row, words.ids[i]);
	cells ^= cell * low_bits;
	return ~(cells | cells >> 1) & low_bits;
}

/* Even a short list often reaches into a second cache line. This saves 3% of a query's time. */
__attribute__((always_inline)) static inline void prefetch_list(struct id_span list)
{
	__builtin_prefetch(list.ids);
	__builtin_prefetch(list.ids + VISIT_PADDING - 1);
}

/* Follows a row from node `first` on, as most queries do, and returns where it stopped. A node with
 * very many neighbours stops it, as does the end of a stretch or of the DAG's room. So it calls
 * nothing and its copies stay in registers, which makes a query 1.2 times as fast. */
__attribute__((noinline)) static size_t follow_stretch(struct ladder_dag *original,
                                                       struct workspace *space,
                                                       const struct gradient gradient, size_t first)
{
	struct ladder_dag dag = *original;
	const struct graph *graph = space->graph;
	const struct id_lists edges = graph->edges;
	uint32_t *const stamps = space->stamps;
	const uint32_t first_stamp = space->next_stamp;
	struct dag_node *node = &dag.nodes[first];
	const size_t stretch = MIN(
		MIN(dag.node_capacity - dag.node_count - 2, dag.edges.capacity - dag.edges.count),
		STRETCH);
	size_t left = stretch;
	for (; node < dag.nodes + dag.node_count; node++) {
		const struct id_span all = id_lists_at(&edges, node->id);
		if (all.count > MATCHED_AT_ONCE || all.count > left)
			break;
		left -= all.count;
		open_node(&dag, node, graph_word(graph, node->id));
		const uint32_t step = node->step + 1;
		uint64_t bits = match(gradient.row, all, cell_after(gradient.cell, step));
		if (bits == 0)
			add_edge_to_end(&dag);
		for (; bits != 0; bits &= bits - 1) {
			const word_id word = all.ids[(unsigned)__builtin_ctzll(bits) / 2];
			prefetch_list(id_lists_at(&edges, word));
			add_edge(&dag, stamps, first_stamp, word, step);
		}
	}
	const size_t followed = (size_t)(node - &dag.nodes[first]);
	budget_charge(&space->budget,
	              UNITS_PER_NODE * followed + UNITS_PER_EDGE * (stretch - left));
	original->node_count = dag.node_count;
	original->edges.count = dag.edges.count;
	original->row_bytes = dag.row_bytes;
	return first + followed;
}

static bool follow(struct ladder_dag *dag, struct workspace *space, const struct gradient *gradient)
{
	const struct id_span second = gradient->second_words;
	if (second.count > 0 && !add_edges(dag, space, second, 1))
		return false;
	if (second.count == 0)
		dag->row_bytes = 0; /* The first node is opened again, which counts its bytes. */
	const size_t first_unfollowed = second.count > 0 ? 1 : 0;
	for (size_t node = first_unfollowed; node < dag->node_count; node++) {
		if (gradient->row.cells)
			node = follow_stretch(dag, space, *gradient, node);
		if (node < dag->node_count && !follow_node(dag, space, gradient, &dag->nodes[node]))
			return false;
	}
	return true;
}

bool follow_start(struct ladder_dag *dag, struct word_ref begin)
{
	dag->node_count = dag->edges.count = dag->row_bytes = 0;
	if (!reserve(dag, STRETCH))
		return false;
	add_end(dag, begin, 0);
	return true;
}

void follow_one_step(struct ladder_dag *dag, struct word_ref end)
{
	add_edge_to_end(dag);
	add_end(dag, end, 1);
}

bool follow_gradient(struct ladder_dag *dag, struct workspace *space,
                     const struct gradient *gradient, struct word_ref end)
{
	const uint32_t first_stamp = visit_fresh_stamps(space);
	const bool ok = follow(dag, space, gradient);
	space->next_stamp = first_stamp + (uint32_t)dag->node_count;
	if (ok)
		add_end(dag, end, dag->nodes[dag->node_count - 1].step + 1);
	return ok;
}
