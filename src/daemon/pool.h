/* Threads that work off the loop and report back on it. */
#ifndef DAEMON_POOL_H
#define DAEMON_POOL_H

#include "timer.h"

#include <sys/queue.h>

struct job {
	void (*run)(struct job *job);  /* on a thread of the pool */
	void (*done)(struct job *job); /* then on the loop; if it is NULL, `run` may free the job */
	TAILQ_ENTRY(job) queued;
};

/* It has no thread yet. `on_news`, unless it is NULL, is made active after each job and each
 * pool_wake. */
struct pool *pool_open(struct event_base *base, struct event *on_news);

/* Starts the threads that it lacks, or has the surplus end once they are idle. False if the system
 * allows fewer. */
bool pool_resize(struct pool *pool, size_t threads);

/* From any thread. */
void pool_wake(const struct pool *pool);

/* The pool must have a thread. */
void pool_submit(struct pool *pool, struct job *job);

/* Waits for every job, so cancel them first, and calls their `done`. Accepts NULL. */
void pool_close(struct pool *pool);

#endif
