/* Keeps the current ladder as text. The next one differs only after the last fork with a way still
 * untried, and only that part is written again. */
#include "ladder/engine/ladder_dag.h"

#include <stdlib.h>

enum { ROW_PADDING = 96 };

/* Returns where the next word goes. */
static inline char *write_word(const struct dag_node *node, char *at)
{
	const struct text word = node_word(node);
	text_copy_blocks(at, word, WORD_PADDING);
	at[word.size] = ' ';
	return at + word.size + 1;
}

/* Returns the new top of the stack. A fork with no way left does not stay on it. */
static inline struct fork *push(struct fork *top, struct fork fork)
{
	*top = fork;
	return top + (fork.edge + 1 < fork.node[1].first_edge);
}

static void stop_at(struct walk *walk, const struct dag_node *node, const char *at,
                    const struct fork *top)
{
	walk->node = node;
	walk->row.size = (size_t)(at - walk->row.data);
	walk->fork_count = (size_t)(top - walk->forks);
}

bool walk_start(struct walk *walk, const struct ladder_dag *dag, uint64_t offset)
{
	if (!ARRAY_RESERVE(walk->forks, walk->fork_capacity, dag->steps + 1) ||
	    !buffer_reserve(&walk->row, dag->row_bytes + ROW_PADDING))
		return false;
	const struct dag_node *node = dag->nodes;
	struct fork *top = walk->forks;
	char *at = walk->row.data;
	while (offset > 0) {
		at = write_word(node, at);
		uint32_t edge = node->first_edge;
		while (offset > dag->nodes[dag->edges.ids[edge]].last_ladder)
			offset -= dag->nodes[dag->edges.ids[edge++]].last_ladder + 1;
		top = push(top, (struct fork){node, edge, at});
		node = &dag->nodes[dag->edges.ids[edge]];
	}
	stop_at(walk, node, at, top);
	return true;
}

uint64_t walk_write(struct walk *walk, const struct ladder_dag *dag, uint64_t most,
                    struct buffer *out, size_t enough)
{
	const struct dag_node *const nodes = dag->nodes;
	const struct dag_node *const end = &nodes[dag->node_count - 1];
	const uint32_t *const edges = dag->edges.ids;
	char *const row = walk->row.data;
	const struct dag_node *node = walk->node;
	struct fork *top = walk->forks + walk->fork_count;
	char *at = row + walk->row.size;
	size_t steps_left = end->step - node->step;
	uint64_t left = most;
	while (out->size < enough) {
		/* A count tells the processor sooner than a node would where this ends. */
		for (; steps_left > 0; steps_left--) {
			const size_t edge = node->first_edge;
			at = write_word(node, at);
			top = push(top, (struct fork){node, edge, at});
			node = &nodes[edges[edge]];
		}
		const size_t size = (size_t)(write_word(end, at) - row);
		if (!buffer_reserve(out, size + ROW_PADDING))
			break;
		char *const line = out->data + out->size;
		out->size += size;
		text_copy_blocks(line, (struct text){row, size}, ROW_PADDING);
		line[size - 1] = '\n';
		if (--left == 0)
			break;
		const struct fork fork = {top[-1].node, top[-1].edge + 1, top[-1].row_end};
		top = push(top - 1, fork);
		node = &nodes[edges[fork.edge]];
		at = fork.row_end;
		steps_left = end->step - fork.node->step - 1;
	}
	stop_at(walk, node, at, top);
	return most - left;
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
