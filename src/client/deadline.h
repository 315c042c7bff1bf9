/* This file measures a timeout from its start, so that a signal does not start it afresh. */
#ifndef CLIENT_DEADLINE_H
#define CLIENT_DEADLINE_H

#include <stdint.h>
#include <time.h>

static inline int64_t now_ms(void)
{
	struct timespec now;
	clock_gettime(CLOCK_MONOTONIC, &now);
	return (int64_t)now.tv_sec * 1000 + now.tv_nsec / 1000000;
}

/* Returns what is left of a timeout that began at `start_ms`. A negative timeout never ends, and
 * gives -1. */
static inline int time_left_ms(int timeout_ms, int64_t start_ms)
{
	const int64_t left = start_ms + timeout_ms - now_ms();
	if (timeout_ms < 0)
		return -1;
	return left > 0 ? (int)left : 0;
}

#endif
