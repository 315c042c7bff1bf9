/* Lets only so many threads compute at once, a few milliseconds each. The others sleep in one
 * queue, so the loop never competes with more than one for its core. */
#ifndef DAEMON_SLOW_CORES_H
#define DAEMON_SLOW_CORES_H

#include <pthread.h>
#include <stdatomic.h>
#include <stdbool.h>
#include <stdint.h>
#include <sys/queue.h>

/* A runner is one thread's place among the cores. It starts zeroed. */
struct runner {
	atomic_bool is_paused;
	pthread_cond_t *woken; /* It is NULL unless the runner is in the queue. */
	uint64_t began;
	TAILQ_ENTRY(runner) queued;
};

struct cores {
	size_t count;
	/* To stay within a CPU quota, a core idles this many times as long as it has worked. */
	double rest;
	pthread_mutex_t lock;
	size_t free;
	TAILQ_HEAD(, runner) queue;
};

void cores_init(struct cores *cores);

/* A thread takes a core, offers it to the others often, and at last gives it back. */
void cores_take(struct cores *cores, struct runner *runner);
void cores_offer(struct cores *cores, struct runner *runner);
void cores_give(struct cores *cores, const struct runner *runner);

/* A paused runner loses its core at its next offer, and is passed over. Any thread may call this.
 */
void cores_pause(struct cores *cores, struct runner *runner, bool is_paused);

#endif
