/* Writes lines on standard error, from any thread. It escapes them, so callers need not. */
#ifndef DAEMON_LOG_H
#define DAEMON_LOG_H

#include "ladder/catalog/catalog.h"

#include <syslog.h>

/* `verbose` turns on LOG_DEBUG. */
void log_open(bool verbose);

/* From now on, a line for which there is no room is dropped and counted. Call it before any thread
 * starts. */
void log_never_wait(void);
uint64_t log_dropped(void);

PRINTF_LIKE(2) void log_line(int priority, const char *format, ...);

/* Logs what a load has to say. */
extern const struct observer log_observer;

#endif
