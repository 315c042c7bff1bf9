/* Logs one kind of trouble with clients, at most once a second, and counts it. */
#ifndef DAEMON_INCIDENTS_H
#define DAEMON_INCIDENTS_H

#include "ladder/base/error.h"
#include "timer.h"

struct incidents {
	const char *kind;
	uint64_t count;
	struct event *quiet; /* It is pending for a second after each line. */
	uint64_t unlogged;
	char latest[320];
};

bool incidents_open(struct incidents *incidents, struct event_base *base, const char *kind);
void incidents_close(struct incidents *incidents);

/* Within a second of the last line it waits for the next, which shows the latest incident and
 * counts the others. */
PRINTF_LIKE(2) void incidents_add(struct incidents *incidents, const char *format, ...);

#endif
