/* What the user could type next. These ask side questions, which end the reply being read. */
#ifndef CTL_RENDER_ADVICE_H
#define CTL_RENDER_ADVICE_H

#include "ctl/answer.h"
#include "ctl/options.h"
#include "ctl/question.h"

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
