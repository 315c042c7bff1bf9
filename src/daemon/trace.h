/* Logs a request for -v, once its outcome is known. */
#ifndef DAEMON_TRACE_H
#define DAEMON_TRACE_H

#include "ladder/base/text.h"
#include "peer.h"

/* Returns NULL when out of memory, and the request then goes unlogged. */
struct trace *trace_begin(struct text request, uint64_t arrival);

/* Logs and frees it. `outcome` is "OK", or says what went wrong. */
void trace_end(struct trace *trace, const struct peer *process, const char *outcome);

#endif
