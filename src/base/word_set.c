#include "ladder/base/word_set.h"

#include <endian.h>
#include <stdlib.h>

enum {
	MAX_WORDS = 1 << 29,
	/* A guess from a file's line count can be wild; past this, growth decides. */
	MAX_EXPECTED = 1 << 24,
};

static uint64_t hash_of(struct text word)
{
	return text_hash(word, text_secret_seed);
}

static size_t home_slot(const struct word_set *set, uint64_t hash)
{
	return (size_t)(((hash >> 32) * set->slot_count) >> 32);
}

static uint32_t fingerprint(const struct word_set *set, uint64_t hash)
{
	return (uint32_t)hash & ~set->id_mask;
}

static word_id id_in(const struct word_set *set, uint32_t slot)
{
	const word_id id = (slot & set->id_mask) - 1;
	return set->renumbered && id != NO_WORD ? set->renumbered[id] : id;
}

/* Returns the word's slot, or the empty one where it belongs. */
static inline uint32_t *probe(const struct word_set *set, struct text word, uint64_t hash)
{
	for (size_t at = home_slot(set, hash);; at = at + 1 < set->slot_count ? at + 1 : 0) {
		const uint32_t slot = set->slots[at];
		if (slot == 0 || ((slot & ~set->id_mask) == fingerprint(set, hash) &&
		                  text_equal(word_set_text(set, id_in(set, slot)), word)))
			return &set->slots[at];
	}
}

word_id word_set_find(const struct word_set *set, struct text word)
{
	return set->count > 0 ? id_in(set, *probe(set, word, hash_of(word))) : NO_WORD;
}

void word_set_prefetch(const struct word_set *set, struct text word)
{
	if (set->slots)
		__builtin_prefetch(&set->slots[home_slot(set, hash_of(word))]);
}

static bool has_room_for(const struct word_set *set, size_t count)
{
	return count < set->slot_count - set->slot_count / 4;
}

static bool rehash(struct word_set *set, size_t count)
{
	const size_t slot_count = count + count / 2 + 16;
	uint32_t *slots = array_new_dense(slot_count, sizeof *slots);
	if (!slots)
		return false;
	free(set->slots);
	set->slots = slots;
	set->slot_count = slot_count;
	while (set->id_mask < slot_count)
		set->id_mask = set->id_mask << 1 | 1;
	for (word_id id = 0; id < set->count; id++) {
		const struct text word = word_set_text(set, id);
		const uint64_t hash = hash_of(word);
		*probe(set, word, hash) = fingerprint(set, hash) | (id + 1);
	}
	return true;
}

bool word_set_expect(struct word_set *set, size_t count)
{
	const size_t total = set->count + (count < MAX_EXPECTED ? count : MAX_EXPECTED);
	return has_room_for(set, total) || rehash(set, total);
}

word_id word_set_add(struct word_set *set, struct text word)
{
	if (!has_room_for(set, set->count + 1) && !rehash(set, 2 * set->count))
		return NO_WORD;
	const uint64_t hash = hash_of(word);
	uint32_t *slot = probe(set, word, hash);
	if (*slot != 0)
		return id_in(set, *slot);

	if (set->count == MAX_WORDS || word.size > UINT32_MAX - set->text.size ||
	    !buffer_reserve(&set->text, word.size + WORD_PADDING) ||
	    !ARRAY_RESERVE(set->starts, set->capacity, set->count + 2))
		return NO_WORD;
	const word_id id = (word_id)set->count++;
	set->starts[id] = (uint32_t)set->text.size;
	buffer_add(&set->text, word);
	set->starts[id + 1] = (uint32_t)set->text.size;
	*slot = fingerprint(set, hash) | (id + 1);
	return id;
}

/* Two moves that overlap, in place of a call. */
static inline void copy_word(char *to, struct text word)
{
	if (word.size < 8 || word.size > 16) {
		memcpy(to, word.data, word.size);
		return;
	}
	memcpy(to, word.data, 8);
	memcpy(to + word.size - 8, word.data + word.size - 8, 8);
}

bool word_set_renumber(struct word_set *set, const word_id *new_ids)
{
	const size_t bytes = set->text.size;
	char *text = array_new_dense(bytes + WORD_PADDING, 1);
	uint32_t *starts = array_new_dense(set->count + 1, sizeof *starts);
	/* Rewriting the slots would be a cache miss for each word; this list is rewritten in order.
	 */
	word_id *renumbered = set->renumbered;
	if (text && starts && !renumbered)
		renumbered = array_new_dense(set->count, sizeof *renumbered);
	if (!text || !starts || !renumbered) {
		free(text);
		free(starts);
		return false;
	}
	for (word_id id = 0; id < set->count; id++)
		starts[new_ids[id] + 1] = (uint32_t)word_set_text(set, id).size;
	for (size_t i = 0; i < set->count; i++)
		starts[i + 1] += starts[i];
	for (word_id id = 0; id < set->count; id++) {
		const struct text word = word_set_text(set, id);
		copy_word(text + starts[new_ids[id]], word);
	}
	for (word_id id = 0; id < set->count; id++)
		renumbered[id] = new_ids[set->renumbered ? renumbered[id] : id];
	set->renumbered = renumbered;

	buffer_free(&set->text);
	free(set->starts);
	set->text = (struct buffer){.data = text, .size = bytes, .capacity = bytes + WORD_PADDING};
	set->starts = starts;
	set->capacity = set->count + 1;
	return true;
}

/* Eight bytes at a time, which the padding allows. Words are too short for memcmp to pay. */
static inline int order_of(const struct word_set *set, word_id left, word_id right)
{
	const struct text a = word_set_text(set, left);
	const struct text b = word_set_text(set, right);
	const size_t shared = a.size < b.size ? a.size : b.size;
	for (size_t at = 0; at < shared; at += sizeof(uint64_t)) {
		uint64_t blocks[2];
		memcpy(&blocks[0], a.data + at, sizeof *blocks);
		memcpy(&blocks[1], b.data + at, sizeof *blocks);
		const size_t excess =
			shared - at < sizeof *blocks ? 8 * (at + sizeof *blocks - shared) : 0;
		const int order = ORDER(be64toh(blocks[0]) >> excess, be64toh(blocks[1]) >> excess);
		if (order != 0)
			return order;
	}
	return ORDER(a.size, b.size);
}

static int compare_words(const void *a, const void *b, void *set)
{
	return order_of(set, *(const word_id *)a, *(const word_id *)b);
}

bool word_set_sort(const struct word_set *set, word_id *ids, size_t count, struct budget *budget)
{
	/* Lists tend to come sorted, or nearly. */
	size_t sorted = 1;
	while (sorted < count && order_of(set, ids[sorted - 1], ids[sorted]) <= 0)
		sorted++;
	return budget_spend(budget, 4 * sorted) &&
	       (sorted >= count ||
	        budget_sort(budget, ids, count, sizeof *ids, compare_words, (void *)set));
}

size_t word_set_bytes(const struct word_set *set)
{
	return set->text.capacity +
	       (set->capacity + set->slot_count + (set->renumbered ? set->count : 0)) *
	               sizeof(uint32_t);
}

void word_set_free(struct word_set *set)
{
	buffer_free(&set->text);
	free(set->starts);
	free(set->slots);
	free(set->renumbered);
	*set = (struct word_set){0};
}
