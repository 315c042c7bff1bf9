#include "ladder/base/array.h"

#include <stdint.h>
#include <stdlib.h>
#include <string.h>

#include "huge_pages.h"
#include "ladder/base/meter.h"

void *array_new_sparse(size_t count, size_t item_size)
{
	return calloc(count > 0 ? count : 1, item_size);
}

void *array_new(size_t count, size_t item_size)
{
	if (!meter_has_room(count, item_size))
		return NULL;
	void *array = array_new_sparse(count, item_size);
	meter_add(array);
	return array;
}

void *array_new_dense(size_t count, size_t item_size)
{
	void *array = array_new(count, item_size);
	advise_huge_pages(array, count * item_size);
	return array;
}

void *array_new_aligned(size_t count, size_t item_size)
{
	void *array;
	size_t bytes;
	if (__builtin_mul_overflow(count, item_size, &bytes))
		return NULL;
	if (!meter_has_room(count, item_size))
		return NULL;
	if (posix_memalign(&array, bytes < HUGE_PAGE ? CACHE_LINE : HUGE_PAGE, bytes) != 0)
		return NULL;
	meter_add(array);
	advise_huge_pages(array, bytes);
	return array;
}

bool array_grow(void *items, size_t *capacity, size_t needed, size_t item_size)
{
	size_t grown = *capacity < 16 ? 16 : *capacity + *capacity / 2;
	if (grown < needed)
		grown = needed;
	if (grown > PTRDIFF_MAX / item_size)
		return false;
	grown = in_huge_pages(grown * item_size) / item_size;

	if (!meter_has_room(grown - *capacity, item_size))
		return false;

	void *array;
	memcpy(&array, items, sizeof array);
	meter_subtract(array);
	void *moved = realloc(array, grown * item_size);
	meter_add(moved ? moved : array);
	if (!moved)
		return false;
	advise_huge_pages(moved, grown * item_size);
	memcpy(items, &moved, sizeof moved);
	*capacity = grown;
	return true;
}

void array_free(void *array)
{
	meter_subtract(array);
	free(array);
}
