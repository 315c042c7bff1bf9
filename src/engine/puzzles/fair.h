/* The words that make a fair puzzle with a given one, the origin. */
#ifndef LADDER_ENGINE_PUZZLES_FAIR_H
#define LADDER_ENGINE_PUZZLES_FAIR_H

#include "engine/analysis/bfs.h"
#include "ladder/engine/puzzle.h"

/* It lasts until the workspace is used again. */
struct fair_search {
	const struct puzzle_spec *spec;
	struct bfs bfs;       /* over all words, as far as was needed */
	struct id_span words; /* that the origin reaches fairly, by rising distance */
	struct id_span ends;  /* those that are the spec's steps away */
};

static inline bool fair_allows(const struct lexicon *lexicon, word_id word, unsigned max_rarity)
{
	return lexicon->tiers[word] == 0 && lexicon_rarity(lexicon, word) <= max_rarity;
}

struct fair_search fair_start(struct workspace *space, const struct puzzle_spec *spec,
                              word_id origin);

/* Finds the words that the origin reaches by a shortest ladder, for `unique` the only one, of words
 * up to this rarity. A fixed end may be as rare as the spec allows. It can be called again. */
bool fair_spread(struct fair_search *fair, unsigned max_rarity);
/* Whether the last spread found the word. */
bool fair_has(const struct fair_search *fair, word_id word);

#endif
