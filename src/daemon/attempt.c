#include "attempt.h"

enum { RENEWALS_PER_MEASURE = 32 };

static void await_core(void *context)
{
	struct attempt *attempt = context;
	if (++attempt->renewals % RENEWALS_PER_MEASURE == 0)
		atomic_store(&attempt->scratch_bytes,
		             workspace_resident_bytes(&attempt->workspace));
	while (!atomic_load(&attempt->has_core) && !atomic_load(&attempt->must_stop))
		sem_wait(&attempt->woken);
}

static void run(struct job *job)
{
	struct attempt *attempt = (struct attempt *)job;
	struct workspace *space = attempt->context.workspace = &attempt->workspace;
	space->budget = budget_lasting(attempt->work_seconds, &attempt->must_stop);
	space->budget.pause = await_core;
	space->budget.context = attempt;
	await_core(attempt);
	meter_use(&attempt->meter);
	attempt->outcome = command_execute(&attempt->context, attempt->line, attempt->reply);
	meter_use(NULL);
	workspace_free(space);
	atomic_store(&attempt->scratch_bytes, 0);
	if (attempt->reply->rows == 0)
		reply_free_source(attempt->reply);
}

bool attempt_start(struct attempt *attempt, struct pool *pool)
{
	attempt->job.run = run;
	attempt->has_core = attempt->must_stop = false;
	sem_init(&attempt->woken, 0, 0);
	return pool_submit(pool, &attempt->job);
}

void attempt_set_core(struct attempt *attempt, bool has_core)
{
	const bool had_core = atomic_exchange(&attempt->has_core, has_core);
	if (has_core && !had_core)
		sem_post(&attempt->woken);
}

void attempt_stop(struct attempt *attempt)
{
	atomic_store(&attempt->must_stop, true);
	sem_post(&attempt->woken);
}
