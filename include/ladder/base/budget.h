/* A budget bounds a computation. Its unit is about the cost of looking at one neighbour. */
#ifndef LADDER_BASE_BUDGET_H
#define LADDER_BASE_BUDGET_H

#include <stdatomic.h>
#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

/* These are the costs of each sort of work. Only the proportions matter, and those roughly. */
enum {
	UNITS_PER_EDGE = 2,         /* An edge is stamped or followed. */
	UNITS_PER_FILTER_PROBE = 2, /* The word table's filter is asked. */
	UNITS_PER_LISTED_BYTE = 2,  /* A request's word is listed just as it was typed. */
	UNITS_PER_WEIGHED_EDGE = 4, /* An edge's cost or fairness is worked out. */
	UNITS_PER_WORD = 4,         /* A word is looked at in passing. */
	UNITS_PER_NODE = 8,         /* A node of a ladder or a component is handled. */
	UNITS_PER_MERGED = 8,       /* An item of a long sort is merged. */
	UNITS_PER_LOOKUP = 12,      /* A word is looked up in the word table. */
	UNITS_PER_QUEUED_WORD = 16, /* A search keeps more than a stamp for the word. */
	UNITS_PER_HASHED_WORD = 16,
	UNITS_PER_SPELLED_BYTE = 24,
	UNITS_PER_SORTED = 64, /* An item goes through a short sort. */
	UNITS_PER_INDEXED_WORD = 64,
	UNITS_PER_PRINTED_ROW = 200,
	UNITS_PER_REQUEST = 400,
	BUDGET_SLICE = 400000, /* This much work takes about a millisecond. */
	BUDGET_RENEWAL = BUDGET_SLICE / 8,
};

struct budget {
	int64_t left;
	/* The deadline is in the thread's processor time. If it is 0, the budget is never
	 * renewed. */
	uint64_t deadline;
	const atomic_bool *cancelled;
	void (*pause)(void *context); /* If this is set, it is called before each renewal. */
	void *context;
	bool exhausted;
};

/* Returns a budget that is not renewed, for a thread that others are waiting on. */
static inline struct budget budget_brief(int64_t units)
{
	return (struct budget){.left = units};
}

/* Returns a budget that lasts until the calling thread has computed for `seconds`, or until
 * `cancelled` turns true. 0 seconds set no limit, and `cancelled` may be NULL. */
struct budget budget_lasting(double seconds, const atomic_bool *cancelled);

/* Grants more units. Returns false if the budget is cancelled or past its deadline. */
bool budget_renew(struct budget *budget);

/* Counts work that cannot stop here. The next budget_spend notices if it was too much. */
static inline void budget_charge(struct budget *budget, uint64_t units)
{
	budget->left -= (int64_t)units;
}

/* Counts work, and returns false when the computation must stop. */
static inline bool budget_spend(struct budget *budget, uint64_t units)
{
	budget_charge(budget, units);
	if (budget->left >= 0)
		return true;
	return budget_renew(budget);
}

/* Sorts as qsort_r does. Returns false if the budget or memory runs out, and the items are then in
 * no order. */
bool budget_sort(struct budget *budget, void *items, size_t count, size_t item_size,
                 int (*compare)(const void *, const void *, void *), void *context);

/* Reads the monotonic clock. */
uint64_t clock_nanoseconds(void);

#endif
