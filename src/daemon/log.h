/* Lines on standard error, from any thread. Everything is escaped here, so callers need not. */
#ifndef DAEMON_LOG_H
#define DAEMON_LOG_H

#include "ladder/catalog/catalog.h"

#include <syslog.h>

/* `verbose` turns on LOG_DEBUG. */
void log_open(bool verbose);

PRINTF_LIKE(2) void log_line(int priority, const char *format, ...);

/* Logs what a load has to say. */
extern const struct observer log_observer;

#endif
