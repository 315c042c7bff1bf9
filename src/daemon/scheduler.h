/* Decides which slow requests have the workers. It has no threads and no clock of its own.
 *
 * Workers go to users evenly, then to a user's processes, then to its connections. Among equals,
 * whoever has had the least time goes first. A task that loses its worker must begin again, since
 * only workers have scratch memory. So it is left running until it has had several times what a
 * rival has, which keeps the time lost in proportion to the task's length. The oldest task is
 * spared where that can be done, so that under any load some long task ends. */
#ifndef DAEMON_SCHEDULER_H
#define DAEMON_SCHEDULER_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>
#include <sys/queue.h>

enum { SCHEDULER_MAX_WORKERS = 32 };

/* Times are in nanoseconds. Among equals, a task runs for at least this long. */
#define SCHEDULER_QUANTUM UINT64_C(20000000)

/* What a task has, or all the present tasks of a process or of a user. */
struct share {
	struct share *parent; /* of a task, its process's; of a process, its user's */
	size_t workers;
	uint64_t time;
};

/* The owner zeroes it and sets `share.parent` and the next two. */
struct task {
	struct share share;
	const void *shared_work; /* tasks that have the same one never run together; may be NULL */
	uint64_t not_before;
	uint64_t attempt_time;
	bool is_running;
	TAILQ_ENTRY(task) queued;
};

struct scheduler {
	TAILQ_HEAD(, task) tasks; /* the oldest first */
	size_t worker_count;
	/* These differ while the one that runs is being stopped. */
	struct worker {
		struct task *running;
		struct task *holder;
	} workers[SCHEDULER_MAX_WORKERS];
	uint64_t now;
};

void scheduler_init(struct scheduler *scheduler, size_t workers);
void scheduler_add(struct scheduler *scheduler, struct task *task);

/* A task that is running must live until scheduler_stopped. */
void scheduler_remove(struct scheduler *scheduler, struct task *task);

/* Gives each worker its holder. The caller then stops each running task that is not the holder, and
 * starts what scheduler_start returns. */
void scheduler_plan(struct scheduler *scheduler, uint64_t now);

/* Returns a task that now counts as running, or NULL when there are no more. */
struct task *scheduler_start(struct scheduler *scheduler);

/* A running task has left its worker. Unless it is removed, it waits for another. */
void scheduler_stopped(struct scheduler *scheduler, struct task *task);

#endif
