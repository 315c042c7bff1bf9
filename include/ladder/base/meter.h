/* A meter counts what one thread holds of array.h's memory, and refuses what would pass a limit. */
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

/* Makes this the calling thread's meter. NULL ends the metering. */
void meter_use(struct meter *meter);

/* Returns the limit of the calling thread's meter, or SIZE_MAX if it has no meter. */
size_t meter_limit(void);

/* Returns whether the calling thread's meter has room for the items. Once it has refused, it
 * refuses everything. */
bool meter_has_room(size_t count, size_t item_size);

/* These add and subtract the size of a block from malloc, which may be NULL. */
void meter_add(void *block);
void meter_subtract(void *block);

#endif
