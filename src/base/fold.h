/* These stages make text canonical, before any check of its letters. */
#ifndef LADDER_BASE_FOLD_H
#define LADDER_BASE_FOLD_H

#include "ladder/base/spelling.h"

/* This holds code points while they are normalised, and in the end the UTF-8 that replaces them. */
struct points {
	size_t count;
	int32_t at[WORD_MAX_BYTES + 1];
};

/* The stages write their results here, and each points `text` at its own. */
struct fold {
	struct text text;
	bool had_capital;
	char bytes[4 * WORD_MAX_BYTES];
	struct points points[2];
};

/* Returns whether a code point is mere typography: a shape of other letters, as a PDF has, or one
 * that stands for no letter. */
bool fold_is_typography(int32_t point);

bool fold_is_ignored(const struct spelling *spelling, struct text character);

/* Gives the text as it would be typed, in lower case and NFC. */
enum spelling_verdict fold_start(struct fold *fold, const struct spelling *spelling,
                                 struct text raw);

/* Returns the text with its spellings replaced, in `out`; its data is NULL if that does not fit. */
struct text fold_respell(const struct replacements *replacements, struct text text, char *out,
                         size_t room);
/* Replaces the spellings in the fold's text, and then normalises it to NFC. */
enum spelling_verdict fold_replace(struct fold *fold, const struct spelling *spelling);

/* Takes a letter's accents off, but for those that make it a letter of the alphabet. The result
 * lives in `work`. */
struct text fold_accents(struct text letter, const struct word_set *alphabet, struct points *work);

#endif
