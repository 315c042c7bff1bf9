#include "ladder/base/built_in.h"
#include "ladder/catalog/catalog.h"

#include <stdlib.h>

static void ban(const struct dictionary *dictionary, struct text list, bool *banned)
{
	for (struct text line; text_cut(&list, '\n', &line);) {
		struct word word;
		if (text_starts(line, "#") ||
		    spelling_apply(dictionary->spelling, line, &word) != SPELLING_WORD)
			continue;
		const word_id id =
			word_table_find(&dictionary->graph->lexicon.words, word_text(&word));
		if (id != NO_WORD)
			banned[id] = true;
	}
}

/* Most loads never set a puzzle, and this would be a fifth of a small one. */
const bool *dictionary_banned(const struct dictionary *dictionary)
{
	_Atomic(bool *) *slot = &((struct dictionary *)dictionary)->banned;
	bool *published = atomic_load(slot);
	if (published)
		return published;
	/* It outlives the request, and so is not charged to it. */
	bool *banned = array_new_sparse(dictionary->graph->lexicon.words.count, sizeof *banned);
	if (!banned)
		return NULL;
	ban(dictionary, built_in_file(BUILT_IN "not-in-puzzles.txt"), banned);
	ban(dictionary, built_in_file(BUILT_IN "offensive.txt"), banned);
	if (atomic_compare_exchange_strong(slot, &published, banned))
		return banned;
	free(banned);
	return published;
}
