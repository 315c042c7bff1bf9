/* Words, ladders and prose, as a terminal shows them. */
#ifndef CTL_RENDER_STYLE_H
#define CTL_RENDER_STYLE_H

#include "ladder/base/text.h"

#include <stdio.h>

static inline void print_text(struct text text)
{
	fwrite_unlocked(text.data, 1, text.size, stdout);
}

/* Highlights what changed since the word `before`, which may be empty. A word among the `uncommon`,
 * which have commas between them, is set apart. */
void print_word(struct text before, struct text word, struct text uncommon);

/* Prints a ladder from `column` on, wrapped between words, without a line end. */
void print_ladder(struct text row, struct text uncommon, size_t column);

/* Prints a line, wrapped between words. */
void print_prose(struct text line);
/* Whether it can be taken apart into letters. What a daemon sends is not trusted to. */
bool is_word(struct text text);
size_t columns_of(struct text word);
/* Whether the output is a terminal that can be steered. */
bool takes_escapes(void);
/* SIZE_MAX where that is unknown. */
size_t terminal_columns(void);
/* Counts the words of a row that are among the `uncommon`. */
size_t count_uncommon(struct text row, struct text uncommon);

#endif
