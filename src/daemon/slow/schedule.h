/* Decides which slow request starts next. It has no thread and no clock. */
#ifndef DAEMON_SLOW_SCHEDULE_H
#define DAEMON_SLOW_SCHEDULE_H

#include "request.h"

TAILQ_HEAD(slow_requests, slow_request);

struct schedule {
	size_t cores;
	struct slow_requests requests;         /* The earliest to arrive is first. */
	struct slow_requests started_requests; /* The earliest to start is first. */
	size_t wanted;                         /* This many requests still have a client. */
	size_t started;                        /* This many have started, wanted or not. */
	size_t started_users;
};

void schedule_init(struct schedule *schedule, size_t cores);

/* A request is added, may be started, is disowned by its process, and is removed. */
void schedule_add(struct schedule *schedule, struct slow_request *request);
void schedule_start(struct schedule *schedule, struct slow_request *request);
void schedule_disown(struct schedule *schedule, struct slow_request *request);
void schedule_remove(struct schedule *schedule, struct slow_request *request);

/* Threads and memory go to whoever has started fewer requests, and else to the earlier one. */
bool schedule_overtakes(const struct slow_request *later, const struct slow_request *earlier);

/* Returns NULL if none may start. */
struct slow_request *schedule_next(const struct schedule *schedule, const struct limits *limits,
                                   uint64_t now);

/* Returns how many threads there must be for the request to start. */
size_t schedule_threads_for(const struct schedule *schedule, const struct slow_request *request);

#endif
