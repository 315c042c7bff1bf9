/* Runs requests that were too slow for the loop again: a few at a time, each on a thread that it
 * keeps to its end. src/README.md tells a request's life. */
#ifndef DAEMON_WORKERS_H
#define DAEMON_WORKERS_H

#include "cores.h"
#include "daemon/config/config.h"
#include "ladder/command/command.h"
#include "ledger.h"

struct workers {
	struct pool *pool;
	struct cores cores;
	struct event *review;
	struct ledger *ledger;
	const struct limits *limits;
	TAILQ_HEAD(, slow_request) requests; /* the earliest first */
	size_t wanted;                       /* of those, by their clients */
	size_t started;                      /* of those, wanted or not */
	size_t threads;                      /* that the pool has */
	bool told_of_threads;
};

bool workers_open(struct workers *workers, struct event_base *base, struct ledger *ledger,
                  const struct limits *limits);

/* Cancel every request first. */
void workers_close(struct workers *workers);

struct slow_order {
	struct text line;
	struct peer *process;
	const void *shared_work; /* as the reply on the loop gave it */
	/* Called on the loop, and never before workers_submit returns. It takes over the
	 * heap-allocated reply, and must hold its dictionary. */
	void (*on_reply)(void *context, struct reply *reply);
	void *context;
};

/* Returns NULL when out of memory. */
struct slow_request *workers_submit(struct workers *workers, const struct slow_order *order);

/* Stops the work soon. `on_reply` will not be called, and the process may go. */
void workers_cancel(struct slow_request *request);

#endif
