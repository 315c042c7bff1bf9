#include "radix_sort.h"

#include "ladder/base/text.h"

enum { FEW = 96, KEY_BYTES = sizeof(uint64_t) };

struct sorter {
	const char *text;
	struct sort_item *spare;
};

/* Returns eight of a word's bytes from `depth` on, with zeroes past its end. */
static inline uint64_t key_at(const char *text, const struct sort_item *item, size_t depth)
{
	return text_block(text + item->start + depth) & text_block_mask(item->size - depth);
}

static bool ends_word(uint64_t key)
{
	return (uint8_t)key == 0;
}

static inline bool precedes(const char *text, const struct sort_item *a, const struct sort_item *b,
                            size_t depth)
{
	uint64_t left = a->key;
	uint64_t right = b->key;
	while (left == right && !ends_word(left)) {
		depth += KEY_BYTES;
		left = key_at(text, a, depth);
		right = key_at(text, b, depth);
	}
	return left < right;
}

static void insertion_sort(const char *text, struct sort_item *items, size_t count, size_t depth)
{
	for (size_t sorted = 1; sorted < count; sorted++) {
		const struct sort_item item = items[sorted];
		size_t at = sorted;
		for (; at > 0 && precedes(text, &item, &items[at - 1], depth); at--)
			items[at] = items[at - 1];
		items[at] = item;
	}
}

static void sort_from(const struct sorter *sorter, struct sort_item *items, size_t count,
                      size_t depth);

/* Sorts items whose keys hold their bytes from `depth` on. It groups them by the first byte in
 * which the keys differ, and then sorts each group. */
static void sort_by_keys(const struct sorter *sorter, struct sort_item *items, size_t count,
                         size_t depth)
{
	if (count <= FEW) {
		insertion_sort(sorter->text, items, count, depth);
		return;
	}
	uint64_t differing = 0;
	for (size_t i = 1; i < count; i++)
		differing |= items[i].key ^ items[0].key;
	if (differing == 0) {
		if (!ends_word(items[0].key))
			sort_from(sorter, items, count, depth + KEY_BYTES);
		return;
	}

	const int shift = (63 - __builtin_clzll(differing)) / 8 * 8;
	uint32_t ends[UINT8_MAX + 1] = {0};
	for (size_t i = 0; i < count; i++)
		ends[(uint8_t)(items[i].key >> shift)]++;
	for (uint32_t *end = ends, start = 0; start < count; end++) {
		start += *end;
		*end = start - *end;
	}
	for (size_t i = 0; i < count; i++)
		sorter->spare[ends[(uint8_t)(items[i].key >> shift)]++] = items[i];
	memcpy(items, sorter->spare, count * sizeof *items);
	for (size_t start = 0, end; start < count; start = end) {
		end = ends[(uint8_t)(items[start].key >> shift)];
		sort_by_keys(sorter, items + start, end - start, depth);
	}
}

static void sort_from(const struct sorter *sorter, struct sort_item *items, size_t count,
                      size_t depth)
{
	for (size_t i = 0; i < count; i++)
		items[i].key = key_at(sorter->text, &items[i], depth);
	sort_by_keys(sorter, items, count, depth);
}

void radix_sort(const char *text, struct sort_item *items, size_t count)
{
	sort_from(&(struct sorter){text, items + count}, items, count, 0);
}
