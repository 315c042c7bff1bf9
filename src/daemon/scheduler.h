/* Decides which slow requests have a thread, and which of those have a core. It has no threads and
 * no clock of its own.
 *
 * A task keeps its thread, and so its work, until it ends. The cores go round: among users, then
 * among a user's processes, then among a process's tasks. With users A and B, where A has processes
 * 1 and 2, one core runs A1, B, A2, B, A1 and so on.
 *
 * Only memory makes a task begin again. Small tasks are so small that every thread can hold one.
 * Large ones share `room`, and the first of them to arrive always goes on. */
#ifndef DAEMON_SCHEDULER_H
#define DAEMON_SCHEDULER_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>
#include <sys/queue.h>

enum { SCHEDULER_MAX_THREADS = 128 };

/* What a task has, or all the tasks of a process or of a user. */
struct share {
	struct share *parent; /* of a task, its process's; of a process, its user's */
	size_t threads;
	size_t cores;
	uint64_t last_turn;
};

/* The owner zeroes it, sets `share.parent` and keeps the next four up to date. */
struct task {
	struct share share;
	const void *shared_work; /* no two tasks that have the same get threads; may be NULL */
	size_t size;             /* the most memory that it has held */
	bool is_late;            /* it could hardly end in time, so others get threads first */
	bool is_paused;          /* so it gets no core now */
	uint64_t arrival;
	uint64_t turns; /* that it has had */
	TAILQ_ENTRY(task) queued;
};

TAILQ_HEAD(tasks, task);

struct scheduler {
	/* The owner keeps these two up to date. */
	size_t small_size;
	uint64_t room;

	struct tasks waiting, started; /* each with the earliest first */
	size_t threads;
	size_t cores;
	uint64_t arrivals;
	uint64_t turns;
};

void scheduler_init(struct scheduler *scheduler);

/* It waits for a thread. One that is put back is removed and added again. */
void scheduler_add(struct scheduler *scheduler, struct task *task);
/* Takes back its thread and its core, if it has them. */
void scheduler_remove(struct scheduler *scheduler, struct task *task);

/* Gives a waiting task a thread. Returns NULL if none may have one. */
struct task *scheduler_start(struct scheduler *scheduler);

/* Returns a task that should be put back so that the others fit, or NULL. */
struct task *scheduler_overflow(const struct scheduler *scheduler);

/* Takes back every core. */
void scheduler_end_turn(struct scheduler *scheduler);
/* Hands out cores until so many are taken. */
void scheduler_give_cores(struct scheduler *scheduler, size_t cores);

#endif
