/* What the name of a column or key says. */
#ifndef WORDLIST_TABLE_NAMES_H
#define WORDLIST_TABLE_NAMES_H

#include "ladder/base/text.h"

enum role {
	ROLE_UNKNOWN,
	ROLE_WORD,
	ROLE_LIKELY_WORD, /* unless another column is called "word" */
	ROLE_NEUTRAL,     /* a usual header, which may stand over words, counts or neither */
	ROLE_OTHER,       /* neither words nor counts */
	ROLE_RANK,
	ROLE_ZIPF,
	ROLE_COUNT,
};

enum role name_role(struct text name);
/* Whether most of its tokens, and two at least, are well-known headers. */
bool line_is_header(struct text line);
/* Such as "freq", and unlike "lemma_freq". */
bool name_is_plain_count(struct text name);
/* Such as "validGuesses". */
bool name_is_game_list(struct text name);

/* Whether `name` is, in any case, all of `names` or one of those between its commas. */
bool names_include(const char *names, struct text name);

#endif
