/* All shortest ladders between two words, as the small graph of the steps that lie on them.
 * The ladders may number trillions; they are counted on this graph and walked lazily. */
#ifndef LADDER_ENGINE_LADDER_DAG_H
#define LADDER_ENGINE_LADDER_DAG_H

#include "ladder/engine/workspace.h"

struct query {
	struct word_ref begin;
	struct word_ref end;
	unsigned barred;      /* tiers that may not stand between the ends */
	struct id_span avoid; /* nor may these */
};

/* A word on some shortest ladder. */
struct dag_node {
	const char *word;
	uint32_t size;
	word_id id;
	uint32_t step; /* its distance from the first */
	uint32_t first_edge;
	/* The ladders from here, less one. Saturated, it still compares rightly with any offset. */
	uint64_t last_ladder;
};

/* Zeroed at first, then reused. It borrows from the graph, and the text of the query's ends. */
struct ladder_dag {
	struct dag_node *nodes; /* by rising step, from begin to end */
	size_t node_count;      /* 0 where there is no ladder */
	size_t node_capacity;
	struct id_list edges; /* each node's next nodes, in byte order */
	size_t steps;
	size_t row_bytes; /* enough for any ladder as text */
	struct buffer count_digits;
	uint64_t count_beyond_64_bits; /* the count less 2^64, saturated */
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

/* The indexes of the nodes that follow one. */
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

/* A node of the current ladder with edges still untried. */
struct choice {
	const struct dag_node *node;
	size_t edge;   /* the one taken */
	char *row_end; /* after the node's word */
};

/* Writes the ladders in byte order. Zeroed at first, then reused. */
struct walk {
	struct choice *choices;
	size_t choice_count;
	size_t choice_capacity;
	struct buffer row; /* the next ladder's words before `node` */
	const struct dag_node *node;
};

/* Starts at the ladder numbered `offset`, which must exist. False when out of memory. */
bool walk_start(struct walk *walk, const struct ladder_dag *dag, uint64_t offset);

/* Appends ladders as lines until `out` holds `enough` bytes or has failed, and returns how many.
 * The walk ends after `most`, which is from 1 to the number left. */
uint64_t walk_write(struct walk *walk, const struct ladder_dag *dag, uint64_t most,
                    struct buffer *out, size_t enough);

size_t walk_bytes(const struct walk *walk);
void walk_free(struct walk *walk);

#endif
