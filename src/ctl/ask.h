/* Side questions, which explain an answer. They end the reply being read, and fail in silence. */
#ifndef CTL_ASK_H
#define CTL_ASK_H

#include "answer.h"
#include "question.h"

enum listing {
	WORD_UNLISTED,
	WORD_LISTED, /* but uncommon or hidden; also where the question fails */
	WORD_COMMON,
};

enum listing ask_about_word(const struct answer *answer, const char *word);

#define UNKNOWN UINT64_MAX

/* The steps over all listed words, hidden ones included, or UNKNOWN. */
uint64_t ask_distance(const struct answer *answer, const char *from, const char *to);
/* A key of the reply to `question`, or UNKNOWN. */
uint64_t ask_number(const struct answer *answer, struct question question, const char *key);
/* The canonical form. False if it is no word. */
bool ask_spelling(const struct answer *answer, const char *word, struct row_ends *spelled);

#endif
