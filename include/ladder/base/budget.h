/* Bounds a computation. A unit is about the cost of looking at one neighbour. */
#ifndef LADDER_BASE_BUDGET_H
#define LADDER_BASE_BUDGET_H

#include <stdatomic.h>
#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

/* About a millisecond of work. */
enum { BUDGET_SLICE = 400000 };

struct budget {
	int64_t left;
	uint64_t deadline; /* in the thread's processor time; 0 allows one slice and no more */
	const atomic_bool *cancelled;
	bool exhausted;
};

/* One slice, for a thread that others are waiting on. */
static inline struct budget budget_brief(void)
{
	return (struct budget){.left = BUDGET_SLICE};
}

/* Lasts until the calling thread has computed for `seconds` (0: without end), or until `cancelled`,
 * which may be NULL, turns true. */
struct budget budget_lasting(double seconds, const atomic_bool *cancelled);

bool budget_renew(struct budget *budget);

/* Returns false when the computation must stop. */
static inline bool budget_spend(struct budget *budget, uint64_t units)
{
	budget->left -= (int64_t)units;
	return budget->left >= 0 || budget_renew(budget);
}

/* qsort_r that can be cut short, and then leaves the items in no order. Also false when out of
 * memory. */
bool budget_sort(struct budget *budget, void *items, size_t count, size_t item_size,
                 int (*compare)(const void *, const void *, void *), void *context);

/* The monotonic clock. */
uint64_t clock_nanoseconds(void);

#endif
