/* Runs requests that were too slow for the loop again, each on a thread that it keeps to its end.
 * src/README.md tells a request's life. */
#ifndef DAEMON_SLOW_WORKERS_H
#define DAEMON_SLOW_WORKERS_H

#include "daemon/ledger.h"
#include "schedule.h"

struct workers {
	struct schedule schedule;
	struct pool *pool;
	struct cores cores;
	struct event *review;
	struct serving *serving;
	struct ledger *ledger;
	const struct limits *limits;
	bool told_of_threads;
};

bool workers_open(struct workers *workers, struct event_base *base, struct serving *serving,
                  struct ledger *ledger, const struct limits *limits);

/* Cancel every request first. */
void workers_close(struct workers *workers);

/* Returns NULL when out of memory. */
struct slow_request *workers_submit(struct workers *workers, const struct slow_order *order);

/* Stops the work soon. `on_reply` will not be called, and the process may go. */
void workers_cancel(struct slow_request *request);

#endif
