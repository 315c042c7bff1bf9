/* Makes words canonical: NFC, lower case one code point at a time, NFC. */
#ifndef LADDER_BASE_SPELLING_H
#define LADDER_BASE_SPELLING_H

#include "ladder/base/letters.h"

#include "ladder/base/word_set.h"

/* Fills in a word from text that is already canonical. */
void word_restore(struct word *word, struct text canonical);

/* A dictionary's choices. Zeroes are the defaults. */
struct spelling_rules {
	char *alphabet; /* NULL admits every Unicode letter */
	bool strip_accents;
	bool turkish;
};

/* The code points that UTF-8 writes in one or two bytes: Latin, Greek, Cyrillic, Arabic... */
enum { SPELLING_SHORTCUTS = 0x800 };

struct spelling {
	bool strip_accents;
	bool turkish;
	struct word_set alphabet;
	/* What the full procedure makes of each alone. The first row is for first bytes, and each
	 * that needs a second has its own. */
	struct shortcut {
		char bytes[2];
		uint8_t size;
		uint8_t flags;
	} shortcuts[(1 + 30) * (UINT8_MAX + 1)];
	uint16_t row_after[UINT8_MAX + 1]; /* by byte: where the next one's row starts */
};

enum spelling_verdict {
	SPELLING_WORD,
	SPELLING_NOT_LETTERS,
	SPELLING_TOO_LONG,
};

/* Fails on an alphabet that the protocol could not carry. Call spelling_free either way. */
bool spelling_init(struct spelling *spelling, const struct spelling_rules *rules,
                   struct error *error);
void spelling_free(struct spelling *spelling);

/* `raw` may be any bytes. `word` is meaningful only for SPELLING_WORD. */
enum spelling_verdict spelling_apply(const struct spelling *spelling, struct text raw,
                                     struct word *word);

#endif
