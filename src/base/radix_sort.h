/* Sorts words by their bytes. */
#ifndef BASE_RADIX_SORT_H
#define BASE_RADIX_SORT_H

#include <stddef.h>
#include <stdint.h>

struct sort_item {
	uint64_t key; /* scratch */
	uint32_t start;
	uint32_t size;
};

/* The words lie in `text`, hold no NUL, and have eight readable bytes after them. There must be
 * room for as many items again. */
void radix_sort(const char *text, struct sort_item *items, size_t count);

#endif
