#include "ladder/base/ids.h"

#include <stdlib.h>
#include <string.h>

bool id_list_extend(struct id_list *list, struct id_span span)
{
	if (!id_list_reserve(list, span.count))
		return false;
	if (span.count > 0)
		memcpy(list->ids + list->count, span.ids, span.count * sizeof *span.ids);
	list->count += span.count;
	return true;
}

void id_list_free(struct id_list *list)
{
	array_free(list->ids);
	*list = (struct id_list){0};
}

int ids_compare(const void *a, const void *b, void *context)
{
	(void)context;
	return ORDER(*(const word_id *)a, *(const word_id *)b);
}

void ids_sort(word_id *ids, size_t count)
{
	/* Most lists are a word's few neighbours. Sorting those by insertion saves 9% of a load's
	 * instructions. */
	enum { FEW = 48 };
	if (count > FEW) {
		qsort_r(ids, count, sizeof *ids, ids_compare, NULL);
		return;
	}
	for (size_t sorted = 1; sorted < count; sorted++) {
		const word_id id = ids[sorted];
		size_t at = sorted;
		for (; at > 0 && ids[at - 1] > id; at--)
			ids[at] = ids[at - 1];
		ids[at] = id;
	}
}

void ids_reverse(word_id *ids, size_t count)
{
	for (size_t i = 0; i < count / 2; i++) {
		const word_id id = ids[i];
		ids[i] = ids[count - 1 - i];
		ids[count - 1 - i] = id;
	}
}
