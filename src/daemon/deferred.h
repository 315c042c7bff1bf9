/* A request too slow for the loop, run again on a worker with all the time that it is allowed. */
#ifndef DAEMON_DEFERRED_H
#define DAEMON_DEFERRED_H

#include "ladder/command/command.h"
#include "pool.h"

struct deferred;

struct deferred_request {
	struct catalog *catalog;
	struct text line;
	uint64_t max_rows;
	double seconds;
	/* Called on the loop. It takes over the heap-allocated reply and a catalog reference. */
	void (*on_reply)(struct reply *reply, struct catalog *catalog, void *context);
	void *context;
};

/* Returns NULL when out of memory or threads. */
struct deferred *deferred_start(struct pool *pool, const struct deferred_request *request);

/* Stops the work soon. `on_reply` will not be called. */
void deferred_cancel(struct deferred *deferred);

#endif
