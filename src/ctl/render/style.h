/* This file prints words, ladders and prose as a terminal should show them. */
#ifndef CTL_RENDER_STYLE_H
#define CTL_RENDER_STYLE_H

#include "ladder/base/text.h"

#include <stdio.h>

static inline void print_text(struct text text)
{
	fwrite_unlocked(text.data, 1, text.size, stdout);
}

/* Prints a word, and highlights what changed since the word `before`, which may be empty. The word
 * is set apart if it is among the `uncommon`, which have commas between them. */
void print_word(struct text before, struct text word, struct text uncommon);

/* Prints a ladder from `column` on, wrapped between words, without a line end. */
void print_ladder(struct text row, struct text uncommon, size_t column);

/* Prints a line, wrapped between words. */
void print_prose(struct text line);
/* Returns true if the text can be split into letters. What a daemon sends is not trusted to allow
 * that. */
bool splits_into_letters(struct text text);
size_t columns_of(struct text word);
/* Returns true if the output is a terminal that obeys escape sequences. */
bool takes_escapes(void);
/* Returns the terminal's width, or SIZE_MAX if that is unknown. */
size_t terminal_columns(void);
/* Counts the words of a row that are among the `uncommon`. */
size_t count_uncommon(struct text row, struct text uncommon);

#endif
