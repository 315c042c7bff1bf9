/* Side questions find out what is needed to explain an answer. Each ends the reply that is being
 * read, and prints nothing if it fails. */
#ifndef CTL_ASK_H
#define CTL_ASK_H

#include "answer.h"
#include "question.h"

enum listing {
	WORD_UNLISTED,
	/* The word is listed but is uncommon or hidden, or else the question failed. */
	WORD_LISTED,
	WORD_COMMON,
};

enum listing ask_about_word(const struct answer *answer, const char *word);

#define UNKNOWN UINT64_MAX

/* Returns the fewest steps through any listed words, hidden ones included, or UNKNOWN. */
uint64_t ask_distance(const struct answer *answer, const char *from, const char *to);
/* Returns the number that the reply to `question` gives for a key, or UNKNOWN. */
uint64_t ask_number(const struct answer *answer, struct question question, const char *key);
/* Puts the word's canonical form in `spelled`. Returns false if it is not a word. */
bool ask_spelling(const struct answer *answer, const char *word, struct row_ends *spelled);

#endif
