/* Bounds a computation. A unit of effort is about the cost of looking at one neighbour. */
#ifndef LADDER_BASE_BUDGET_H
#define LADDER_BASE_BUDGET_H

#include <stdatomic.h>
#include <stdbool.h>
#include <stdint.h>

/* About a millisecond of work. */
enum { EFFORT_SLICE = 400000 };

/* For each word that is sorted by its text. */
enum { EFFORT_TO_SORT = 64 };

struct effort {
	int64_t left;
	uint64_t deadline; /* on clock_nanoseconds; 0 allows one slice and no more */
	const atomic_bool *cancelled;
	bool exhausted;
};

/* One slice, for a thread that others are waiting on. */
static inline struct effort effort_brief(void)
{
	return (struct effort){.left = EFFORT_SLICE};
}

/* Lasts for `seconds` (0: without end) or until `cancelled`, which may be NULL, turns true. */
struct effort effort_lasting(double seconds, const atomic_bool *cancelled);

bool effort_renew(struct effort *effort);

/* Returns false when the computation must stop. */
static inline bool effort_spend(struct effort *effort, uint64_t units)
{
	effort->left -= (int64_t)units;
	return effort->left >= 0 || effort_renew(effort);
}

/* The monotonic clock. */
uint64_t clock_nanoseconds(void);

#endif
