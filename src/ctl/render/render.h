/* Shows an answer in the form that the user asked for. */
#ifndef CTL_RENDER_RENDER_H
#define CTL_RENDER_RENDER_H

#include "ctl/answer.h"

void render(struct answer *answer);

#endif
