#include "cores.h"

#include "ladder/base/budget.h"
#include "ladder/base/process.h"

#include <unistd.h>

enum { SLICE_NANOSECONDS = 2000000 };

void cores_init(struct cores *cores)
{
	/* A process that uses up its quota is stopped whole, so some is left for the loop. */
	const double allowed = 0.8 * process_cpu_quota("");
	const size_t count = process_cores();
	*cores = (struct cores){count, (double)count / allowed - 1, PTHREAD_MUTEX_INITIALIZER,
	                        .free = count};
	TAILQ_INIT(&cores->queue);
}

/* Gives the free cores to the first runners in the queue. The caller holds the lock. */
static void hand_out(struct cores *cores)
{
	for (struct runner *runner = TAILQ_FIRST(&cores->queue); runner && cores->free > 0;
	     runner = TAILQ_NEXT(runner, queued)) {
		if (runner->is_paused)
			continue;
		TAILQ_REMOVE(&cores->queue, runner, queued);
		cores->free--;
		pthread_cond_signal(runner->woken);
		runner->woken = NULL;
	}
}

void cores_take(struct cores *cores, struct runner *runner)
{
	pthread_cond_t woken = PTHREAD_COND_INITIALIZER;
	pthread_mutex_lock(&cores->lock);
	runner->woken = &woken;
	TAILQ_INSERT_TAIL(&cores->queue, runner, queued);
	hand_out(cores);
	while (runner->woken)
		pthread_cond_wait(&woken, &cores->lock);
	pthread_mutex_unlock(&cores->lock);
	runner->began = clock_nanoseconds();
}

void cores_give(struct cores *cores, const struct runner *runner)
{
	if (cores->rest > 0)
		usleep((useconds_t)(cores->rest * (double)(clock_nanoseconds() - runner->began) /
		                    1000));
	pthread_mutex_lock(&cores->lock);
	cores->free++;
	hand_out(cores);
	pthread_mutex_unlock(&cores->lock);
}

void cores_offer(struct cores *cores, struct runner *runner)
{
	if (!runner->is_paused && clock_nanoseconds() - runner->began < SLICE_NANOSECONDS)
		return;
	cores_give(cores, runner);
	cores_take(cores, runner);
}

void cores_pause(struct cores *cores, struct runner *runner, bool is_paused)
{
	if (atomic_exchange(&runner->is_paused, is_paused) == is_paused)
		return;
	pthread_mutex_lock(&cores->lock);
	hand_out(cores);
	pthread_mutex_unlock(&cores->lock);
}
