/* A lexicon holds a dictionary's words, with what is known of each. */
#ifndef LADDER_ENGINE_LEXICON_H
#define LADDER_ENGINE_LEXICON_H

#include "ladder/engine/word_table.h"

/* Tiers are flags, and a common, visible word has none. These values enter the checksum. */
enum tier {
	TIER_UNCOMMON = 1 << 0,
	TIER_HIDDEN = 1 << 1,
};

/* A draft is a lexicon while the lists fill it. Its arrays are indexed by ordinal. A zeroed draft
 * is empty. */
struct lexicon_draft {
	struct length_buckets words;
	uint8_t *tiers;
	uint8_t *rarities; /* This is NULL where all are 0. */
};

/* Makes every word common and visible. Call it once all the words are in and settled. */
bool lexicon_draft_seal(struct lexicon_draft *draft);

/* Drops the words with fewer or more letters than these. */
void lexicon_draft_trim(struct lexicon_draft *draft, size_t shortest, size_t longest);
void lexicon_draft_free(struct lexicon_draft *draft);

/* A finished lexicon's arrays are indexed by id. */
struct lexicon {
	struct word_table words;
	uint8_t *tiers;
	uint8_t *rarities;
	uint8_t *lengths; /* These are in letters. */
};

/* Returns the first word from `word` on that has so many letters, or `end`. A `length` of 0 stands
 * for any. */
word_id lexicon_next_of_length(const struct lexicon *lexicon, size_t length, word_id word,
                               word_id end);

static inline unsigned lexicon_rarity(const struct lexicon *lexicon, word_id word)
{
	return lexicon->rarities ? lexicon->rarities[word] : 0;
}

/* Gives each word the id `ids[ordinal]`; word_table_take_text then completes the lexicon. Free it
 * whatever the outcome. */
bool lexicon_index(struct lexicon *lexicon, const struct lexicon_draft *draft, const word_id *ids);
size_t lexicon_bytes(const struct lexicon *lexicon);
void lexicon_free(struct lexicon *lexicon);

#endif
