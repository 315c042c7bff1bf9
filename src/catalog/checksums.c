/* This computes a dictionary's checksums. Programs compare them across machines and releases, so
 * they must never change. */
#include "ladder/base/parallel.h"
#include "load.h"

#include <endian.h>

struct summing {
	const struct lexicon_draft *draft;
	uint64_t sums[WORD_MAX_LETTERS + 1]; /* Each length has its own sum. */
};

static bool sum_lengths(void *context, struct jobs *lengths)
{
	struct summing *summing = context;
	for (size_t length; jobs_take(lengths, &length);) {
		const struct length_bucket *bucket = &summing->draft->words.by_length[length];
		const uint8_t *tiers = summing->draft->tiers + bucket->first_ordinal;
		uint64_t sum = 0;
		for (size_t i = 0; i < bucket->count; i++)
			sum += text_hash(length_bucket_word(bucket, i), tiers[i]);
		summing->sums[length] = sum;
	}
	return true;
}

/* The words' hashes are added up, so that their order does not matter. */
uint64_t checksum_of_words(const struct lexicon_draft *draft, unsigned moves)
{
	struct summing summing = {.draft = draft};
	parallel_run(length_buckets_threads(&draft->words, draft->words.count),
	             WORD_MAX_LETTERS + 1, sum_lengths, &summing);
	uint64_t sum = 0;
	for (size_t length = 0; length <= WORD_MAX_LETTERS; length++)
		sum += summing.sums[length];
	const uint64_t facts[] = {htole64(sum), htole64(draft->words.count)};
	return text_hash((struct text){(const char *)facts, sizeof facts}, moves);
}

/* The words are sorted and have a checksum of their own, so their rarities can be hashed as they
 * lie. `everyday` affects the result only through which words it takes in. */
uint64_t checksum_of_rarities(const struct lexicon_draft *draft, unsigned everyday)
{
	struct text rarities = {(const char *)draft->rarities,
	                        draft->rarities ? draft->words.count : 0};
	bool occurs[UINT8_MAX + 1] = {[0] = rarities.size == 0};
	for (size_t i = 0; i < rarities.size; i++)
		occurs[draft->rarities[i]] = true;
	uint64_t kinds = 0;
	uint64_t everyday_kinds = 0;
	for (unsigned rarity = 0; rarity <= RARITY_MAX; rarity++) {
		if (!occurs[rarity])
			continue;
		kinds++;
		if (rarity <= everyday)
			everyday_kinds++;
	}
	/* Where no list gives rarities they are all 0, so all zeroes hash as no rarities do. */
	if (kinds == 1 && occurs[0])
		rarities = text_of("");
	return text_hash(rarities, everyday_kinds);
}
