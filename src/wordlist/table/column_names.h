/* What a column's header says about it. */
#ifndef WORDLIST_TABLE_COLUMN_NAMES_H
#define WORDLIST_TABLE_COLUMN_NAMES_H

#include "ladder/base/text.h"

enum column_role {
	ROLE_UNKNOWN,
	ROLE_WORD,
	ROLE_LIKELY_WORD, /* unless another column is called "word" */
	ROLE_COUNT,
	ROLE_RANK,
	ROLE_LANGUAGE,
	ROLE_OTHER, /* a known header, of neither words nor counts */
};

enum column_role column_role(struct text header);

#endif
