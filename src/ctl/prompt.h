/* This file reads a player's moves: with line editing on a terminal, and plainly from a pipe. */
#ifndef CTL_PROMPT_H
#define CTL_PROMPT_H

#include "ladder/base/word.h"

struct typed {
	/* This is the line without the blanks around it. Only the start of a long line is kept. */
	char string[WORD_MAX_BYTES + 2];
};

/* Shows the ladder so far and its goal, and reads an entry. Returns false at the end of input. */
bool prompt_read(struct text ladder, const char *goal, struct typed *entry);

#endif
