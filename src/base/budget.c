#include "ladder/base/budget.h"

#include <time.h>

uint64_t clock_nanoseconds(void)
{
	struct timespec now;
	clock_gettime(CLOCK_MONOTONIC, &now);
	return (uint64_t)now.tv_sec * 1000000000 + (uint64_t)now.tv_nsec;
}

struct budget budget_lasting(double seconds, const atomic_bool *cancelled)
{
	return (struct budget){
		.deadline =
			seconds > 0 ? clock_nanoseconds() + (uint64_t)(seconds * 1e9) : UINT64_MAX,
		.cancelled = cancelled,
	};
}

bool budget_renew(struct budget *budget)
{
	budget->exhausted = clock_nanoseconds() >= budget->deadline ||
	                    (budget->cancelled && atomic_load(budget->cancelled));
	if (!budget->exhausted)
		budget->left = BUDGET_SLICE;
	return !budget->exhausted;
}
