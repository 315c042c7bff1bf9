/* How often a source's words are used, for `top` and for rarity. */
#ifndef WORDLIST_TALLY_H
#define WORDLIST_TALLY_H

#include "ladder/base/word_set.h"

/* What the numbers beside a list's entries say. */
enum numbers {
	NUMBERS_NONE,
	NUMBERS_COUNTS,
	NUMBERS_ORDER, /* only who comes first: logarithms, or ranks with their sign turned */
};

/* A zeroed tally is empty. */
struct tally {
	enum numbers numbers;
	struct word_set words;
	double *weights; /* by word; -INFINITY where it has no number */
	size_t weight_capacity;
	word_id *ranking; /* once ranked, the most frequent first */
};

/* Both fail when out of memory. */
bool tally_add(struct tally *tally, struct text word, double weight);
bool tally_rank(struct tally *tally);

/* Of the word at `place` in the ranking. RARITY_UNKNOWN if it has no count. */
uint8_t tally_rarity(const struct tally *tally, size_t place);

/* Whether the words came in the order of the alphabet, which says nothing of their use. */
bool tally_is_alphabetical(const struct tally *tally);

void tally_free(struct tally *tally);

#endif
