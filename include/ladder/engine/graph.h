/* A graph is a dictionary's index: its words, and which of them are one move apart.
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

/* Returns which final letters are the same as their ordinary forms. Hebrew's need be so only where
 * a move can take a letter to or from the end. Greek's sigma always is. */
static inline enum finals moves_finals(unsigned moves)
{
	return moves & (MOVE_ADD_REMOVE | MOVE_ANAGRAM) ? FINALS_SIGMA_AND_HEBREW : FINALS_SIGMA;
}

/* This holds many lists in one array: list i is items[starts[i]] up to items[starts[i + 1]]. */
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

/* An alphabet has the letters that a graph's words use, as they spell them. */
struct alphabet {
	struct word_set letters;
	struct piece_hash *hashes; /* Each letter has its hash here. */
};

/* A component may have a distance table of each kind. */
enum table_kind {
	TABLE_SHOWN_WORDS, /* Its distances never pass through a hidden word. */
	TABLE_ALL_WORDS,   /* Its distances may, as a player's attempt may. */
	TABLE_KINDS,
};

/* These parts of a graph are worked out later, by any thread, and published once. */
struct derived {
	_Atomic(struct graph_stats *) stats;
	atomic_size_t table_bytes;
	/* The first table_slots components have a row here. */
	_Atomic(uint8_t *) tables[][TABLE_KINDS];
};

struct graph {
	struct lexicon lexicon;
	unsigned tiers_in_use;
	unsigned moves;

	/* Isolated words come last, and have no entry in the arrays that follow. */
	size_t linked_count;
	struct id_lists edges; /* Each word has a sorted list of its neighbours. */

	/* A size class is given by the first component of its size, which the others of that size
	 * follow. The sizes fall to 1. */
	struct component *size_classes;
	size_t size_class_count;

	/* A clique is a group of mutual neighbours that is too large to spell out as edges. */
	size_t clique_count;
	struct id_lists clique_members; /* Each clique has a list of its words. */
	struct id_lists cliques_of;     /* Each word has a list of its cliques. */

	/* The next three fields serve to find the neighbours of unlisted words. */
	struct alphabet alphabet;
	bool has_length[WORD_MAX_LETTERS + 2];
	/* Each entry has a hash of a word's letters in its high half, and the word's id in its low
	 * half. The entries are sorted. */
	uint64_t *anagram_index;

	struct derived *derived;
	size_t table_slots;
};

/* Builds a graph from a draft, which can then only be freed. Returns NULL when out of memory. */
struct graph *graph_build(struct lexicon_draft *draft, unsigned moves);
/* Returns the memory that a graph takes, without its distance tables. */
size_t graph_bytes(const struct graph *graph);
void graph_free(struct graph *graph);

static inline struct text graph_word(const struct graph *graph, word_id id)
{
	return word_table_text(&graph->lexicon.words, id);
}

/* These find a component by its index or by one of its words. An isolated word is a component
 * too. */
struct component graph_component(const struct graph *graph, size_t index);
struct component graph_component_of(const struct graph *graph, word_id id);

static inline bool component_has(struct component component, word_id id)
{
	return id - component.first < component.size;
}

/* This is a canonical word that need not be listed. WORD_PADDING bytes after its text must be
 * readable. */
struct word_ref {
	struct text text;
	word_id id; /* An unlisted word has NO_WORD. */
};

static inline struct word_ref graph_word_ref(const struct graph *graph, word_id id)
{
	return (struct word_ref){graph_word(graph, id), id};
}

/* Returns whether two canonical words, listed or not, are one of the `moves` apart. */
bool moves_connect(unsigned moves, struct text a, struct text b);

#endif
