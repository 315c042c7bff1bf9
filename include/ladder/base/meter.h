/* Adds up what one thread allocates through array.h, freed since or not, and refuses what would
 * pass a limit. */
#ifndef LADDER_BASE_METER_H
#define LADDER_BASE_METER_H

#include <stdatomic.h>
#include <stdbool.h>
#include <stddef.h>

struct meter {
	atomic_size_t bytes;
	size_t limit;
	bool refused;
};

/* For the calling thread. NULL ends the metering. */
void meter_use(struct meter *meter);

/* False if the calling thread's meter has no room for the items. */
bool meter_charge(size_t count, size_t item_size);

#endif
