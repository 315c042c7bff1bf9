/* The entries of a .dic file. */
#ifndef LADDER_WORDLIST_FORMATS_HUNSPELL_STEMS_H
#define LADDER_WORDLIST_FORMATS_HUNSPELL_STEMS_H

#include "affix_file.h"

struct stem {
	struct range text, flags;
	uint32_t line;
	uint16_t letters; /* as spelling_least_letters counts them */
	uint8_t specials;
};

/* Zeroed, they are none. */
struct stems {
	struct stem *items;
	size_t count, capacity;
	struct buffer texts;
	struct id_list flags;
};

/* `lines` are those of `coded`. Call stems_free either way. */
bool stems_read(struct stems *stems, struct lines lines, const struct coded_file *coded,
                const struct affix_file *affixes, const struct word_sink *sink);
void stems_free(struct stems *stems);

#endif
