/* Threads that work off the loop and report back on it. They start when first needed. */
#ifndef DAEMON_POOL_H
#define DAEMON_POOL_H

#include <event2/event.h>
#include <stdbool.h>
#include <sys/queue.h>

struct job {
	void (*run)(struct job *job);  /* on a thread of the pool */
	void (*done)(struct job *job); /* then on the loop */
	TAILQ_ENTRY(job) queued;
};

struct pool;

struct pool *pool_open(struct event_base *base, size_t threads);

/* False where no thread can be had; the job is then untouched. */
bool pool_submit(struct pool *pool, struct job *job);

/* Waits for every job, so cancel them first, and calls their `done`. Accepts NULL. */
void pool_close(struct pool *pool);

#endif
