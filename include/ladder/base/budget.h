/* Bounds a computation. A unit is about the cost of looking at one neighbour. */
#ifndef LADDER_BASE_BUDGET_H
#define LADDER_BASE_BUDGET_H

#include <stdatomic.h>
#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

/* What each sort of work costs. Only the proportions matter, and those roughly. */
enum {
	UNITS_PER_EDGE = 2,         /* marked or followed */
	UNITS_PER_FILTER_PROBE = 2, /* of the word table */
	UNITS_PER_LISTED_BYTE = 2,  /* of a request's word that is listed as it is */
	UNITS_PER_WEIGHED_EDGE = 4, /* whose cost or fairness is worked out */
	UNITS_PER_WORD = 4,         /* looked at in passing */
	UNITS_PER_NODE = 8,         /* of a ladder or a component */
	UNITS_PER_MERGED = 8,       /* item of a long sort */
	UNITS_PER_LOOKUP = 12,      /* in the word table */
	UNITS_PER_QUEUED_WORD = 16, /* of a search that keeps more than a mark */
	UNITS_PER_HASHED_WORD = 16,
	UNITS_PER_SPELLED_BYTE = 24,
	UNITS_PER_SORTED = 64, /* item of a short sort */
	UNITS_PER_INDEXED_WORD = 64,
	UNITS_PER_PRINTED_ROW = 200,
	UNITS_PER_REQUEST = 400,
	BUDGET_SLICE = 400000, /* about a millisecond */
	BUDGET_RENEWAL = BUDGET_SLICE / 8,
};

struct budget {
	int64_t left;
	uint64_t deadline; /* in the thread's processor time; 0 allows one slice and no more */
	const atomic_bool *cancelled;
	void (*pause)(void *context); /* if set, it is called before each renewal */
	void *context;
	bool exhausted;
};

/* One that is not renewed, for a thread that others are waiting on. */
static inline struct budget budget_brief(int64_t units)
{
	return (struct budget){.left = units};
}

/* Lasts until the calling thread has computed for `seconds` (0: without end), or until `cancelled`,
 * which may be NULL, turns true. */
struct budget budget_lasting(double seconds, const atomic_bool *cancelled);

bool budget_renew(struct budget *budget);

/* For work that cannot stop here. The next budget_spend notices. */
static inline void budget_charge(struct budget *budget, uint64_t units)
{
	budget->left -= (int64_t)units;
}

/* Returns false when the computation must stop. */
static inline bool budget_spend(struct budget *budget, uint64_t units)
{
	budget_charge(budget, units);
	if (budget->left >= 0)
		return true;
	return budget_renew(budget);
}

/* qsort_r that can be cut short, and then leaves the items in no order. Also false when out of
 * memory. */
bool budget_sort(struct budget *budget, void *items, size_t count, size_t item_size,
                 int (*compare)(const void *, const void *, void *), void *context);

/* The monotonic clock. */
uint64_t clock_nanoseconds(void);

#endif
