/* These are the parts of the puzzle generator, each used by the next: rings, fair searches, pairs,
 * stocks. */
#ifndef ENGINE_PUZZLES_PUZZLES_H
#define ENGINE_PUZZLES_PUZZLES_H

#include "engine/analysis/bfs.h"
#include "ladder/engine/puzzle.h"

/* Words stand on a ring, each at the place of its hash. A point on the ring stands for the first
 * word at or after it, so adding or removing a word changes only the points just before that word.
 * A zeroed ring is empty. */
struct ring {
	struct placed_word {
		uint32_t place;
		word_id word;
	} * words;
	size_t count;
	size_t capacity;
	/* For each index, this tells how many words from there on are known to be removed. */
	uint32_t *skips;
	size_t left; /* This many words are not removed. */
};

bool ring_add(struct ring *ring, const struct graph *graph, word_id word, uint64_t seed);
/* Puts the words in order, and ends the adding. */
bool ring_sort(struct ring *ring, const struct graph *graph, struct budget *budget);
/* Frees the ring, and leaves it zeroed. */
void ring_free(struct ring *ring);
/* Brings back every word. Call it once before ring_find or ring_remove. */
bool ring_restore(struct ring *ring);
/* Returns the index of the point's word. Some word must be left. */
size_t ring_find(struct ring *ring, uint32_t point);
void ring_remove(struct ring *ring, size_t index);

/* A way is the last step of the best fair ladder to a word. */
struct way {
	word_id before;
	uint32_t cost;
};

/* A fair search finds the words that make a fair puzzle with a given one, the origin. That is the
 * first word, unless only the last is fixed. The result lasts until the workspace is used again. */
struct fair_search {
	const struct puzzle_spec *spec;
	struct bfs bfs; /* This goes over all words, to a step short of the `ends`. */
	/* The origin reaches these words fairly. They stand by rising distance. */
	struct id_span words;
	struct id_span ends; /* These are the words that are the spec's steps away. */
	/* Each word has its way here, unless this is NULL because no ladders are wanted. */
	struct way *ways;
};

static inline bool origin_is_last(const struct puzzle_spec *spec)
{
	return spec->from == NO_WORD && spec->to != NO_WORD;
}

/* Returns whether a word has the length that the spec asks of the first. */
bool fair_may_come_first(const struct puzzle_spec *spec, const struct graph *graph, word_id word);
/* Returns whether a word may be in a puzzle of words up to this rarity. A fixed end may be banned
 * or avoided, and as rare as the spec allows. */
bool fair_allows(const struct puzzle_spec *spec, const struct lexicon *lexicon, word_id word,
                 unsigned max_rarity);
struct fair_search fair_start(struct workspace *space, const struct puzzle_spec *spec,
                              word_id origin);
/* Finds the words that the origin reaches by a shortest ladder, for `unique` the only one, of words
 * up to this rarity. It can be called again. */
bool fair_spread(struct fair_search *fair, unsigned max_rarity);
/* Returns the steps from the origin to one of the `words`. */
uint32_t fair_distance(const struct fair_search *fair, word_id word);
/* Returns whether the ends have one length, and a ladder between them makes the spec's detour. */
bool fair_makes_detour(const struct fair_search *fair, word_id end);
/* Returns whether a word that is the spec's steps away is among the ends. */
bool fair_has(const struct fair_search *fair, word_id word);

/* The kinds of puzzle come in this order in a sequence. */
enum puzzle_kind { PUZZLE_EVERYDAY, PUZZLE_OTHER, PUZZLE_KINDS };

/* This tells which pairs of words are puzzles. Each pair belongs to its origin, and the other word
 * is a partner of that. The caller sets the first two fields, and zeroes the rest. */
struct pairs {
	struct workspace *space;
	const struct puzzle_spec *spec;
	struct ring origins;
	uint8_t *facts;   /* These are flags, by word, of what searches have shown. */
	struct way *ways; /* These lead to the partners that were listed last. */
};

/* Lists and sorts the origins. Call pairs_free whatever the outcome. */
bool pairs_open(struct pairs *pairs);
/* Lists an origin's partners in puzzles of one kind. `partners` starts empty, and is left
 * unsorted. */
bool pairs_list_partners(struct pairs *pairs, word_id origin, enum puzzle_kind kind,
                         struct ring *partners);
void pairs_free(struct pairs *pairs);

/* The stocks hold the unused puzzles of one kind. The caller sets the first four fields, and zeroes
 * the rest. */
struct stocks {
	struct pairs *pairs;
	enum puzzle_kind kind;
	const struct id_list *past; /* Its first rows were drawn by an earlier request. */
	size_t past_days;
	struct stock **by_origin;
	size_t bytes;
};

/* A draw gives a puzzle by its places on the two rings. */
struct draw {
	size_t origin, partner;
};

/* Starts with every origin on the ring. Call stocks_free whatever the outcome. */
bool stocks_open(struct stocks *stocks);
/* Finds the puzzle that a hash falls on, and appends its row to `rows`. Appends nothing if no
 * puzzle is left. */
bool stocks_draw(struct stocks *stocks, uint64_t hash, struct draw *draw, struct id_list *rows);
bool stocks_use_up(struct stocks *stocks, struct draw draw);
void stocks_free(struct stocks *stocks);

#endif
