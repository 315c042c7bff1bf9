/* Reads a player's moves: with line editing on a terminal, and plainly from a pipe. */
#ifndef CTL_PROMPT_H
#define CTL_PROMPT_H

#include "ladder/base/word.h"

struct typed {
	char string[WORD_MAX_BYTES + 2]; /* without blanks around it; of a long line, the start */
};

/* Shows the ladder so far and its goal. False at the end of input. */
bool prompt_read(struct text ladder, const char *goal, struct typed *entry);

#endif
