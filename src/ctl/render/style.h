/* Words and ladders on a terminal. */
#ifndef CTL_RENDER_STYLE_H
#define CTL_RENDER_STYLE_H

#include "ladder/base/text.h"

/* Highlights what lies between the beginning and the ending that two words share. */
void print_changed(struct text before, struct text word);

void print_ladder(struct text row);

#endif
