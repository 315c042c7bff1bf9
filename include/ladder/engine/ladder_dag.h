/* The DAG holds all shortest ladders between two words, as the small graph of the steps that lie on
 * them. The ladders may number trillions; they are counted on this graph and walked lazily. */
#ifndef LADDER_ENGINE_LADDER_DAG_H
#define LADDER_ENGINE_LADDER_DAG_H

#include "ladder/engine/workspace.h"

struct query {
	struct word_ref begin;
	struct word_ref end;
	unsigned barred;      /* Words of these tiers may not stand between the ends. */
	struct id_span avoid; /* These words may not stand between the ends. */
};

/* A node is a word on some shortest ladder. */
struct dag_node {
	const char *word;
	uint32_t size;
	word_id id;
	uint32_t step; /* This is the word's distance from begin. */
	uint32_t first_edge;
	/* This is the number of ladders from here, less one. When it saturates, it still compares
	 * rightly with any offset. */
	uint64_t last_ladder;
};

/* A DAG starts zeroed, and can be reused. It borrows from the graph, and borrows the text of the
 * query's ends. */
struct ladder_dag {
	struct dag_node *nodes; /* They stand by rising step, from begin to end. */
	size_t node_count;      /* This is 0 where there is no ladder. */
	size_t node_capacity;
	struct id_list edges; /* This lists each node's next nodes, in byte order. */
	size_t steps;
	size_t row_bytes; /* This many bytes hold any ladder as text. */
	struct buffer count_digits;
	uint64_t count_beyond_64_bits; /* This is the count less 2^64, and saturates. */
};

bool dag_find(struct ladder_dag *dag, struct workspace *space, const struct query *query);

#define NO_LADDER UINT32_MAX

/* Finds only how many steps the shortest ladders take, or NO_LADDER. `dag` is its scratch. */
bool dag_find_steps(struct ladder_dag *dag, struct workspace *space, const struct query *query,
                    uint32_t *steps);

size_t dag_bytes(const struct ladder_dag *dag);
void dag_free(struct ladder_dag *dag);

static inline struct text node_word(const struct dag_node *node)
{
	return (struct text){node->word, node->size};
}

/* Returns the indexes of the nodes that follow one. */
static inline struct id_span dag_next(const struct ladder_dag *dag, size_t node)
{
	const struct dag_node *from = &dag->nodes[node];
	return (struct id_span){dag->edges.ids + from[0].first_edge,
	                        from[1].first_edge - from[0].first_edge};
}

/* Appends the exact number of ladders, in decimal. */
void dag_write_count(const struct ladder_dag *dag, struct buffer *out);

/* Returns how many ladders are left after skipping `offset`, or UINT64_MAX if more than that. */
uint64_t dag_count_after(const struct ladder_dag *dag, uint64_t offset);

/* A choice is a node of the current ladder with edges still untried. */
struct choice {
	const struct dag_node *node;
	size_t edge;   /* The current ladder takes this edge. */
	char *row_end; /* This points just past the node's word in the row. */
};

/* A walk writes the ladders in byte order. It starts zeroed, and can be reused. */
struct walk {
	struct choice *choices;
	size_t choice_count;
	size_t choice_capacity;
	struct buffer row; /* This has the next ladder's words before `node`. */
	const struct dag_node *node;
};

/* Starts at the ladder numbered `offset`, which must exist. Returns false when out of memory. */
bool walk_start(struct walk *walk, const struct ladder_dag *dag, uint64_t offset);

/* Appends ladders as lines until `out` holds `enough` bytes or has failed, and returns how many.
 * The walk ends after `most`, which is from 1 to the number left. */
uint64_t walk_write(struct walk *walk, const struct ladder_dag *dag, uint64_t most,
                    struct buffer *out, size_t enough);

size_t walk_bytes(const struct walk *walk);
void walk_free(struct walk *walk);

#endif
