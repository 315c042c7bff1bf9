/* How often a source's words are used, for `top` and for rarity. */
#ifndef WORDLIST_TALLY_H
#define WORDLIST_TALLY_H

#include "ladder/wordlist/wordlist.h"

/* A zeroed tally is empty. */
struct tally {
	struct word_set words;
	double *weights; /* by word: its number, with a rank's sign turned */
	size_t weight_capacity;
	word_id *ranking; /* once ranked, the most frequent first */
};

/* Both fail when out of memory. */
bool tally_add(struct tally *tally, enum scale scale, struct text word, double number);
bool tally_rank(struct tally *tally);

/* Of the word at `place` in the ranking. RARITY_UNKNOWN if it has no count. */
uint8_t tally_rarity(const struct tally *tally, enum scale scale, size_t place);

/* Whether the words came in the order of the alphabet, which says nothing of their use. */
bool tally_is_alphabetical(const struct tally *tally);

void tally_free(struct tally *tally);

#endif
