/* A spelling makes words canonical. It undoes typography, normalises to NFC, lowers the case one
 * code point at a time, makes its replacements, and normalises again. */
#ifndef LADDER_BASE_SPELLING_H
#define LADDER_BASE_SPELLING_H

#include "ladder/base/letters.h"

#include "ladder/base/word_set.h"

/* Fills in a word from text that is already canonical. */
void word_restore(struct word *word, struct text canonical);

enum { IGNORED_BYTES = 256 };

/* These are a dictionary's choices of spelling. Zeroes are the defaults. */
struct spelling_rules {
	char *alphabet; /* NULL admits every Unicode letter. */
	char *replace;  /* This is "from=to,from=to", or NULL. */
	bool strip_accents;
	bool turkish;
	enum finals finals;
	char ignored[IGNORED_BYTES]; /* These characters are dropped from a word as it is typed. */
};

enum { MAX_REPLACEMENTS = 1000, REPLACED_MAX_BYTES = 32 };

struct replacements {
	struct word_set from, to;
	/* For each text in `from`, this has the id of its replacement in `to`. */
	struct id_list targets;
	struct word_set vanishing; /* These characters may leave no letter of their own. */
	/* A text of `from` has its slot here by its only byte, or its first two. In that slot it
	 * sets the bit for its size. */
	uint32_t sizes[1 << 12];
};

static inline size_t replacements_slot(const char *bytes, size_t size)
{
	return size == 1 ? (uint8_t)bytes[0]
	                 : ((uint8_t)bytes[0] * 67U + (uint8_t)bytes[1]) % (1 << 12);
}

/* Shortcuts cover the code points that UTF-8 writes in one or two bytes, such as Latin, Greek,
 * Cyrillic and Arabic. */
enum { SPELLING_SHORTCUTS = 0x800 };

/* A shortcut says what one code point becomes when it stands alone. The first row of `at` is
 * indexed by a code point's first byte. Each first byte that needs a second has a row of its
 * own. */
struct shortcuts {
	struct shortcut {
		char bytes[2];
		uint8_t size;
		uint8_t flags;
	} at[(1 + 30) * (UINT8_MAX + 1)];
	/* For each byte, this is where the next byte's row starts. */
	uint16_t row_after[UINT8_MAX + 1];
};

struct spelling {
	bool strip_accents;
	bool turkish;
	bool has_apostrophe; /* The alphabet names the apostrophe. */
	enum finals finals;
	char ignored[IGNORED_BYTES];
	struct word_set alphabet;
	struct replacements replacements;
	struct shortcuts shortcuts; /* These apply every rule but the replacements. */
	/* If there are replacements, these apply the steps that come before them. */
	struct shortcuts lowering;
};

enum spelling_verdict {
	SPELLING_WORD,
	SPELLING_NOT_LETTERS,
	SPELLING_TOO_LONG,
};

/* Prepares a spelling from its rules. It fails on a bad replacement, or an alphabet that the
 * protocol could not carry. Call spelling_free either way. */
bool spelling_init(struct spelling *spelling, const struct spelling_rules *rules,
                   struct error *error);
void spelling_free(struct spelling *spelling);

/* Makes `raw` canonical, whatever bytes it has. `word` is meaningful only for SPELLING_WORD. */
enum spelling_verdict spelling_apply(const struct spelling *spelling, struct text raw,
                                     struct word *word);

/* Returns the fewest letters that this text can give to a word that holds it. The results for the
 * pieces of a word may be added up. */
size_t spelling_least_letters(const struct spelling *spelling, struct text raw);

#endif
