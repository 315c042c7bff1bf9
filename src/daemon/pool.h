/* Threads that work off the loop and report back on it. They start when first needed. */
#ifndef DAEMON_POOL_H
#define DAEMON_POOL_H

#include "timer.h"

#include <sys/queue.h>

struct job {
	void (*run)(struct job *job);  /* on a thread of the pool */
	void (*done)(struct job *job); /* then on the loop; if it is NULL, `run` may free the job */
	TAILQ_ENTRY(job) queued;
};

/* `on_news`, unless it is NULL, is made active after each job and each pool_wake. */
struct pool *pool_open(struct event_base *base, size_t threads, struct event *on_news);

/* Starts those that it lacks, as far as the system allows. Returns how many there are. */
size_t pool_start_threads(struct pool *pool);

/* From any thread. */
void pool_wake(const struct pool *pool);

/* False where no thread can be had; the job is then untouched. */
bool pool_submit(struct pool *pool, struct job *job);

/* Waits for every job, so cancel them first, and calls their `done`. Accepts NULL. */
void pool_close(struct pool *pool);

#endif
