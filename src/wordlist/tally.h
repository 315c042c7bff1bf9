/* A tally records how often a source's words are used, for `top` and for rarity. */
#ifndef WORDLIST_TALLY_H
#define WORDLIST_TALLY_H

#include "ladder/wordlist/wordlist.h"

/* A zeroed tally is empty. */
struct tally {
	struct word_set words;
	/* Each word has its number here. A rank is negated, so that more is always more
	 * frequent. */
	double *weights;
	size_t weight_capacity;
	word_id *ranking; /* After tally_rank, this lists the most frequent word first. */
};

/* These add a word's number, and sort the words by their numbers. Both return false when out of
 * memory. */
bool tally_add(struct tally *tally, enum scale scale, struct text word, double number);
bool tally_rank(struct tally *tally);

/* Returns the rarity of the word at `place` in the ranking, or RARITY_UNKNOWN if it has no
 * count. */
uint8_t tally_rarity(const struct tally *tally, enum scale scale, size_t place);

/* Returns whether the words came in the order of the alphabet, which says nothing of their use. */
bool tally_is_alphabetical(const struct tally *tally);

void tally_free(struct tally *tally);

#endif
