/* A dictionary's index: its words, and which of them are one move apart.
 *
 * Ids run component by component, the largest first, and in byte order within each. A search thus
 * stays in one stretch of memory, and a walk by rising ids is sorted. */
#ifndef LADDER_ENGINE_GRAPH_H
#define LADDER_ENGINE_GRAPH_H

#include "ladder/base/letters.h"
#include "ladder/engine/lexicon.h"

#include <stdatomic.h>

/* These values enter the checksum. */
enum move {
	MOVE_CHANGE = 1 << 0,
	MOVE_ADD_REMOVE = 1 << 1,
	MOVE_ANAGRAM = 1 << 2,
};

/* Only where a letter can move to or from the end need its forms be one. Greek always has it so. */
static inline enum finals moves_finals(unsigned moves)
{
	return moves & (MOVE_ADD_REMOVE | MOVE_ANAGRAM) ? FINALS_SIGMA_AND_HEBREW : FINALS_SIGMA;
}

/* Many lists in one array: list i is items[starts[i]] up to items[starts[i + 1]]. */
struct id_lists {
	uint32_t *starts;
	uint32_t *items;
};

static inline struct id_span id_lists_at(const struct id_lists *lists, size_t i)
{
	return (struct id_span){lists->items + lists->starts[i],
	                        lists->starts[i + 1] - lists->starts[i]};
}

struct component {
	word_id first;
	uint32_t size;
	uint32_t index;
};

/* The letters that a graph's words use, as they spell them. */
struct alphabet {
	struct word_set letters;
	struct piece_hash *hashes; /* by letter */
};

/* A component may have a distance table of each kind. */
enum table_kind {
	TABLE_SHOWN_WORDS, /* Its distances never pass through a hidden word. */
	TABLE_ALL_WORDS,   /* Its distances may, as a player's attempt may. */
	TABLE_KINDS,
};

/* What is worked out later, by any thread, and published once. */
struct derived {
	_Atomic(struct graph_stats *) stats;
	atomic_size_t table_bytes;
	_Atomic(uint8_t *)
		tables[][TABLE_KINDS]; /* The first table_slots components have a row here. */
};

struct graph {
	struct lexicon lexicon;
	unsigned tiers_in_use;
	unsigned moves;

	/* Isolated words come last, and have no entry in the arrays that follow. */
	size_t linked_count;
	struct id_lists edges; /* by word, sorted */

	/* The first component of each size, down to 1. The others of that size follow it. */
	struct component *size_classes;
	size_t size_class_count;

	/* Groups of mutual neighbours too large to spell out as edges. */
	size_t clique_count;
	struct id_lists clique_members; /* by clique */
	struct id_lists cliques_of;     /* by word */

	/* For finding the neighbours of unlisted words. */
	struct alphabet alphabet;
	bool has_length[WORD_MAX_LETTERS + 2];
	uint64_t *anagram_index; /* a hash of the letters above the word's id, sorted */

	struct derived *derived;
	size_t table_slots;
};

/* Afterwards the draft can only be freed. Returns NULL when out of memory. */
struct graph *graph_build(struct lexicon_draft *draft, unsigned moves);
/* Without its distance tables. */
size_t graph_bytes(const struct graph *graph);
void graph_free(struct graph *graph);

static inline struct text graph_word(const struct graph *graph, word_id id)
{
	return word_table_text(&graph->lexicon.words, id);
}

/* Isolated words are components too. */
struct component graph_component(const struct graph *graph, size_t index);
struct component graph_component_of(const struct graph *graph, word_id id);

static inline bool component_has(struct component component, word_id id)
{
	return id - component.first < component.size;
}

/* A canonical word that need not be listed. WORD_PADDING bytes after its text must be readable. */
struct word_ref {
	struct text text;
	word_id id; /* NO_WORD if unlisted */
};

static inline struct word_ref graph_word_ref(const struct graph *graph, word_id id)
{
	return (struct word_ref){graph_word(graph, id), id};
}

/* Whether two canonical words, listed or not, are one of the `moves` apart. */
bool moves_connect(unsigned moves, struct text a, struct text b);

#endif
