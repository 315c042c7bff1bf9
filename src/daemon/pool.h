/* A pool's threads work off the loop, and report back on it. */
#ifndef DAEMON_POOL_H
#define DAEMON_POOL_H

#include "timer.h"

#include <sys/queue.h>

struct job {
	/* `run` is called on a thread of the pool, and then `done` on the loop. Where `done` is
	 * NULL, `run` may free the job. */
	void (*run)(struct job *job);
	void (*done)(struct job *job);
	TAILQ_ENTRY(job) queued;
};

/* The new pool has no thread yet. `on_news`, unless it is NULL, is made active after each job and
 * each pool_wake. */
struct pool *pool_open(struct event_base *base, struct event *on_news);

/* Starts the threads that it lacks, or has the surplus end once they are idle. Returns false if the
 * system allows fewer. */
bool pool_resize(struct pool *pool, size_t threads);

/* Makes `on_news` active. Any thread may call it. */
void pool_wake(const struct pool *pool);

/* The pool must have a thread. */
void pool_submit(struct pool *pool, struct job *job);

/* Waits for every job, so cancel them first, and calls their `done`. Accepts NULL. */
void pool_close(struct pool *pool);

#endif
