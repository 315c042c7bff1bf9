/* This finds the words of a sorted bucket that differ in one letter. Words that begin alike stand
 * in a run. Where it forks into different letters, two words are neighbours if they are equal after
 * that letter. */
#include "build.h"

#include "ladder/base/utf8.h"

/* A run of so few words is compared pair by pair. */
enum { FEW = 16, BLOCK = sizeof(uint64_t) };

_Static_assert(4 * (WORD_MAX_LETTERS - 1) <= UINT8_MAX, "shared bytes must fit their type");

struct forked_run {
	struct keyed_run run;
	const struct length_bucket *bucket;
	size_t at; /* At this byte begins the first letter that not all of the run share. */
};

/* Returns the bytes of the whole letters that both words start with. The words must differ before
 * either ends. */
static uint8_t shared_bytes(const char *a, const char *b)
{
	size_t at = 0;
	uint64_t differing;
	while ((differing = text_block(a + at) ^ text_block(b + at)) == 0)
		at += BLOCK;
	at += (size_t)__builtin_clzll(differing) / 8;
	while (utf8_is_continuation((uint8_t)a[at]))
		at--;
	return (uint8_t)at;
}

static inline struct text after_letter(struct text word, size_t at)
{
	return text_skip(word, at + utf8_size_from_lead((uint8_t)word.data[at]));
}

static inline uint64_t load_block(const void *bytes)
{
	uint64_t block;
	memcpy(&block, bytes, sizeof block);
	return block;
}

/* A mask for some first or last bytes can be loaded from these ones between zeroes. */
static const uint64_t ones[] = {0, UINT64_MAX, UINT64_MAX, 0, 0};

static inline const char *mask_for_first(size_t bytes)
{
	return (const char *)&ones[3] - bytes;
}

static inline uint64_t mask_for_last(size_t bytes)
{
	return load_block((const char *)ones + MIN(bytes, BLOCK));
}

static inline uint64_t mix(uint64_t hash, uint64_t block, uint64_t secret)
{
	return ((hash ^ hash >> 32) + block) * secret;
}

/* Hashes the rest of a word. This is a load's innermost loop, and text_hash would add 5% to the
 * load's instructions. */
static inline uint32_t key_of(struct text rest, uint64_t secret)
{
	uint64_t hash = 0;
	for (; rest.size > 2 * BLOCK; rest = text_skip(rest, BLOCK))
		hash = mix(hash, load_block(rest.data), secret);
	const char *const mask = mask_for_first(rest.size);
	hash = mix(hash, load_block(rest.data + BLOCK) & load_block(mask + BLOCK), secret);
	return (uint32_t)(mix(hash, load_block(rest.data) & load_block(mask), secret) >> 32);
}

/* With memcmp, a load would take 2% longer. */
static inline bool ends_with(struct text word, struct text rest)
{
	if (word.size <= rest.size)
		return false;
	const char *const end = word.data + word.size - rest.size;
	for (size_t at = 0; at < rest.size; at += sizeof(uint64_t))
		if ((text_block(end + at) ^ text_block(rest.data + at)) &
		    text_block_mask(rest.size - at))
			return false;
	return true;
}

static bool end_alike(const struct keyed_run *run, size_t a, size_t b)
{
	const struct forked_run *fork = (const struct forked_run *)run;
	const size_t first = run->first - fork->bucket->first_ordinal;
	return ends_with(length_bucket_word(fork->bucket, first + a),
	                 after_letter(length_bucket_word(fork->bucket, first + b), fork->at));
}

/* Two words are a pair if they end alike after the letter in which they first differ. */
static bool pair_up(const struct grouper *grouper, size_t first, size_t count)
{
	const struct length_bucket *bucket = grouper->bucket;
	const uint8_t *const shared = grouper->shared + first;
	const word_id ordinal = bucket->first_ordinal + (word_id)first;
	if (!id_list_reserve(&grouper->links->pairs, FEW * FEW))
		return false;
	/* The last eight bytes rule out most pairs, which saves 3% of a load's instructions. */
	uint64_t tails[FEW];
	for (word_id later = 0; later < count; later++) {
		const struct text word = length_bucket_word(bucket, first + later);
		tails[later] = load_block(word.data + word.size - BLOCK);
		size_t at = SIZE_MAX;
		for (word_id earlier = later; earlier-- > 0;) {
			at = MIN(at, shared[earlier + 1]);
			const struct text rest = after_letter(word, at);
			if (((tails[earlier] ^ tails[later]) & mask_for_last(rest.size)) == 0 &&
			    (rest.size <= BLOCK ||
			     ends_with(length_bucket_word(bucket, first + earlier), rest)))
				links_add_pair(grouper->links, ordinal + earlier, ordinal + later);
		}
	}
	return true;
}

static bool group_run(const struct grouper *grouper, size_t first, size_t end)
{
	const size_t count = end - first;
	if (count == 1)
		return true;
	if (count <= FEW)
		return pair_up(grouper, first, count);
	const struct length_bucket bucket = *grouper->bucket;
	const size_t at = shared_bytes(length_bucket_word(&bucket, first).data,
	                               length_bucket_word(&bucket, end - 1).data);
	uint32_t *const keys = grouper->room.keys;
	const uint64_t secret = text_secret_seed | 1;
	for (size_t i = 0; i < count; i++)
		keys[i] = key_of(after_letter(length_bucket_word(&bucket, first + i), at), secret);
	const struct forked_run fork = {
		{bucket.first_ordinal + (word_id)first, count, end_alike}, grouper->bucket, at};
	if (!equal_keys_link(&grouper->room, &fork.run, grouper->links))
		return false;

	for (size_t next; first < end; first = next) {
		const uint8_t *branch =
			memchr(grouper->shared + first + 1, (int)at, end - first - 1);
		next = branch ? (size_t)(branch - grouper->shared) : end;
		if (!group_run(grouper, first, next))
			return false;
	}
	return true;
}

bool forks_group(const struct grouper *grouper)
{
	const struct length_bucket *bucket = grouper->bucket;
	for (size_t i = 1; i < bucket->count; i++)
		grouper->shared[i] = shared_bytes(length_bucket_word(bucket, i - 1).data,
		                                  length_bucket_word(bucket, i).data);
	return group_run(grouper, 0, bucket->count);
}
