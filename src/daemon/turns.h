/* Shares the event loop among processes. One that has had a turn's worth of it queues until all the
 * others were served, however many connections it has. */
#ifndef DAEMON_TURNS_H
#define DAEMON_TURNS_H

#include "ladder/base/budget.h"
#include "peer.h"
#include "timer.h"

/* A turn is measured in units of budget, so that it lasts well under a millisecond with no clock.
 */
enum { TURN_UNITS = BUDGET_SLICE / 2 };

/* A turn is one connection's place in the queue. It starts zeroed but for its process. */
struct turn {
	struct peer *process;
	uint64_t queued_since; /* It is 0 unless the connection is in the queue. */
	TAILQ_ENTRY(turn) queued;
};

/* Gives a connection its turn, for which it has waited since that time. Returns the units spent. */
typedef int64_t turn_taker(struct turn *turn, uint64_t waiting_since);

struct turns {
	turn_taker *take;
	TAILQ_HEAD(, peer) processes; /* Those that have a queue take turns in this order. */
	struct event *next_pass;
};

bool turns_open(struct turns *turns, struct event_base *base, turn_taker *take);
void turns_close(struct turns *turns);

/* Each does nothing if the connection is already where it should be. */
void turns_join(struct turns *turns, struct turn *turn);
void turns_leave(struct turns *turns, struct turn *turn);

#endif
