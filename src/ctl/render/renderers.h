/* The forms of output, which the table of operations names. Each reads the rows that it shows. */
#ifndef CTL_RENDER_RENDERERS_H
#define CTL_RENDER_RENDERERS_H

#include "ctl/answer.h"

#include <stdio.h>

static inline void print_text(struct text text)
{
	fwrite_unlocked(text.data, 1, text.size, stdout);
}

/* For programs. */
void render_rows(struct answer *answer);
void render_first_page(struct answer *answer);
void render_keys_and_rows(struct answer *answer);
void render_json(struct answer *answer);
void render_dot(struct answer *answer);

/* For people. */
void render_ladders(struct answer *answer);
void render_composed(struct answer *answer);
void render_easiest(struct answer *answer);
void render_hints(struct answer *answer);
void render_neighbours(struct answer *answer);
void render_word_rows(struct answer *answer);
void render_word_facts(struct answer *answer);
void render_edges(struct answer *answer);
void render_puzzles(struct answer *answer);
void render_info(struct answer *answer);

/* On standard error. */
void explain_no_ladder(struct answer *answer);
void explain_no_fit(struct answer *answer);
void explain_no_puzzle(struct answer *answer);
void explain_error(struct answer *answer);

#endif
