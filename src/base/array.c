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
	if (!meter_charge(count, item_size))
		return NULL;
	return array_new_sparse(count, item_size);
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
	if (!meter_charge(count, item_size))
		return NULL;
	if (posix_memalign(&array, bytes < HUGE_PAGE ? CACHE_LINE : HUGE_PAGE, bytes) != 0)
		return NULL;
	advise_huge_pages(array, bytes);
	return array;
}

bool array_grow(void *items, size_t *capacity, size_t needed, size_t item_size)
{
	size_t grown = *capacity < 16 ? 16 : *capacity + *capacity / 2;
	if (grown < needed)
		grown = needed;
	if (grown > SIZE_MAX / item_size)
		return false;

	if (!meter_charge(grown - *capacity, item_size))
		return false;

	void *array;
	memcpy(&array, items, sizeof array);
	array = realloc(array, grown * item_size);
	if (!array)
		return false;
	advise_huge_pages(array, grown * item_size);
	memcpy(items, &array, sizeof array);
	*capacity = grown;
	return true;
}
