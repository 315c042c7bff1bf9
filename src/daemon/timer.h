/* Sets libevent's timers in seconds. */
#ifndef DAEMON_TIMER_H
#define DAEMON_TIMER_H

#include <event2/event.h>
#include <stdbool.h>
#include <stdint.h>

/* Both times are from clock_nanoseconds. */
static inline double seconds_between(uint64_t earlier, uint64_t later)
{
	return (double)(later - earlier) / 1e9;
}

/* Adds an event with a timeout. */
static inline bool timer_start(struct event *event, double seconds)
{
	const time_t whole = (time_t)seconds;
	const struct timeval timeout = {whole, (suseconds_t)((seconds - (double)whole) * 1e6)};
	return event_add(event, &timeout) == 0;
}

/* Frees an event of any kind, if there is one. */
static inline void event_discard(struct event **event)
{
	if (*event)
		event_free(*event);
	*event = NULL;
}

#endif
