/* The words that make a fair puzzle with a given one. */
#ifndef ENGINE_ANALYSIS_FAIR_H
#define ENGINE_ANALYSIS_FAIR_H

#include "ladder/engine/puzzle.h"

#include "bfs.h"

struct fair_ends {
	struct bfs bfs;       /* over all words; it stops short if none is `steps` away */
	struct id_span words; /* that the origin reaches fairly, by rising distance */
	struct id_span ends;  /* those that are `steps` away */
};

#define FAIR_ANY_STEPS UINT32_MAX

static inline bool fair_allows(const struct lexicon *lexicon, const struct puzzle_spec *spec,
                               word_id word)
{
	return lexicon->tiers[word] == 0 && lexicon_rarity(lexicon, word) <= spec->max_rarity;
}

/* Finds the words that the allowed `origin` reaches by a shortest ladder of allowed words; for
 * `unique`, by the only one. Unless the spec has FAIR_ANY_STEPS, it finds none where no word at all
 * is so far away. Valid until the workspace is used again. */
bool fair_ends_find(struct fair_ends *fair, struct workspace *space, word_id origin,
                    const struct puzzle_spec *spec);

/* Writes the steps + 1 words of a solution, from `end` back to the origin. */
bool fair_ladder(const struct fair_ends *fair, word_id end, word_id *ladder);

#endif
