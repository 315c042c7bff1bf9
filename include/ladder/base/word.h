/* This file defines a canonical word, and the limits on words. */
#ifndef LADDER_BASE_WORD_H
#define LADDER_BASE_WORD_H

#include "ladder/base/text.h"

enum {
	LETTER_MAX_MARKS = 30, /* Unicode's stream-safe text has the same limit. */
	WORD_MAX_LETTERS = 64,
	/* Only absurd stacks of marks reach this before the limit on letters. */
	WORD_MAX_BYTES = 1024,
	WORD_PADDING = 16, /* This many bytes can be read after any stored word. */
	MAX_WORDS = 1 << 29,
};

/* Rarity is how many times less often a word is used, in halvings. A word with no count is one
 * rarer than any that has one. */
enum { RARITY_MAX_COUNTED = 30, RARITY_MAX, RARITY_UNKNOWN = UINT8_MAX };

struct word {
	size_t size;
	size_t letters;
	bool had_capital;
	bool has_marks; /* Some letter consists of several code points. */
	char bytes[WORD_MAX_BYTES + WORD_PADDING];
};

static inline struct text word_text(const struct word *word)
{
	return (struct text){word->bytes, word->size};
}

/* Copies a word in whole blocks, so both places need the padding. One block is usually enough, and
 * sparing the call to memcpy saves 9% of a query's instructions. */
static inline void word_copy(char *to, struct text word)
{
	memcpy(to, word.data, WORD_PADDING);
	for (size_t at = WORD_PADDING; __builtin_expect(at < word.size, false); at += WORD_PADDING)
		memcpy(to + at, word.data + at, WORD_PADDING);
}

#endif
