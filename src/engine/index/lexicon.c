#include "ladder/engine/lexicon.h"

bool lexicon_draft_seal(struct lexicon_draft *draft)
{
	draft->tiers = array_new(draft->words.count, sizeof *draft->tiers);
	return draft->tiers != NULL;
}

void lexicon_draft_trim(struct lexicon_draft *draft, size_t shortest, size_t longest)
{
	struct length_buckets *words = &draft->words;
	const word_id first = words->by_length[shortest].first_ordinal;
	words->count = 0;
	for (size_t length = 0; length <= WORD_MAX_LETTERS; length++) {
		if (length < shortest || length > longest)
			length_bucket_free(&words->by_length[length]);
		words->by_length[length].first_ordinal = (word_id)words->count;
		words->count += words->by_length[length].count;
	}
	memmove(draft->tiers, draft->tiers + first, words->count);
	if (draft->rarities)
		memmove(draft->rarities, draft->rarities + first, words->count);
}

void lexicon_draft_free(struct lexicon_draft *draft)
{
	length_buckets_free(&draft->words);
	array_free(draft->tiers);
	array_free(draft->rarities);
	*draft = (struct lexicon_draft){0};
}

/* Zeroes are left unwritten, so that an array of them takes no memory. */
static uint8_t *by_id(const uint8_t *by_ordinal, size_t count, const word_id *ids)
{
	uint8_t *bytes = array_new(count, sizeof *bytes);
	for (size_t ordinal = 0; bytes && ordinal < count; ordinal++)
		if (by_ordinal[ordinal] != 0)
			bytes[ids[ordinal]] = by_ordinal[ordinal];
	return bytes;
}

bool lexicon_index(struct lexicon *lexicon, const struct lexicon_draft *draft, const word_id *ids)
{
	const size_t count = draft->words.count;
	*lexicon = (struct lexicon){.tiers = by_id(draft->tiers, count, ids),
	                            .rarities = draft->rarities ? by_id(draft->rarities, count, ids)
	                                                        : NULL};
	if (!lexicon->tiers || (!lexicon->rarities && draft->rarities))
		return false;
	return word_table_index(&lexicon->words, &draft->words, ids);
}

size_t lexicon_bytes(const struct lexicon *lexicon)
{
	return word_table_bytes(&lexicon->words) +
	       lexicon->words.count * (lexicon->rarities ? 2 : 1);
}

void lexicon_free(struct lexicon *lexicon)
{
	word_table_free(&lexicon->words);
	array_free(lexicon->tiers);
	array_free(lexicon->rarities);
	*lexicon = (struct lexicon){0};
}
