/* The forms of output, which the table of operations names. Each reads the rows that it shows. */
#ifndef CTL_RENDER_RENDER_H
#define CTL_RENDER_RENDER_H

#include "ctl/answer.h"

#include <stdio.h>

static inline void print_text(struct text text)
{
	fwrite_unlocked(text.data, 1, text.size, stdout);
}

/* For programs. */
/* With the hidden words that the rows leave out, and no line end. */
void print_count(const struct answer *answer);
void render_count(struct answer *answer);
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
void render_check(struct answer *answer);
void render_puzzles(struct answer *answer);
void render_worksheet(struct answer *answer);
void render_info(struct answer *answer);

/* A worksheet of several answers. One with no ladder is named on standard error. */
void worksheet_add(struct buffer *sheet, struct answer *answer);
void worksheet_print(const struct options *options, struct text sheet);

/* On standard error. */
void note_limits_of_puzzles(const struct answer *answer);
void explain_no_ladder(struct answer *answer);
void explain_no_fit(struct answer *answer);
void explain_no_puzzle(struct answer *answer);
void explain_error(struct answer *answer);

/* Shows an answer in the form that the user asked for. */
void render(struct answer *answer);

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

/* What the user could type next. These ask side questions, which end the reply being read. */

struct advice {
	char string[ERROR_TEXT_BYTES];
};

/* `lead` and then the command for a question, on the same daemon or lists. `operation` is its flag,
 * or NULL. It is all left out where the command would not work when pasted. */
struct advice advice_command(const char *lead, const struct options *options, const char *operation,
                             const struct question *question);

/* "; did you mean ...?" for a word that is not listed, or "". Only words as long as `like` are
 * offered, unless that is "". */
struct advice advice_spelling(const struct answer *answer, const char *word, const char *like);

/* Says that the word is not listed, with that advice. */
void advise_on_unlisted(const struct answer *answer, const char *word, const char *like);

/* An unlisted begin is allowed, but is more often a slip. */
void advise_on_unlisted_begin(const struct answer *answer, const char *begin);
/* Says so if hiding makes the shortest ladder longer. */
void advise_on_hidden(const struct answer *answer, const char *begin, const char *end);

#endif
