/* This file suggests what the user could type next. Its functions may ask side questions, which end
 * the reply that is being read. */
#ifndef CTL_RENDER_ADVICE_H
#define CTL_RENDER_ADVICE_H

#include "ctl/answer.h"
#include "ctl/options.h"
#include "ctl/question.h"

struct advice {
	char string[ERROR_TEXT_BYTES];
};

/* Returns `lead` and then the command that asks a question of the same daemon or lists. `operation`
 * is the command's flag, or NULL. Returns "" if the command would not work when pasted. */
struct advice advice_command(const char *lead, const struct options *options, const char *operation,
                             const struct question *question);

/* Returns "; did you mean ...?" for a word that is not listed, or else "". Only words as long as
 * `like` are offered, unless that is "". */
struct advice advice_spelling(const struct answer *answer, const char *word, const char *like);

/* Says that the word is not listed, and adds what advice_spelling offers. */
void advise_on_unlisted(const struct answer *answer, const char *word, const char *like);

/* Tells the user that a ladder's first word is not listed. That is allowed, but is more often a
 * slip. */
void advise_on_unlisted_begin(const struct answer *answer, const char *begin);
/* Tells the user if hiding words makes the shortest ladder longer. */
void advise_on_hidden(const struct answer *answer, const char *begin, const char *end);

#endif
