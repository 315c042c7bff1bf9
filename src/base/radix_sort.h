/* This sorts words by their bytes. */
#ifndef BASE_RADIX_SORT_H
#define BASE_RADIX_SORT_H

#include <stddef.h>
#include <stdint.h>

struct sort_item {
	uint64_t key; /* The sort uses this as scratch. */
	uint32_t start;
	uint32_t size;
};

/* Sorts the items. Their words lie in `text`, hold no NUL, and have eight readable bytes after
 * them. `items` must have room for twice `count`. */
void radix_sort(const char *text, struct sort_item *items, size_t count);

#endif
