/* A letter is one code point with the combining marks and joiners that follow it. */
#ifndef LADDER_BASE_LETTERS_H
#define LADDER_BASE_LETTERS_H

#include "ladder/base/word.h"

/* Whether Unicode counts a code point as a letter. */
bool letter_is_alphabetic(int32_t point);

/* Whether a code point belongs to the letter before it. */
bool letter_continues(int32_t point);

/* Returns the size of the soft hyphen or direction mark that `text` starts with, or 0. They come
 * along with copied text, and are no part of any word. */
size_t invisible_size(struct text text);

/* Returns the size of the first letter of valid, non-empty UTF-8. */
size_t letter_size(struct text text);

size_t letters_count(struct text word);

/* A canonical word taken apart. Final sigma is stored as σ, so equal letters have equal bytes. */
struct letters {
	size_t count;
	uint16_t starts[WORD_MAX_LETTERS + 1];
	char bytes[WORD_MAX_BYTES];
};

void letters_split(struct letters *letters, struct text word);

static inline struct text letters_range(const struct letters *letters, size_t from, size_t to)
{
	return (struct text){letters->bytes + letters->starts[from],
	                     (size_t)(letters->starts[to] - letters->starts[from])};
}

static inline struct text letters_at(const struct letters *letters, size_t position)
{
	return letters_range(letters, position, position + 1);
}

/* Respells σ as ς where it is the word's last letter. */
void letters_finish_sigma(char *word, size_t size);

#endif
