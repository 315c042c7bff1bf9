/* This tells what a word adds to the cost of a ladder. */
#ifndef ENGINE_LADDERS_COST_H
#define ENGINE_LADDERS_COST_H

#include "ladder/engine/lexicon.h"

/* This is more than the rarities of any ladder add up to. */
#define COST_OF_UNCOMMON (UINT64_C(1) << 34)

static inline uint64_t cost_of(const struct lexicon *lexicon, word_id word)
{
	return lexicon_rarity(lexicon, word) +
	       (lexicon->tiers[word] & TIER_UNCOMMON ? COST_OF_UNCOMMON : 0);
}

#endif
