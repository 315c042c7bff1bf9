/* Words and ladders on a terminal. */
#ifndef CTL_RENDER_STYLE_H
#define CTL_RENDER_STYLE_H

#include "ladder/base/text.h"

/* Highlights what changed since the word `before`, which may be empty. A word among the `uncommon`,
 * which have commas between them, is set apart. */
void print_word(struct text before, struct text word, struct text uncommon);

/* Prints a ladder from `column` on, wrapped between words, without a line end. */
void print_ladder(struct text row, struct text uncommon, size_t column);

/* Counts the words of a row that are among the `uncommon`. */
size_t count_uncommon(struct text row, struct text uncommon);

#endif
