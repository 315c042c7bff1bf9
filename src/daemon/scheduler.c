#include "scheduler.h"

/* A task loses its worker to an equal that has had this many times less. */
enum { GROWTH = 4 };

#define FOR_EACH_WORKER(worker, scheduler)                                                         \
	for (struct worker * (worker) = (scheduler)->workers;                                      \
	     (worker) < (scheduler)->workers + (scheduler)->worker_count; (worker)++)

void scheduler_init(struct scheduler *scheduler, size_t workers)
{
	*scheduler = (struct scheduler){
		.worker_count = workers < SCHEDULER_MAX_WORKERS ? workers : SCHEDULER_MAX_WORKERS};
	TAILQ_INIT(&scheduler->tasks);
}

void scheduler_add(struct scheduler *scheduler, struct task *task)
{
	TAILQ_INSERT_TAIL(&scheduler->tasks, task, queued);
}

/* `task` may be NULL. */
static void hand_over(struct worker *worker, struct task *task)
{
	for (struct share *share = worker->holder ? &worker->holder->share : NULL; share;
	     share = share->parent)
		share->workers--;
	worker->holder = task;
	if (!task)
		return;
	task->attempt_time = 0;
	for (struct share *share = &task->share; share; share = share->parent)
		share->workers++;
}

void scheduler_remove(struct scheduler *scheduler, struct task *task)
{
	FOR_EACH_WORKER (worker, scheduler)
		if (worker->holder == task)
			hand_over(worker, NULL);
	for (struct share *share = task->share.parent; share; share = share->parent)
		share->time -= task->share.time;
	task->share.parent = NULL;
	TAILQ_REMOVE(&scheduler->tasks, task, queued);
}

void scheduler_stopped(struct scheduler *scheduler, struct task *task)
{
	task->is_running = false;
	FOR_EACH_WORKER (worker, scheduler) {
		if (worker->running == task)
			worker->running = NULL;
		if (worker->holder == task)
			hand_over(worker, NULL);
	}
}

struct task *scheduler_start(struct scheduler *scheduler)
{
	FOR_EACH_WORKER (worker, scheduler) {
		if (worker->holder && !worker->running) {
			worker->holder->is_running = true;
			return worker->running = worker->holder;
		}
	}
	return NULL;
}

/* Two tasks compete as their users do; within a user, as their processes do; else as themselves. */
struct rivals {
	const struct share *a, *b;
};

static struct rivals rivals_of(const struct task *a, const struct task *b)
{
	struct rivals rivals = {&a->share, &b->share};
	while (rivals.a->parent != rivals.b->parent)
		rivals = (struct rivals){rivals.a->parent, rivals.b->parent};
	return rivals;
}

static bool is_ready(struct scheduler *scheduler, const struct task *task)
{
	if (task->is_running || task->share.workers > 0 || task->not_before > scheduler->now)
		return false;
	FOR_EACH_WORKER (worker, scheduler)
		if (task->shared_work && worker->holder &&
		    worker->holder->shared_work == task->shared_work)
			return false;
	return true;
}

static bool goes_before(const struct task *task, const struct task *older, bool older_wins_ties)
{
	const struct rivals rivals = rivals_of(task, older);
	if (rivals.a->workers != rivals.b->workers)
		return rivals.a->workers < rivals.b->workers;
	return !older_wins_ties && rivals.a->time < rivals.b->time;
}

static bool fill(struct scheduler *scheduler, struct worker *worker)
{
	struct task *best = NULL;
	struct task *task;
	TAILQ_FOREACH (task, &scheduler->tasks, queued)
		if (is_ready(scheduler, task) &&
		    (!best || goes_before(task, best, best == TAILQ_FIRST(&scheduler->tasks))))
			best = task;
	hand_over(worker, best);
	return best != NULL;
}

/* How good a reason a waiting task has to take a holder's worker. */
enum claim {
	CLAIM_NONE,
	CLAIM_ON_OLDEST, /* a last resort */
	CLAIM_NOT_YET,   /* soon to be good, so the oldest can be spared */
	CLAIM_BY_TIME,
	CLAIM_BY_WORKERS,
};

static enum claim claim_on(const struct scheduler *scheduler, const struct task *holder,
                           const struct task *task)
{
	const struct rivals rivals = rivals_of(holder, task);
	if (rivals.a->workers <= rivals.b->workers)
		return CLAIM_NONE;
	if (rivals.a->workers > rivals.b->workers + 1)
		return CLAIM_BY_WORKERS;
	const uint64_t earlier_attempts = holder->share.time - holder->attempt_time;
	const bool is_far_ahead = rivals.a->time > GROWTH * rivals.b->time + SCHEDULER_QUANTUM;
	const bool had_its_turn =
		rivals.a->time > rivals.b->time &&
		holder->share.time > GROWTH * earlier_attempts + SCHEDULER_QUANTUM;
	if (holder == TAILQ_FIRST(&scheduler->tasks))
		return is_far_ahead ? CLAIM_ON_OLDEST : CLAIM_NONE;
	return is_far_ahead || had_its_turn ? CLAIM_BY_TIME : CLAIM_NOT_YET;
}

/* Among equal claims, the holder that has the least to lose gives way. Returns NULL if none
 * need. */
static struct worker *worker_for(struct scheduler *scheduler, const struct task *task)
{
	struct worker *best = NULL;
	enum claim best_claim = CLAIM_NONE;
	FOR_EACH_WORKER (worker, scheduler) {
		const enum claim claim = claim_on(scheduler, worker->holder, task);
		if (claim > best_claim ||
		    (best && claim == best_claim &&
		     worker->holder->attempt_time < best->holder->attempt_time)) {
			best = worker;
			best_claim = claim;
		}
	}
	return best_claim == CLAIM_NOT_YET ? NULL : best;
}

/* For when every worker has a holder. */
static bool preempt(struct scheduler *scheduler)
{
	struct task *best = NULL;
	struct worker *its_worker = NULL;
	struct task *task;
	TAILQ_FOREACH (task, &scheduler->tasks, queued) {
		struct worker *worker;
		if (is_ready(scheduler, task) && (!best || goes_before(task, best, false)) &&
		    (worker = worker_for(scheduler, task))) {
			best = task;
			its_worker = worker;
		}
	}
	if (best)
		hand_over(its_worker, best);
	return best != NULL;
}

void scheduler_plan(struct scheduler *scheduler, uint64_t now)
{
	const uint64_t elapsed = now - scheduler->now;
	scheduler->now = now;
	FOR_EACH_WORKER (worker, scheduler) {
		if (!worker->holder || worker->holder != worker->running)
			continue;
		worker->holder->attempt_time += elapsed;
		for (struct share *share = &worker->holder->share; share; share = share->parent)
			share->time += elapsed;
	}
	FOR_EACH_WORKER (worker, scheduler)
		if (!worker->holder && !fill(scheduler, worker))
			return;
	for (size_t i = 0; i < scheduler->worker_count && preempt(scheduler); i++)
		continue;
}
