#include "ladder/base/budget.h"

#include <time.h>

uint64_t clock_nanoseconds(void)
{
	struct timespec now;
	clock_gettime(CLOCK_MONOTONIC, &now);
	return (uint64_t)now.tv_sec * 1000000000 + (uint64_t)now.tv_nsec;
}

struct effort effort_lasting(double seconds, const atomic_bool *cancelled)
{
	return (struct effort){
		.deadline =
			seconds > 0 ? clock_nanoseconds() + (uint64_t)(seconds * 1e9) : UINT64_MAX,
		.cancelled = cancelled,
	};
}

bool effort_renew(struct effort *effort)
{
	effort->exhausted = clock_nanoseconds() >= effort->deadline ||
	                    (effort->cancelled && atomic_load(effort->cancelled));
	if (!effort->exhausted)
		effort->left = EFFORT_SLICE;
	return !effort->exhausted;
}
