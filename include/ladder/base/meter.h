/* Counts what one thread holds of array.h's memory, and refuses what would pass a limit. */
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

/* Of the calling thread's meter, or SIZE_MAX. */
size_t meter_limit(void);

/* False if the calling thread's meter has no room for the items. */
bool meter_has_room(size_t count, size_t item_size);

/* Of a block from malloc, or NULL. */
void meter_add(void *block);
void meter_subtract(void *block);

#endif
