/* What a word adds to the cost of a ladder. */
#ifndef ENGINE_LADDERS_COST_H
#define ENGINE_LADDERS_COST_H

#include "ladder/engine/lexicon.h"

/* More than the rarities of any ladder add up to. */
#define COST_OF_UNCOMMON (UINT64_C(1) << 34)

static inline uint64_t cost_if_uncommon(const struct lexicon *lexicon, word_id word)
{
	return lexicon->tiers[word] & TIER_UNCOMMON ? COST_OF_UNCOMMON : 0;
}

static inline uint64_t cost_of(const struct lexicon *lexicon, word_id word)
{
	return cost_if_uncommon(lexicon, word) + lexicon_rarity(lexicon, word);
}

#endif
