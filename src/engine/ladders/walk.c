/* A walk keeps the current ladder as text. The next one differs only after the last choice with a
 * way still untried, and only that part is written again. */
#include "ladder/engine/ladder_dag.h"

/* Writes a node's word and a space, and returns where the next word goes. */
static inline char *write_word(const struct dag_node *node, char *at)
{
	const struct text word = node_word(node);
	word_copy(at, word);
	at[word.size] = ' ';
	return at + word.size + 1;
}

/* Pushes a choice if it has a way left, and returns the new top of the stack. It does not branch:
 * with an `if`, a walk mispredicts 45% more branches under callgrind. */
static inline struct choice *push(struct choice *top, struct choice choice)
{
	*top = choice;
	return top + (choice.edge + 1 < choice.node[1].first_edge);
}

static void stop_at(struct walk *walk, const struct dag_node *node, const char *at,
                    const struct choice *top)
{
	walk->node = node;
	walk->row.size = (size_t)(at - walk->row.data);
	walk->choice_count = (size_t)(top - walk->choices);
}

bool walk_start(struct walk *walk, const struct ladder_dag *dag, uint64_t offset)
{
	buffer_clear(&walk->row);
	if (!ARRAY_RESERVE(walk->choices, walk->choice_capacity, dag->steps + 1))
		return false;
	if (!buffer_reserve(&walk->row, dag->row_bytes + WORD_PADDING))
		return false;
	const struct dag_node *node = dag->nodes;
	struct choice *top = walk->choices;
	char *at = walk->row.data;
	while (offset > 0) {
		at = write_word(node, at);
		uint32_t edge = node->first_edge;
		while (offset > dag->nodes[dag->edges.ids[edge]].last_ladder)
			offset -= dag->nodes[dag->edges.ids[edge++]].last_ladder + 1;
		top = push(top, (struct choice){node, edge, at});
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
	struct choice *top = walk->choices + walk->choice_count;
	char *at = row + walk->row.size;
	size_t steps_left = end->step - node->step;
	uint64_t left = most;
	while (out->size < enough) {
		/* Counting the steps tells the processor where this loop ends sooner than testing
		 * the node would. */
		for (; steps_left > 0; steps_left--) {
			const size_t edge = node->first_edge;
			at = write_word(node, at);
			top = push(top, (struct choice){node, edge, at});
			node = &nodes[edges[edge]];
		}
		const size_t size = (size_t)(write_word(end, at) - row);
		if (!buffer_reserve(out, size + WORD_PADDING))
			break;
		/* With memcpy, a query would take 2% longer. */
		word_copy(out->data + out->size, (struct text){row, size});
		out->size += size;
		out->data[out->size - 1] = '\n';
		if (--left == 0)
			break;
		const struct choice choice = {top[-1].node, top[-1].edge + 1, top[-1].row_end};
		top = push(top - 1, choice);
		node = &nodes[edges[choice.edge]];
		at = choice.row_end;
		steps_left = end->step - choice.node->step - 1;
	}
	stop_at(walk, node, at, top);
	return most - left;
}

size_t walk_bytes(const struct walk *walk)
{
	return walk->choice_capacity * sizeof *walk->choices + walk->row.capacity;
}

void walk_free(struct walk *walk)
{
	array_free(walk->choices);
	buffer_free(&walk->row);
	*walk = (struct walk){0};
}
