/* This turns a draft, which knows words by ordinal, into a lexicon, which knows them by id. */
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

static uint8_t *lengths_by_id(const struct length_buckets *words, const word_id *ids)
{
	uint8_t *lengths = array_new_dense(words->count, sizeof *lengths);
	for (size_t length = 1; lengths && length < words->lengths; length++) {
		const struct length_bucket bucket = words->by_length[length];
		for (size_t i = 0; i < bucket.count; i++)
			lengths[ids[bucket.first_ordinal + i]] = (uint8_t)length;
	}
	return lengths;
}

bool lexicon_index(struct lexicon *lexicon, const struct lexicon_draft *draft, const word_id *ids)
{
	const size_t count = draft->words.count;
	*lexicon = (struct lexicon){.tiers = by_id(draft->tiers, count, ids),
	                            .lengths = lengths_by_id(&draft->words, ids)};
	if (draft->rarities)
		lexicon->rarities = by_id(draft->rarities, count, ids);
	if (!lexicon->tiers || !lexicon->lengths || (!lexicon->rarities && draft->rarities))
		return false;
	return word_table_index(&lexicon->words, &draft->words, ids);
}

word_id lexicon_next_of_length(const struct lexicon *lexicon, size_t length, word_id word,
                               word_id end)
{
	if (word >= end || length > WORD_MAX_LETTERS)
		return end;
	if (length == 0 || lexicon->lengths[word] == length)
		return word;
	const uint8_t *found = memchr(lexicon->lengths + word, (int)length, end - word);
	return found ? (word_id)(found - lexicon->lengths) : end;
}

size_t lexicon_bytes(const struct lexicon *lexicon)
{
	return word_table_bytes(&lexicon->words) +
	       lexicon->words.count * (lexicon->rarities ? 3 : 2);
}

void lexicon_free(struct lexicon *lexicon)
{
	word_table_free(&lexicon->words);
	array_free(lexicon->tiers);
	array_free(lexicon->rarities);
	array_free(lexicon->lengths);
	*lexicon = (struct lexicon){0};
}
