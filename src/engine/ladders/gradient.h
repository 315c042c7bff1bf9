/* A gradient tells which neighbours of a word are one step nearer a query's end. These are the
 * distances to cog:
 *
 *     hot 3 --- dot 2 --- dog 1 --- cog
 *         \      |         |       /
 *          `--- lot 2 --- log 1 --'
 *
 * The neighbours of dot are hot, lot and dog: one further, level, and one nearer. No neighbour can
 * be anything else, so distances mod 3 tell them apart, and stepping to every nearer one traces all
 * shortest ladders.
 *
 * The search leaves a gradient in the workspace's labels, for just the words that it needs. A
 * distance table has one ready in each row. */
#ifndef ENGINE_LADDERS_GRADIENT_H
#define ENGINE_LADDERS_GRADIENT_H

#include "ladder/engine/ladder_dag.h"

/* A row has two bits for each word of a component: 1 + its distance mod 3, or 0 where a ladder
 * cannot pass, which includes the row's own word. */
struct row {
	const uint8_t *cells;
	/* Adding this to twice a word's id, mod 2^32, gives the place of its cell. */
	uint32_t bit_offset;
};

enum { CELL_BLOCKED = 0 };

struct gradient {
	struct row row;              /* If the row has no cells, the labels are followed. */
	uint32_t cell;               /* This is begin's cell, or the one that it would have. */
	struct id_span second_words; /* These may be left out where begin has a cell in the row. */
};

static inline uint32_t cell_at(struct row row, word_id word)
{
	const uint32_t bit = 2 * word + row.bit_offset;
	uint32_t cells;
	memcpy(&cells, row.cells + bit / 32 * sizeof cells, sizeof cells);
	return le32toh(cells) >> bit % 32 & 3;
}

static inline uint32_t cell_for(size_t distance)
{
	return 1 + (uint32_t)(distance % 3);
}

/* Returns the cell that is `steps` nearer the end. A step takes 1 from the distance, which mod 3
 * adds 2. */
static inline uint32_t cell_after(uint32_t cell, uint32_t steps)
{
	return 1 + (cell + 2 * steps + 2) % 3;
}

enum side {
	FROM_BEGIN,
	FROM_END,
};

/* A label is a query's base, plus a side, plus a cell. The base alone blocks a word, and a label
 * below it is stale. At a byte each, a large component's fit the cache. */
enum { LABELS_PER_SIDE = 4 };

static inline uint8_t label_for(const struct workspace *space, enum side side, uint32_t cell)
{
	return (uint8_t)(space->label_base + side * LABELS_PER_SIDE + cell);
}

/* Makes all labels stale. */
void labels_renew(struct workspace *space);

/* Makes sure that labels_renew will clear these words' components. Call it before labelling the
 * words, or any that they reach. */
void labels_cover(struct workspace *space, struct id_span words);

/* Copies the words that bear `label` to `kept`, which has room for all. Which do cannot be
 * foretold, so it does not branch on that. */
static inline struct id_span keep_labelled(struct id_span words, const uint8_t *labels,
                                           uint8_t label, word_id *kept)
{
	size_t count = 0;
	for (size_t i = 0; i < words.count; i++) {
		kept[count] = words.ids[i];
		count += labels[words.ids[i]] == label;
	}
	return (struct id_span){kept, count};
}

/* Returns the end itself or, if it is unlisted, its `neighbours`. */
static inline struct id_span listed_words_for(const struct word_ref *end, struct id_span neighbours)
{
	return end->id != NO_WORD ? (struct id_span){&end->id, 1} : neighbours;
}

/* Finds the gradient in the usual case, where the end has a row and begin has a cell in it. Returns
 * false otherwise. */
bool gradient_through_begin(const struct workspace *space, const struct query *query,
                            struct gradient *gradient);

/* Finds the steps alone from the end's row, with no DAG. Returns false if no table tells them. */
bool steps_by_table(struct workspace *space, const struct query *query, uint32_t *steps);

/* This is a query whose ends are at least two steps apart, with their permitted neighbours. */
struct far_query {
	const struct query *query;
	struct id_span after_begin;
	struct id_span before_end; /* This is filled only where the end is unlisted. */
	word_id *second_words;     /* This has room for as many as `after_begin` has. */
};

enum finding {
	FINDING_GRADIENT,
	FINDING_NO_LADDER,
	FINDING_NO_TABLE,
	FINDING_UNFINISHED, /* Memory or budget ran out. */
};

enum finding gradient_by_search(struct workspace *space, const struct far_query *far,
                                struct gradient *gradient);
enum finding gradient_by_table(struct workspace *space, const struct far_query *far,
                               struct gradient *gradient);

/* The rest are the stages of dag_find: following a gradient builds the DAG, and then its ladders
 * are counted. */

/* Empties the DAG and adds its first node. */
bool follow_start(struct ladder_dag *dag, struct word_ref begin);

/* The next two continue a DAG whose only node is begin. */

/* Joins begin straight to `end`. */
void follow_one_step(struct ladder_dag *dag, struct word_ref end);

bool follow_gradient(struct ladder_dag *dag, struct workspace *space,
                     const struct gradient *gradient, struct word_ref end);

/* Fills in each node's `last_ladder` and, where that saturates, the DAG's exact count. */
bool count_ladders(struct ladder_dag *dag, struct budget *budget);

#endif
