/* A gradient tells which neighbours of a word are one step nearer a query's end. The search leaves
 * one in the workspace's labels; a distance table has one ready in each row. */
#ifndef ENGINE_LADDERS_GRADIENT_H
#define ENGINE_LADDERS_GRADIENT_H

#include "ladder/engine/ladder_dag.h"

struct gradient {
	const uint8_t *row;          /* NULL: follow the labels */
	word_id row_first;           /* the id of the row's first cell */
	uint32_t cell;               /* of the words where following starts */
	struct id_span second_words; /* those words, unless it starts at begin itself */
};

/* A row has two bits for each word of a component: 1 + its distance mod 3, or 0 where a ladder
 * cannot pass, which includes the row's own word. A neighbour is one step nearer, level or one
 * further, so mod 3 tells them apart. */
enum { CELL_BLOCKED = 0 };

static inline uint32_t cell_at(const uint8_t *row, uint32_t column)
{
	uint32_t cells;
	memcpy(&cells, row + column / 16 * sizeof cells, sizeof cells);
	return le32toh(cells) >> (column * 2 % 32) & 3;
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

/* A label is a query's base, plus a side, plus a cell. The base alone blocks a word, and a label
 * below it is stale. At a byte each, a large component's fit the cache. */
enum { LABELS_PER_SIDE = 4 };

static inline uint8_t label_for(const struct workspace *space, enum side side, uint32_t cell)
{
	return (uint8_t)(space->label_base + side * LABELS_PER_SIDE + cell);
}

/* Makes all labels stale. */
void labels_renew(struct workspace *space);

/* Call it before labelling these words, or any that they reach. */
void labels_cover(struct workspace *space, struct id_span words);

static inline void block_ends_and_avoided(uint32_t *marks, const struct query *query, uint32_t base)
{
	if (query->begin.id != NO_WORD)
		marks[query->begin.id] = base;
	if (query->end.id != NO_WORD)
		marks[query->end.id] = base;
	for (size_t i = 0; i < query->avoid.count; i++)
		marks[query->avoid.ids[i]] = base;
}

/* Copies the words that bear `label` to `kept`, which has room for all. */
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

/* The listed words that stand for an end: itself, or else its `neighbours`. */
static inline struct id_span stand_ins(const struct word_ref *end, struct id_span neighbours)
{
	return end->id != NO_WORD ? (struct id_span){&end->id, 1} : neighbours;
}

/* The usual case: true where the end has a row, and begin a cell in it. */
bool gradient_through_begin(const struct workspace *space, const struct query *query,
                            struct gradient *gradient);

/* A query whose ends are at least two steps apart, with their permitted neighbours. */
struct far_query {
	const struct query *query;
	struct id_span after_begin;
	struct id_span before_end; /* only where the end is unlisted */
	word_id *second_words;     /* room for as many as `after_begin` has */
};

enum finding {
	FINDING_GRADIENT,
	FINDING_NO_LADDER,
	FINDING_NO_TABLE,
	FINDING_UNFINISHED, /* out of memory or budget */
};

enum finding gradient_by_search(struct workspace *space, const struct far_query *far,
                                struct gradient *gradient);
enum finding gradient_by_table(struct workspace *space, const struct far_query *far,
                               struct gradient *gradient);

#endif
