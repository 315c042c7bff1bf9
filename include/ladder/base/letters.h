/* A letter is one code point with the combining marks and joiners that follow it. */
#ifndef LADDER_BASE_LETTERS_H
#define LADDER_BASE_LETTERS_H

#include "ladder/base/word.h"

/* Returns whether Unicode counts a code point as a letter. */
bool letter_is_alphabetic(int32_t point);

/* Returns whether a code point belongs to the letter before it. */
bool letter_continues(int32_t point);

/* Returns true for soft hyphens and controls of direction, which come along with copied text and
 * are no part of any word. */
bool letter_is_invisible(int32_t point);

/* Returns whether the word has a raised Latin letter, as an ordinal or abbreviation such as xiiᵉ
 * does. */
bool letters_have_raised(struct text word);

/* Returns the size of the first letter of valid, non-empty UTF-8. */
size_t letter_size(struct text text);

size_t letters_count(struct text word);

/* Some letters take a final form at the end of a word. This says for which of them the two forms
 * count as one letter. */
enum finals {
	FINALS_SIGMA,
	FINALS_SIGMA_AND_HEBREW,
};

/* Returns the plain form of a final letter, and any other as it is. */
int32_t letter_plain(int32_t point, enum finals finals);
bool letter_has_final(int32_t point, enum finals finals);

/* This is a canonical word, split into letters. A final letter is stored in its plain form, so that
 * letters compare as bytes. */
struct letters {
	size_t count;
	enum finals finals;
	uint16_t starts[WORD_MAX_LETTERS + 1];
	char bytes[WORD_MAX_BYTES];
};

void letters_split(struct letters *letters, struct text word, enum finals finals);

static inline struct text letters_range(const struct letters *letters, size_t from, size_t to)
{
	return (struct text){letters->bytes + letters->starts[from],
	                     (size_t)(letters->starts[to] - letters->starts[from])};
}

static inline struct text letters_at(const struct letters *letters, size_t position)
{
	return letters_range(letters, position, position + 1);
}

/* Gives the word's last letter its final form, if it has one. */
void letters_finish(char *word, size_t size, enum finals finals);

#endif
