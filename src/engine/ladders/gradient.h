/* A gradient tells which neighbours of a word are one step nearer a query's end. The search leaves
 * one in the workspace's marks; a distance table has one ready in each row. */
#ifndef ENGINE_LADDERS_GRADIENT_H
#define ENGINE_LADDERS_GRADIENT_H

#include "ladder/engine/ladder_dag.h"

struct gradient {
	const uint8_t *row; /* NULL: follow the marks */
	word_id row_first;  /* the id of the row's first cell */
	uint32_t label;     /* the mark or cell of the words where following starts */
};

/* A row has two bits for each word of a component: 1 + its distance mod 3, or 0 where a ladder
 * cannot pass, which includes the row's own word. A neighbour is one step nearer, level or one
 * further, so mod 3 tells them apart. */
enum { CELL_BLOCKED = 0 };

static inline uint32_t cell_at(const uint8_t *row, uint32_t column)
{
	return (uint32_t)row[column / 4] >> (column % 4 * 2) & 3;
}

static inline uint32_t cell_for(size_t distance)
{
	return 1 + (uint32_t)(distance % 3);
}

static inline uint32_t cell_nearer(uint32_t cell)
{
	return cell == 1 ? 3 : cell - 1;
}

enum side {
	FROM_BEGIN,
	FROM_END,
};

/* Marks for the two sides alternate above a query's base, which itself blocks a word. */
static inline uint32_t mark_for(uint32_t base, enum side side, size_t distance)
{
	return base + 2 * (uint32_t)distance + (side == FROM_END);
}

/* The label of the words one step nearer the end. */
static inline uint32_t gradient_nearer(struct gradient gradient)
{
	return gradient.row ? cell_nearer(gradient.label) : gradient.label - 2;
}

/* Keeps only the words of `list` that bear `mark`. */
static inline void keep_marked(struct id_list *list, const uint32_t *marks, uint32_t mark)
{
	size_t kept = 0;
	for (size_t i = 0; i < list->count; i++) {
		const word_id word = list->ids[i];
		list->ids[kept] = word;
		kept += marks[word] == mark;
	}
	list->count = kept;
}

/* The listed words that stand for an end: itself, or else its `neighbours`. */
static inline struct id_span stand_ins(const struct word_ref *end, const struct id_list *neighbours)
{
	return end->id != NO_WORD ? (struct id_span){&end->id, 1} : id_list_span(neighbours);
}

/* The usual case: true where the end has a row, and begin a cell in it, which is the label. */
bool gradient_through_begin(const struct workspace *space, const struct query *query,
                            struct gradient *gradient);

/* The next two are for ends at least two steps apart. They take the permitted neighbours of begin
 * in the workspace's `begin_side`, and those of an unlisted end in `end_side`. They leave in
 * `begin_side` just the second words of the shortest ladders. */

bool gradient_by_search(struct workspace *space, const struct query *query,
                        struct gradient *gradient);

/* Returns false, having changed nothing, where no table can serve. */
bool gradient_by_table(struct workspace *space, const struct query *query,
                       struct gradient *gradient);

#endif
