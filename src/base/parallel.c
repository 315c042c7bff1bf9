#include "ladder/base/parallel.h"

#include <pthread.h>
#include <stdatomic.h>

struct jobs {
	bool (*work)(void *context, struct jobs *jobs);
	void *context;
	size_t count;
	atomic_size_t next;
	atomic_bool failed;
};

bool jobs_take(struct jobs *jobs, size_t *job)
{
	*job = atomic_fetch_add(&jobs->next, 1);
	return *job < jobs->count && !atomic_load(&jobs->failed);
}

static void *run_thread(void *argument)
{
	struct jobs *jobs = argument;
	if (!jobs->work(jobs->context, jobs))
		atomic_store(&jobs->failed, true);
	return NULL;
}

bool parallel_run(size_t threads, size_t job_count, bool (*work)(void *context, struct jobs *jobs),
                  void *context)
{
	struct jobs jobs = {.work = work, .context = context, .count = job_count};
	pthread_t helpers[PARALLEL_MAX_THREADS - 1];
	size_t started = 0;
	while (started + 1 < threads && started + 1 < job_count &&
	       started + 1 < PARALLEL_MAX_THREADS) {
		if (pthread_create(&helpers[started], NULL, run_thread, &jobs) != 0)
			break;
		started++;
	}
	run_thread(&jobs);
	while (started > 0)
		pthread_join(helpers[--started], NULL);
	return !atomic_load(&jobs.failed);
}
