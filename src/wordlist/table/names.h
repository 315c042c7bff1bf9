/* Tells what the name of a column or key says. */
#ifndef WORDLIST_TABLE_NAMES_H
#define WORDLIST_TABLE_NAMES_H

#include "ladder/base/text.h"

enum role {
	ROLE_UNKNOWN,
	ROLE_WORD,
	ROLE_LIKELY_WORD, /* It has the words, unless another column is called "word". */
	ROLE_NEUTRAL,     /* It is a usual header, which may stand over words, counts or neither. */
	ROLE_OTHER,       /* It has neither words nor counts. */
	ROLE_RANK,
	ROLE_ZIPF,
	ROLE_COUNT,
};

enum role name_role(struct text name);
/* Returns whether most of the line's tokens, and two at least, are well-known headers. */
bool line_is_header(struct text line);
/* Matches a name such as "freq", but not "lemma_freq". */
bool name_is_plain_count(struct text name);
/* Matches the name of a word game's list, such as "validGuesses". */
bool name_is_game_list(struct text name);

/* Returns whether `name` is, in any case, all of `names` or one of those between its commas. */
bool names_include(const char *names, struct text name);

#endif
