/* Keeps the current ladder as text. The next one differs only after the last fork with a way still
 * untried, and only that part is written again. */
#include "ladder/engine/ladder_dag.h"

#include <stdlib.h>

/* Writes a node's word at `row_size`, and returns the new size. */
static inline size_t write_word(const struct dag_node *node, char *row, size_t row_size)
{
	const struct text word = node_word(node);
	memcpy(row + row_size, word.data, WORD_PADDING);
	if (word.size > WORD_PADDING)
		memcpy(row + row_size, word.data, word.size);
	row[row_size + word.size] = ' ';
	return row_size + word.size + 1;
}

bool walk_start(struct walk *walk, const struct ladder_dag *dag, uint64_t offset)
{
	if (!ARRAY_RESERVE(walk->forks, walk->fork_capacity, dag->steps + 1) ||
	    !buffer_reserve(&walk->row, dag->row_bytes + WORD_PADDING))
		return false;
	const struct dag_node *node = dag->nodes;
	size_t row_size = write_word(node, walk->row.data, 0);
	size_t forks = 0;
	for (size_t step = 0; step < dag->steps; step++) {
		uint32_t edge = node->first_edge;
		while (offset > 0 && offset > dag->nodes[dag->edges.ids[edge]].last_ladder)
			offset -= dag->nodes[dag->edges.ids[edge++]].last_ladder + 1;
		walk->forks[forks] = (struct fork){edge + 1, node[1].first_edge, row_size};
		forks += edge + 1 < node[1].first_edge;
		node = &dag->nodes[dag->edges.ids[edge]];
		row_size = write_word(node, walk->row.data, row_size);
	}
	walk->fork_count = forks;
	walk->row_size = row_size;
	return true;
}

static void take_next_way(struct walk *walk, const struct ladder_dag *dag)
{
	const struct dag_node *const nodes = dag->nodes;
	const uint32_t *const edges = dag->edges.ids;
	const struct dag_node *const end = &nodes[dag->node_count - 1];
	char *const row = walk->row.data;
	struct fork *fork = &walk->forks[walk->fork_count - 1];
	const struct dag_node *node = &nodes[edges[fork->next_edge++]];
	size_t row_size = write_word(node, row, fork->row_size);
	fork += fork->next_edge < fork->edges_end;
	while (node != end) {
		const struct fork rest = {node->first_edge + 1, node[1].first_edge, row_size};
		if (rest.next_edge < rest.edges_end)
			*fork++ = rest;
		node = &nodes[edges[rest.next_edge - 1]];
		row_size = write_word(node, row, row_size);
	}
	walk->fork_count = (size_t)(fork - walk->forks);
	walk->row_size = row_size;
}

void walk_write(struct walk *walk, const struct ladder_dag *dag, struct buffer *out)
{
	if (!buffer_reserve(out, walk->row_size))
		return;
	memcpy(out->data + out->size, walk->row.data, walk->row_size);
	out->size += walk->row_size;
	out->data[out->size - 1] = '\n';
	if (walk->fork_count > 0)
		take_next_way(walk, dag);
}

size_t walk_bytes(const struct walk *walk)
{
	return walk->fork_capacity * sizeof *walk->forks + walk->row.capacity;
}

void walk_free(struct walk *walk)
{
	free(walk->forks);
	buffer_free(&walk->row);
	*walk = (struct walk){0};
}
