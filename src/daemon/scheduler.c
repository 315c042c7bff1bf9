#include "scheduler.h"

#include "ladder/base/array.h"

/* A task that has had this many is long work, for which short work should not wait. */
enum { MANY_TURNS = 128 };

#define FOR_EACH_LEVEL(level, task)                                                                \
	for (struct share * (level) = &(task)->share; (level); (level) = (level)->parent)

void scheduler_init(struct scheduler *scheduler)
{
	*scheduler = (struct scheduler){0};
	TAILQ_INIT(&scheduler->waiting);
	TAILQ_INIT(&scheduler->started);
}

void scheduler_add(struct scheduler *scheduler, struct task *task)
{
	if (task->arrival == 0)
		task->arrival = ++scheduler->arrivals;
	TAILQ_INSERT_TAIL(&scheduler->waiting, task, queued);
}

static void take_core(struct scheduler *scheduler, struct task *task)
{
	if (task->share.cores == 0)
		return;
	scheduler->cores--;
	FOR_EACH_LEVEL (share, task)
		share->cores--;
}

void scheduler_remove(struct scheduler *scheduler, struct task *task)
{
	if (task->share.threads == 0) {
		TAILQ_REMOVE(&scheduler->waiting, task, queued);
		return;
	}
	take_core(scheduler, task);
	TAILQ_REMOVE(&scheduler->started, task, queued);
	scheduler->threads--;
	FOR_EACH_LEVEL (share, task)
		share->threads--;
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

static bool starts_before(const struct task *task, const struct task *earlier)
{
	const struct rivals rivals = rivals_of(task, earlier);
	if (task->is_late != earlier->is_late)
		return earlier->is_late;
	return rivals.a->threads < rivals.b->threads;
}

static bool runs_before(const struct task *task, const struct task *other)
{
	const struct rivals rivals = rivals_of(task, other);
	if (rivals.a->cores != rivals.b->cores)
		return rivals.a->cores < rivals.b->cores;
	return rivals.a->last_turn < rivals.b->last_turn;
}

/* Among equals the later has less to lose. */
static bool yields_memory_to(const struct task *task, const struct task *other)
{
	const struct rivals rivals = rivals_of(task, other);
	const size_t own = rivals.a->threads + (task->share.threads == 0);
	const size_t others = rivals.b->threads + (other->share.threads == 0);
	if (own > others + 1 || others > own + 1)
		return own > others;
	if ((task->turns < MANY_TURNS) != (other->turns < MANY_TURNS))
		return other->turns < MANY_TURNS;
	return task->arrival > other->arrival;
}

static bool is_large(const struct scheduler *scheduler, const struct task *task)
{
	return task->size > scheduler->small_size;
}

static const struct task *first_large(const struct scheduler *scheduler)
{
	const struct task *first = NULL;
	const struct task *task;
	TAILQ_FOREACH (task, &scheduler->started, queued)
		if (is_large(scheduler, task) && (!first || task->arrival < first->arrival))
			first = task;
	return first;
}

/* However large the first is, it leaves a little. */
static uint64_t room_beside(const struct scheduler *scheduler, const struct task *first)
{
	return scheduler->room - MIN(first->size, scheduler->room / 8 * 7);
}

/* For one that was put back, and so had not finished growing. */
static bool has_room_for(const struct scheduler *scheduler, const struct task *waiting)
{
	const struct task *first = first_large(scheduler);
	uint64_t taken = 2 * (uint64_t)waiting->size;
	const struct task *task;
	TAILQ_FOREACH (task, &scheduler->started, queued)
		if (is_large(scheduler, task) && task != first && yields_memory_to(waiting, task))
			taken += task->size;
	return !first || waiting->arrival < first->arrival ||
	       taken <= room_beside(scheduler, first);
}

/* Whoever has many threads must leave some for a newcomer: a process takes at most half of all, and
 * a user seven eighths. */
static bool may_start(const struct scheduler *scheduler, const struct task *task)
{
	const struct share *process = task->share.parent;
	const size_t spare = SCHEDULER_MAX_THREADS - scheduler->threads;
	if (process->threads >= spare || process->parent->threads >= 7 * spare)
		return false;
	const struct task *other = task->shared_work ? TAILQ_FIRST(&scheduler->started) : NULL;
	while (other && other->shared_work != task->shared_work)
		other = TAILQ_NEXT(other, queued);
	return other == NULL;
}

struct task *scheduler_start(struct scheduler *scheduler)
{
	struct task *best = NULL;
	struct task *best_large = NULL;
	struct task *task;
	TAILQ_FOREACH (task, &scheduler->waiting, queued) {
		if (!may_start(scheduler, task))
			continue;
		if (is_large(scheduler, task))
			best_large = !best_large || yields_memory_to(best_large, task) ? task
			                                                               : best_large;
		else
			best = !best || starts_before(task, best) ? task : best;
	}
	if (best_large && has_room_for(scheduler, best_large))
		best = best_large;
	if (!best)
		return NULL;
	TAILQ_REMOVE(&scheduler->waiting, best, queued);
	TAILQ_INSERT_TAIL(&scheduler->started, best, queued);
	/* A newcomer joins the round near its head, but not before one that has missed a round. */
	FOR_EACH_LEVEL (share, best)
		if (share->threads++ == 0)
			share->last_turn =
				scheduler->turns - MIN(scheduler->turns, scheduler->threads);
	scheduler->threads++;
	return best;
}

struct task *scheduler_overflow(const struct scheduler *scheduler)
{
	const struct task *first = first_large(scheduler);
	struct task *victim = NULL;
	uint64_t taken = 0;
	struct task *task;
	TAILQ_FOREACH (task, &scheduler->started, queued) {
		if (!is_large(scheduler, task) || task == first)
			continue;
		taken += task->size;
		victim = !victim || yields_memory_to(task, victim) ? task : victim;
	}
	return victim && taken > room_beside(scheduler, first) ? victim : NULL;
}

void scheduler_end_turn(struct scheduler *scheduler)
{
	struct task *task;
	TAILQ_FOREACH (task, &scheduler->started, queued)
		take_core(scheduler, task);
}

void scheduler_give_cores(struct scheduler *scheduler, size_t cores)
{
	while (scheduler->cores < cores) {
		struct task *best = NULL;
		struct task *task;
		TAILQ_FOREACH (task, &scheduler->started, queued)
			if (task->share.cores == 0 && !task->is_paused &&
			    (!best || runs_before(task, best)))
				best = task;
		if (!best)
			return;
		scheduler->cores++;
		scheduler->turns++;
		best->turns++;
		FOR_EACH_LEVEL (share, best) {
			share->cores++;
			share->last_turn = scheduler->turns;
		}
	}
}
