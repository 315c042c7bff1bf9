/* One run of a slow request, on a thread of its own. It computes only while it has a core. */
#ifndef DAEMON_ATTEMPT_H
#define DAEMON_ATTEMPT_H

#include "ladder/base/meter.h"
#include "ladder/command/command.h"
#include "pool.h"

#include <semaphore.h>

struct attempt {
	struct job job;
	/* The owner sets these, and the job's `done`, before each start. */
	struct text line;
	struct context context;
	double work_seconds;
	struct meter meter;
	struct reply *reply;

	atomic_size_t scratch_bytes; /* which the meter does not count */
	enum outcome outcome;

	struct workspace workspace;
	size_t renewals;
	atomic_bool has_core;
	atomic_bool must_stop;
	sem_t woken;
};

/* False where no thread can be had. */
bool attempt_start(struct attempt *attempt, struct pool *pool);

/* These two take effect within a fraction of a millisecond, and only until the job is done. */
void attempt_set_core(struct attempt *attempt, bool has_core);
void attempt_stop(struct attempt *attempt);

#endif
