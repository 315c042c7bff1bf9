/* Shares the loop among processes. One that has had a turn's worth of work rests, and its
 * connections queue. Each pass of the loop wakes one resting process, after all others were
 * served. */
#ifndef DAEMON_TURNS_H
#define DAEMON_TURNS_H

#include "ladder/base/budget.h"
#include "peer.h"
#include "timer.h"

/* In units of budget, so that a turn lasts well under a millisecond without a clock. */
enum { TURN_UNITS = BUDGET_SLICE / 2 };

/* A connection's place in its process's queue. */
struct turn {
	struct peer *process;
	void (*take)(void *owner);
	void *owner;
	bool is_queued;
	TAILQ_ENTRY(turn) queued;
};

struct turns {
	TAILQ_HEAD(, peer) resting;
	struct peer *waking;
	struct event *next_pass;
};

bool turns_open(struct turns *turns, struct event_base *base);
void turns_close(struct turns *turns);

/* True if the owner may go ahead now. Otherwise `take` is called later. */
bool turn_ask(struct turn *turn);

void turn_charge(struct turns *turns, const struct turn *turn, int64_t units);

/* Call it before the connection leaves its process. */
void turn_forget(struct turns *turns, struct turn *turn);

#endif
