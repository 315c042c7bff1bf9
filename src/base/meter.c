#include "ladder/base/meter.h"

#include <malloc.h>
#include <stdint.h>

static _Thread_local struct meter *current_meter;

void meter_use(struct meter *meter)
{
	current_meter = meter;
}

size_t meter_limit(void)
{
	return current_meter ? current_meter->limit : SIZE_MAX;
}

bool meter_has_room(size_t count, size_t item_size)
{
	struct meter *meter = current_meter;
	if (!meter)
		return true;
	const size_t bytes = atomic_load(&meter->bytes);
	if (bytes > meter->limit || count > (meter->limit - bytes) / item_size)
		meter->refused = true;
	return !meter->refused;
}

void meter_add(void *block)
{
	if (current_meter)
		atomic_fetch_add(&current_meter->bytes, malloc_usable_size(block));
}

/* The block may never have been counted, so the count stops at 0. */
void meter_subtract(void *block)
{
	if (!current_meter)
		return;
	const size_t bytes = atomic_load(&current_meter->bytes);
	const size_t size = malloc_usable_size(block);
	atomic_store(&current_meter->bytes, bytes > size ? bytes - size : 0);
}
