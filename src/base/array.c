#include "ladder/array.h"

#include <stdint.h>
#include <stdlib.h>
#include <string.h>

void *array_new(size_t count, size_t item_size)
{
	return calloc(count > 0 ? count : 1, item_size);
}

void *array_new_dense(size_t count, size_t item_size)
{
	return array_new(count, item_size);
}

bool array_grow(void *items, size_t *capacity, size_t needed, size_t item_size)
{
	size_t grown = *capacity < 16 ? 16 : *capacity + *capacity / 2;
	if (grown < needed)
		grown = needed;
	if (grown > SIZE_MAX / item_size)
		return false;

	void *array;
	memcpy(&array, items, sizeof array);
	array = realloc(array, grown * item_size);
	if (!array)
		return false;
	memcpy(items, &array, sizeof array);
	*capacity = grown;
	return true;
}
