/* Makes words canonical: as typed, NFC, lower case one code point at a time, replaced, NFC. */
#ifndef LADDER_BASE_SPELLING_H
#define LADDER_BASE_SPELLING_H

#include "ladder/base/letters.h"

#include "ladder/base/word_set.h"

/* Fills in a word from text that is already canonical. */
void word_restore(struct word *word, struct text canonical);

enum { IGNORED_BYTES = 256 };

/* A dictionary's choices. Zeroes are the defaults. */
struct spelling_rules {
	char *alphabet; /* NULL admits every Unicode letter */
	char *replace;  /* "from=to,from=to", or NULL */
	bool strip_accents;
	bool turkish;
	enum finals finals;
	char ignored[IGNORED_BYTES]; /* characters that are dropped as they are typed */
};

enum { MAX_REPLACEMENTS = 1000, REPLACED_MAX_BYTES = 32 };

struct replacements {
	struct word_set from, to;
	struct id_list targets;    /* for each of `from`, its number in `to` */
	struct word_set vanishing; /* characters that may leave no letter of their own */
	/* A bit for each size of `from` that may begin so: by its only byte, or its first two. */
	uint32_t sizes[1 << 12];
};

static inline size_t replacements_slot(const char *bytes, size_t size)
{
	return size == 1 ? (uint8_t)bytes[0]
	                 : ((uint8_t)bytes[0] * 67U + (uint8_t)bytes[1]) % (1 << 12);
}

/* The code points that UTF-8 writes in one or two bytes: Latin, Greek, Cyrillic, Arabic... */
enum { SPELLING_SHORTCUTS = 0x800 };

/* What becomes of each of those alone. The first row is for first bytes, and each that needs a
 * second has its own. */
struct shortcuts {
	struct shortcut {
		char bytes[2];
		uint8_t size;
		uint8_t flags;
	} at[(1 + 30) * (UINT8_MAX + 1)];
	uint16_t row_after[UINT8_MAX + 1]; /* by byte: where the next one's row starts */
};

struct spelling {
	bool strip_accents;
	bool turkish;
	bool has_apostrophe; /* in its alphabet */
	enum finals finals;
	char ignored[IGNORED_BYTES];
	struct word_set alphabet;
	struct replacements replacements;
	struct shortcuts shortcuts; /* for all but the replacements */
	struct shortcuts lowering;  /* for what comes before those, if there are any */
};

enum spelling_verdict {
	SPELLING_WORD,
	SPELLING_NOT_LETTERS,
	SPELLING_TOO_LONG,
};

/* Fails on a bad replacement, or an alphabet that the protocol could not carry. Call spelling_free
 * either way. */
bool spelling_init(struct spelling *spelling, const struct spelling_rules *rules,
                   struct error *error);
void spelling_free(struct spelling *spelling);

/* `raw` may be any bytes. `word` is meaningful only for SPELLING_WORD. */
enum spelling_verdict spelling_apply(const struct spelling *spelling, struct text raw,
                                     struct word *word);

/* A word that holds this text gets at least so many letters from it. It adds up over pieces. */
size_t spelling_least_letters(const struct spelling *spelling, struct text raw);

#endif
