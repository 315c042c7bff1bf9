#include "incidents.h"

#include "log.h"

#include <inttypes.h>
#include <stdio.h>

static void log_latest(evutil_socket_t fd, short events, void *context)
{
	(void)fd, (void)events;
	struct incidents *incidents = context;
	if (incidents->unlogged == 0)
		return;
	if (incidents->unlogged == 1)
		log_line(LOG_NOTICE, "%s: %s", incidents->kind, incidents->latest);
	else
		log_line(LOG_NOTICE, "%s: %s (and %" PRIu64 " more since the last such line)",
		         incidents->kind, incidents->latest, incidents->unlogged - 1);
	incidents->unlogged = 0;
	timer_start(incidents->quiet, 1);
}

void incidents_add(struct incidents *incidents, const char *format, ...)
{
	va_list arguments;
	va_start(arguments, format);
	vsnprintf(incidents->latest, sizeof incidents->latest, format, arguments);
	va_end(arguments);
	incidents->count++;
	incidents->unlogged++;
	if (!evtimer_pending(incidents->quiet, NULL))
		log_latest(-1, 0, incidents);
}

bool incidents_open(struct incidents *incidents, struct event_base *base, const char *kind)
{
	incidents->kind = kind;
	incidents->quiet = evtimer_new(base, log_latest, incidents);
	return incidents->quiet != NULL;
}

void incidents_close(struct incidents *incidents)
{
	event_discard(&incidents->quiet);
}
