#include "ladder/base/meter.h"

static _Thread_local struct meter *current_meter;

void meter_use(struct meter *meter)
{
	current_meter = meter;
}

bool meter_charge(size_t count, size_t item_size)
{
	struct meter *meter = current_meter;
	if (!meter)
		return true;
	if (count > (meter->limit - atomic_load(&meter->bytes)) / item_size) {
		meter->refused = true;
		return false;
	}
	atomic_fetch_add(&meter->bytes, count * item_size);
	return true;
}
