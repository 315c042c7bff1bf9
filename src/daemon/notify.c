#include "notify.h"

#include <inttypes.h>
#include <systemd/sd-daemon.h>

static void on_watchdog(evutil_socket_t fd, short events, void *context)
{
	(void)fd, (void)events, (void)context;
	sd_notify(0, "WATCHDOG=1");
}

static void extend_timeout(evutil_socket_t fd, short events, void *context)
{
	(void)fd, (void)events, (void)context;
	sd_notify(0, "EXTEND_TIMEOUT_USEC=10000000");
}

bool notify_open(struct notifier *notifier, struct event_base *base)
{
	uint64_t microseconds;
	notifier->watchdog = event_new(base, -1, EV_PERSIST, on_watchdog, NULL);
	notifier->extension = event_new(base, -1, EV_PERSIST, extend_timeout, NULL);
	if (!notifier->watchdog || !notifier->extension)
		return false;
	if (sd_watchdog_enabled(0, &microseconds) <= 0)
		return true;
	return timer_start(notifier->watchdog, (double)microseconds / 3e6);
}

void notify_close(struct notifier *notifier)
{
	event_discard(&notifier->watchdog);
	event_discard(&notifier->extension);
}

void notify_loading(struct notifier *notifier, bool is_reload)
{
	if (is_reload)
		sd_notifyf(0, "RELOADING=1\nMONOTONIC_USEC=%" PRIu64 "\nSTATUS=Reloading",
		           clock_nanoseconds() / 1000);
	else
		sd_notify(0, "STATUS=Loading");
	extend_timeout(-1, 0, NULL);
	timer_start(notifier->extension, 1);
}

void notify_ready(struct notifier *notifier, const struct catalog *catalog,
                  const struct error *failure)
{
	char cause[ERROR_TEXT_BYTES];
	size_t words = 0;
	for (size_t i = 0; i < catalog->count; i++)
		words += catalog->dictionaries[i]->graph->lexicon.words.count;
	utf8_escape(cause, sizeof cause, text_of(failure ? failure->text : ""));
	event_del(notifier->extension);
	sd_notifyf(0, "READY=1\nSTATUS=Serving %zu words in %zu %s%s%s", words, catalog->count,
	           catalog->count == 1 ? "dictionary" : "dictionaries",
	           failure ? "; the last reload failed: " : "", cause);
}

void notify_stopping(struct notifier *notifier)
{
	event_del(notifier->extension);
	sd_notify(0, "STOPPING=1\nSTATUS=Stopping");
}
