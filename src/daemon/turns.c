#include "turns.h"

void turns_join(struct turns *turns, struct turn *turn)
{
	struct peer *process = turn->process;
	if (turn->queued_since != 0)
		return;
	if (TAILQ_EMPTY(&process->queue))
		TAILQ_INSERT_TAIL(&turns->processes, process, queued);
	TAILQ_INSERT_TAIL(&process->queue, turn, queued);
	turn->queued_since = clock_nanoseconds();
	timer_start(turns->next_pass, 0);
}

void turns_leave(struct turns *turns, struct turn *turn)
{
	struct peer *process = turn->process;
	if (turn->queued_since == 0)
		return;
	turn->queued_since = 0;
	TAILQ_REMOVE(&process->queue, turn, queued);
	TAILQ_REMOVE(&turns->processes, process, queued);
	if (TAILQ_EMPTY(&process->queue))
		process->spent = 0;
	else
		TAILQ_INSERT_TAIL(&turns->processes, process, queued);
}

/* Each pass of the loop has one turn's worth for all that are queued. */
static void on_next_pass(evutil_socket_t fd, short events, void *context)
{
	(void)fd, (void)events;
	struct turns *turns = context;
	for (int64_t units = 0; units < TURN_UNITS && !TAILQ_EMPTY(&turns->processes);) {
		struct turn *turn = TAILQ_FIRST(&TAILQ_FIRST(&turns->processes)->queue);
		const uint64_t waiting_since = turn->queued_since;
		turns_leave(turns, turn);
		units += UNITS_PER_REQUEST + turns->take(turn, waiting_since);
	}
	if (!TAILQ_EMPTY(&turns->processes))
		timer_start(turns->next_pass, 0);
}

bool turns_open(struct turns *turns, struct event_base *base, turn_taker *take)
{
	turns->take = take;
	TAILQ_INIT(&turns->processes);
	turns->next_pass = evtimer_new(base, on_next_pass, turns);
	return turns->next_pass != NULL;
}

void turns_close(struct turns *turns)
{
	event_discard(&turns->next_pass);
}
