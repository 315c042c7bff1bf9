/* Shares `reply-memory` among slow requests: decides which pause, and which is refused. It has no
 * thread and no clock. */
#ifndef DAEMON_SLOW_MEMORY_H
#define DAEMON_SLOW_MEMORY_H

#include "daemon/ledger.h"
#include "schedule.h"

/* Returns the most that one request may allocate. */
size_t memory_limit(const struct ledger *ledger);

/* Tells the request's own thread whether its size has changed enough for the loop to hear of it. */
bool memory_has_news(struct slow_request *request);

/* Charges what a started request holds now, and notes whether there is room for that. Returns false
 * if there never can be. */
bool memory_charge(struct ledger *ledger, struct slow_request *request, uint64_t now);
void memory_discharge(struct ledger *ledger, struct slow_request *request);

/* Returns the last in line of those that lack room, once it is clear that none can be made. Until
 * then it returns NULL. */
struct slow_request *memory_next_to_refuse(const struct ledger *ledger,
                                           const struct schedule *schedule, uint64_t now);

/* Past half of the memory only the first large request goes on, or they would all grow until none
 * could end. Returns that one, or NULL if all may go on. */
const struct slow_request *memory_sole_runner(struct ledger *ledger,
                                              const struct schedule *schedule);

/* Small requests never pause. */
bool memory_must_pause(const struct slow_request *request, const struct slow_request *sole_runner);

#endif
