/* A letter is one code point with the combining marks and joiners that follow it. */
#ifndef LADDER_BASE_LETTERS_H
#define LADDER_BASE_LETTERS_H

#include "ladder/base/text.h"

enum {
	LETTER_MAX_MARKS = 30, /* as in Unicode's stream-safe text */
	WORD_MAX_LETTERS = 64,
	WORD_MAX_BYTES = 1024, /* only absurd stacks of marks get here before the letter limit */
};

/* Whether Unicode counts a code point as a letter. */
bool letter_is_alphabetic(int32_t point);

/* Whether a code point belongs to the letter before it. */
bool letter_continues(int32_t point);

/* Returns the size of the soft hyphen or direction mark that `text` starts with, or 0. They come
 * along with copied text, and are no part of any word. */
static inline size_t invisible_size(struct text text)
{
	if (text_starts(text, "\u00ad") || text_starts(text, "\u061c"))
		return 2;
	if (text.size < 3 || (uint8_t)text.data[0] != 0xe2 ||
	    ((uint8_t)text.data[1] & 0xfe) != 0x80 || ((uint8_t)text.data[2] & 0xc0) != 0x80)
		return 0;
	const unsigned point =
		0x2000 | ((uint8_t)text.data[1] & 1U) << 6 | ((uint8_t)text.data[2] & 0x3fU);
	return point == 0x200e || point == 0x200f || (point >= 0x202a && point <= 0x202e) ||
	                       (point >= 0x2066 && point <= 0x2069)
	               ? 3
	               : 0;
}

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
