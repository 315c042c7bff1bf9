#include "ladder/base/budget.h"

#include "ladder/base/array.h"

#include <stdlib.h>
#include <string.h>
#include <time.h>

static uint64_t read_clock(clockid_t clock)
{
	struct timespec now;
	clock_gettime(clock, &now);
	return (uint64_t)now.tv_sec * 1000000000 + (uint64_t)now.tv_nsec;
}

uint64_t clock_nanoseconds(void)
{
	return read_clock(CLOCK_MONOTONIC);
}

struct budget budget_lasting(double seconds, const atomic_bool *cancelled)
{
	return (struct budget){
		.deadline = seconds > 0 ? read_clock(CLOCK_THREAD_CPUTIME_ID) +
	                                          (uint64_t)(seconds * 1e9)
	                                : UINT64_MAX,
		.cancelled = cancelled,
	};
}

bool budget_renew(struct budget *budget)
{
	if (budget->pause)
		budget->pause(budget->context);
	budget->exhausted = (budget->cancelled && atomic_load(budget->cancelled)) ||
	                    (budget->deadline != UINT64_MAX &&
	                     read_clock(CLOCK_THREAD_CPUTIME_ID) >= budget->deadline);
	if (!budget->exhausted)
		budget->left = BUDGET_RENEWAL;
	return !budget->exhausted;
}

struct sort {
	struct budget *budget;
	size_t item_size;
	int (*compare)(const void *, const void *, void *);
	void *context;
	char *spare; /* This has room for half of the items. */
};

/* Runs of this many go to qsort_r whole. */
enum { SHORT_RUN = 4096 };

static bool merge_sort(const struct sort *sort, char *items, size_t count)
{
	const size_t size = sort->item_size;
	if (count <= SHORT_RUN) {
		if (!budget_spend(sort->budget, count * UNITS_PER_SORTED))
			return false;
		qsort_r(items, count, size, sort->compare, sort->context);
		return true;
	}
	char *right = items + count / 2 * size;
	const char *const end = items + count * size;
	if (!merge_sort(sort, items, count / 2))
		return false;
	if (!merge_sort(sort, right, count - count / 2))
		return false;
	const char *left = memcpy(sort->spare, items, count / 2 * size);
	for (; items < right; items += size) {
		if (right < end && sort->compare(right, left, sort->context) < 0) {
			memcpy(items, right, size);
			right += size;
		} else {
			memcpy(items, left, size);
			left += size;
		}
		if (!budget_spend(sort->budget, UNITS_PER_MERGED))
			return false;
	}
	return true;
}

bool budget_sort(struct budget *budget, void *items, size_t count, size_t item_size,
                 int (*compare)(const void *, const void *, void *), void *context)
{
	/* A budget that cannot be renewed would run out in the middle. */
	if (budget->deadline == 0 && count > SHORT_RUN && !budget_spend(budget, BUDGET_SLICE + 1))
		return false;
	if (count < 2)
		return true;
	struct sort sort = {budget, item_size, compare, context, NULL};
	if (count > SHORT_RUN) {
		sort.spare = array_new(count / 2, item_size);
		if (!sort.spare)
			return false;
	}
	const bool ok = merge_sort(&sort, items, count);
	array_free(sort.spare);
	return ok;
}
