#include "ladder/base/word_set.h"

static uint64_t hash_of(struct text word)
{
	return text_hash(word, text_secret_seed);
}

static uint32_t fingerprint(const struct word_set *set, uint64_t hash)
{
	return (uint32_t)hash & ~set->id_mask;
}

static word_id id_in(const struct word_set *set, uint32_t slot)
{
	return (slot & set->id_mask) - 1;
}

/* Returns the word's slot, or the empty one where it belongs. */
static inline uint32_t *probe(const struct word_set *set, struct text word, uint64_t hash)
{
	for (size_t at = hash_below(hash, set->slot_count);;
	     at = at + 1 < set->slot_count ? at + 1 : 0) {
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
	array_free(set->slots);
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
	const size_t total = set->count + count;
	if (has_room_for(set, total))
		return true;
	return rehash(set, total);
}

word_id word_set_add(struct word_set *set, struct text word)
{
	if (!has_room_for(set, set->count + 1) && !rehash(set, 2 * set->count))
		return NO_WORD;
	const uint64_t hash = hash_of(word);
	uint32_t *slot = probe(set, word, hash);
	if (*slot != 0)
		return id_in(set, *slot);

	if (set->count == MAX_WORDS || word.size > UINT32_MAX - set->text.size)
		return NO_WORD;
	if (!buffer_reserve(&set->text, word.size + WORD_PADDING))
		return NO_WORD;
	if (!ARRAY_RESERVE(set->starts, set->capacity, set->count + 2))
		return NO_WORD;
	const word_id id = (word_id)set->count++;
	set->starts[id] = (uint32_t)set->text.size;
	buffer_add(&set->text, word);
	set->starts[id + 1] = (uint32_t)set->text.size;
	*slot = fingerprint(set, hash) | (id + 1);
	return id;
}

void word_set_free(struct word_set *set)
{
	buffer_free(&set->text);
	array_free(set->starts);
	array_free(set->slots);
	*set = (struct word_set){0};
}
