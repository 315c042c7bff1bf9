/* A dictionary's words with what is known of each, on their way from the lists into the index. */
#ifndef LADDER_BASE_LEXICON_H
#define LADDER_BASE_LEXICON_H

#include "ladder/base/word_set.h"

/* Flags; a common, visible word has none. These values enter the checksum. */
enum tier {
	TIER_UNCOMMON = 1 << 0,
	TIER_HIDDEN = 1 << 1,
};

/* Rarity is how many times less often a word is used, in halvings. A word with no count is one
 * rarer than any that has one. */
enum { RARITY_MAX_COUNTED = 30, RARITY_UNKNOWN = UINT8_MAX };

/* A zeroed lexicon is empty. */
struct lexicon {
	struct word_set words;
	uint8_t *tiers;    /* by word */
	uint8_t *rarities; /* by word; NULL where all are 0 */
};

static inline unsigned lexicon_rarity(const struct lexicon *lexicon, word_id word)
{
	return lexicon->rarities ? lexicon->rarities[word] : 0;
}

/* Call it once all the words are in. It makes them common and visible. */
bool lexicon_seal(struct lexicon *lexicon);

/* Gives each word the id `new_ids[id]`. After a failure, the lexicon can only be freed. */
bool lexicon_renumber(struct lexicon *lexicon, const word_id *new_ids);

void lexicon_free(struct lexicon *lexicon);

#endif
