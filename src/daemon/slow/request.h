/* A slow request is one that ran out of budget on the loop. */
#ifndef DAEMON_SLOW_REQUEST_H
#define DAEMON_SLOW_REQUEST_H

#include "cores.h"
#include "daemon/config/config.h"
#include "daemon/giving_way.h"
#include "daemon/pool.h"
#include "ladder/base/meter.h"
#include "ladder/command/command.h"

struct request_name {
	char string[96];
};

struct slow_order {
	struct text line;
	struct request_name name; /* This stands for the line in the log. */
	struct peer *process;
	uint64_t arrival;
	const void *shared_work; /* Requests that would do the same work have the same pointer. */
	/* This is called on the loop, and never before workers_submit returns. It takes over the
	 * heap-allocated reply, and must hold its dictionary. */
	void (*on_reply)(void *context, struct reply *reply);
	void *context;
};

enum stage {
	STAGE_WAITING,
	STAGE_RUNNING,
	STAGE_COMPUTED,
};

struct slow_request {
	struct job job;
	struct workers *workers;
	struct slow_order order; /* Its process is NULL once the client has gone. */
	enum stage stage;
	const struct error *error; /* It is NULL unless the request was stopped. */
	struct holding holding;
	uint64_t short_since; /* Its holding has lacked room since this time, unless it is 0. */
	TAILQ_ENTRY(slow_request) among_all, among_started;

	/* While the request runs, these belong to its thread. */
	struct catalog *catalog;
	struct limits limits;
	struct meter meter;
	size_t reported_bytes;
	struct runner runner;
	atomic_bool must_stop;
	struct reply *reply;
	enum outcome outcome;
	char line[];
};

/* Tells whether both would compute the same thing, as the first two INFOs of a dictionary do. */
static inline bool shares_work(const struct slow_request *a, const struct slow_request *b)
{
	return a->order.shared_work && a->order.shared_work == b->order.shared_work;
}

#endif
