#include "turns.h"

static void rest(struct turns *turns, struct peer *process)
{
	process->is_resting = true;
	TAILQ_INSERT_TAIL(&turns->resting, process, resting);
	timer_start(turns->next_pass, 0);
}

static void wake(struct turns *turns, struct peer *process)
{
	process->is_resting = false;
	process->debt = 0;
	TAILQ_REMOVE(&turns->resting, process, resting);
}

static void on_next_pass(evutil_socket_t fd, short events, void *context)
{
	(void)fd, (void)events;
	struct turns *turns = context;
	turns->waking = TAILQ_FIRST(&turns->resting);
	if (!turns->waking)
		return;
	wake(turns, turns->waking);
	/* A turn may end the process's last connection, and the process with it. */
	for (struct turn *turn; turns->waking && !turns->waking->is_resting &&
	                        (turn = TAILQ_FIRST(&turns->waking->turns));) {
		TAILQ_REMOVE(&turns->waking->turns, turn, queued);
		turn->is_queued = false;
		turn->take(turn->owner);
	}
	turns->waking = NULL;
	if (!TAILQ_EMPTY(&turns->resting))
		timer_start(turns->next_pass, 0);
}

bool turns_open(struct turns *turns, struct event_base *base)
{
	TAILQ_INIT(&turns->resting);
	turns->next_pass = evtimer_new(base, on_next_pass, turns);
	return turns->next_pass != NULL;
}

void turns_close(struct turns *turns)
{
	event_discard(&turns->next_pass);
}

bool turn_ask(struct turn *turn)
{
	if (turn->process->is_resting && !turn->is_queued) {
		turn->is_queued = true;
		TAILQ_INSERT_TAIL(&turn->process->turns, turn, queued);
	}
	return !turn->is_queued;
}

void turn_charge(struct turns *turns, const struct turn *turn, int64_t units)
{
	struct peer *process = turn->process;
	process->debt += units;
	if (process->debt >= TURN_UNITS && !process->is_resting)
		rest(turns, process);
}

void turn_forget(struct turns *turns, struct turn *turn)
{
	struct peer *process = turn->process;
	if (turn->is_queued)
		TAILQ_REMOVE(&process->turns, turn, queued);
	if (process->connections > 1)
		return;
	if (process->is_resting)
		wake(turns, process);
	if (turns->waking == process)
		turns->waking = NULL;
}
