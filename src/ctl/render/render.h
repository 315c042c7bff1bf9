/* These are the forms of output, which the table of operations names. Each reads the rows that it
 * shows. */
#ifndef CTL_RENDER_RENDER_H
#define CTL_RENDER_RENDER_H

#include "ctl/answer.h"
#include "ctl/options.h"

/* Prints the count, without a line end. It includes the hidden words that the rows leave out. */
void print_count(const struct answer *answer);

/* These forms are for programs. */
void render_count(struct answer *answer);
void render_rows(struct answer *answer);
void render_first_page(struct answer *answer);
void render_keys_and_rows(struct answer *answer);
void render_json(struct answer *answer);
void render_dot(struct answer *answer);

/* These forms are for people. */
void render_ladders(struct answer *answer);
void render_composed(struct answer *answer);
void render_easiest(struct answer *answer);
void render_hints(struct answer *answer);
void render_neighbours(struct answer *answer);
void render_word_rows(struct answer *answer);
void render_word_facts(struct answer *answer);
void render_edges(struct answer *answer);
void render_check(struct answer *answer);
void render_puzzles(struct answer *answer);
void render_worksheet(struct answer *answer);
void render_info(struct answer *answer);

/* Adds an answer's rows to a worksheet. An answer with no ladder is named on standard error. */
void worksheet_add(struct buffer *sheet, struct answer *answer);
/* Prints a worksheet. `answer` gives the question that all the rows share. This may ask side
 * questions. */
void worksheet_print(const struct answer *answer, struct text sheet);

/* These write to standard error. */
void note_limits_of_puzzles(const struct answer *answer);
void explain_no_ladder(struct answer *answer);
void explain_no_fit(struct answer *answer);
void explain_no_puzzle(struct answer *answer);
void explain_error(struct answer *answer);

/* Shows an answer in the form that the user asked for. */
void render(struct answer *answer);

#endif
