/* An id is a word's number. This file has lists of ids, and ways to order them. */
#ifndef LADDER_BASE_IDS_H
#define LADDER_BASE_IDS_H

#include "ladder/base/array.h"

#include <stdint.h>

typedef uint32_t word_id;

#define NO_WORD UINT32_MAX

struct id_span {
	const word_id *ids;
	size_t count;
};

/* A zeroed list is empty. */
struct id_list {
	word_id *ids;
	size_t count;
	size_t capacity;
};

/* Makes room for `room` more ids. */
static inline bool id_list_reserve(struct id_list *list, size_t room)
{
	if (list->ids && list->capacity - list->count >= room)
		return true;
	return array_grow(&list->ids, &list->capacity, list->count + room, sizeof *list->ids);
}

static inline bool id_list_add(struct id_list *list, word_id id)
{
	if (!id_list_reserve(list, 1))
		return false;
	list->ids[list->count++] = id;
	return true;
}

static inline struct id_span id_list_span(const struct id_list *list)
{
	return (struct id_span){list->ids, list->count};
}

static inline size_t id_list_bytes(const struct id_list *list)
{
	return list->capacity * sizeof *list->ids;
}

/* Returns how many of the ids, which must be in rising order, are below `bound`. */
static inline size_t ids_count_below(struct id_span sorted, size_t bound)
{
	size_t low = 0;
	for (size_t high = sorted.count; low < high;) {
		const size_t middle = low + (high - low) / 2;
		if (sorted.ids[middle] < bound)
			low = middle + 1;
		else
			high = middle;
	}
	return low;
}

/* Tells whether `id` is among the ids, which must be in rising order. */
static inline bool ids_have(struct id_span sorted, size_t id)
{
	const size_t place = ids_count_below(sorted, id);
	return place < sorted.count && sorted.ids[place] == id;
}

bool id_list_extend(struct id_list *list, struct id_span span);
void id_list_free(struct id_list *list);

/* Compares two ids for budget_sort, and ignores the context. */
int ids_compare(const void *a, const void *b, void *context);

void ids_sort(word_id *ids, size_t count);
void ids_reverse(word_id *ids, size_t count);

#endif
