#include "ladder/base/lexicon.h"

#include <stdlib.h>

bool lexicon_seal(struct lexicon *lexicon)
{
	lexicon->tiers = array_new(lexicon->words.count, sizeof *lexicon->tiers);
	return lexicon->tiers != NULL;
}

/* Zeroes are left unwritten, so that an array of them takes no memory. */
static bool permute(uint8_t **bytes, size_t count, const word_id *new_ids)
{
	uint8_t *moved = array_new(count, sizeof *moved);
	if (!moved)
		return false;
	for (size_t word = 0; word < count; word++)
		if ((*bytes)[word] != 0)
			moved[new_ids[word]] = (*bytes)[word];
	free(*bytes);
	*bytes = moved;
	return true;
}

bool lexicon_renumber(struct lexicon *lexicon, const word_id *new_ids)
{
	return permute(&lexicon->tiers, lexicon->words.count, new_ids) &&
	       (!lexicon->rarities || permute(&lexicon->rarities, lexicon->words.count, new_ids)) &&
	       word_set_renumber(&lexicon->words, new_ids);
}

void lexicon_free(struct lexicon *lexicon)
{
	word_set_free(&lexicon->words);
	free(lexicon->tiers);
	free(lexicon->rarities);
	*lexicon = (struct lexicon){0};
}
