/* Keeps systemd informed. Without it, these do nothing. */
#ifndef DAEMON_NOTIFY_H
#define DAEMON_NOTIFY_H

#include "ladder/catalog/catalog.h"
#include "timer.h"

struct notifier {
	struct event *watchdog;
	struct event *extension;
};

/* Feeds the watchdog from the loop, so that a stuck loop is noticed. */
bool notify_open(struct notifier *notifier, struct event_base *base);
void notify_close(struct notifier *notifier);

void notify_loading(struct notifier *notifier, bool is_reload);

/* Call this after every load. `failure` is NULL unless a reload failed. */
void notify_ready(struct notifier *notifier, const struct catalog *catalog,
                  const struct error *failure);

void notify_stopping(struct notifier *notifier);

#endif
