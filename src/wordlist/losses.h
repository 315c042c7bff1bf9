/* A loss is a word that a list was meant to give, in an entry that is no word as it stands. */
#ifndef WORDLIST_LOSSES_H
#define WORDLIST_LOSSES_H

#include "ladder/base/spelling.h"

/* A zeroed set of losses is empty. */
struct losses {
	struct word_set words;
	struct loss {
		/* These locate the first entry with this word in `entries`. */
		size_t start, size;
		size_t line;
		/* The entry has a note in brackets or an escape, and not just a stray sign. */
		bool is_deliberate;
	} * items;
	size_t capacity;
	struct buffer entries;
};

/* Finds the word in an entry such as "1. bark", "bark (n.)", "gray/grey" or "card 1600". Phrases,
 * possessives, hyphenated entries, abbreviations and footers hide none. */
bool losses_find_word(const struct spelling *spelling, struct text entry, struct word *word);

/* These add one loss, or all of another set's. Both return false when out of memory. */
bool losses_add(struct losses *losses, struct text word, struct text entry, size_t line);
bool losses_merge(struct losses *losses, const struct losses *other, size_t lines_before);

static inline struct text losses_entry(const struct losses *losses, const struct loss *loss)
{
	return (struct text){losses->entries.data + loss->start, loss->size};
}

void losses_free(struct losses *losses);

#endif
