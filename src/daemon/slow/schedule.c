#include "schedule.h"

/* A share says when a request may start. Each share leaves room for those listed after it. */
struct share {
	size_t per_core;      /* Fewer requests than this must have started on each core. */
	size_t spare_threads; /* This many must exist beside its own, as the system may allow few.
	                       */
};

static const struct share of_busy_process = {.per_core = 2, .spare_threads = 2};
static const struct share of_new_process = {.per_core = 4, .spare_threads = 1};
static const struct share of_new_user = {.per_core = 8, .spare_threads = 0};

void schedule_init(struct schedule *schedule, size_t cores)
{
	*schedule = (struct schedule){.cores = cores};
	TAILQ_INIT(&schedule->requests);
	TAILQ_INIT(&schedule->started_requests);
}

void schedule_add(struct schedule *schedule, struct slow_request *request)
{
	/* It may have waited for the loop while others arrived. */
	struct slow_request *earlier = TAILQ_LAST(&schedule->requests, slow_requests);
	while (earlier && earlier->order.arrival > request->order.arrival)
		earlier = TAILQ_PREV(earlier, slow_requests, among_all);
	if (earlier)
		TAILQ_INSERT_AFTER(&schedule->requests, earlier, request, among_all);
	else
		TAILQ_INSERT_HEAD(&schedule->requests, request, among_all);
	schedule->wanted++;
}

void schedule_start(struct schedule *schedule, struct slow_request *request)
{
	struct peer *process = request->order.process;
	request->stage = STAGE_RUNNING;
	TAILQ_INSERT_TAIL(&schedule->started_requests, request, among_started);
	schedule->started++;
	process->started++;
	if (process->user->started++ == 0)
		schedule->started_users++;
}

void schedule_disown(struct schedule *schedule, struct slow_request *request)
{
	struct peer *process = request->order.process;
	request->order.process = NULL;
	schedule->wanted--;
	if (request->stage == STAGE_WAITING)
		return;
	process->started--;
	if (--process->user->started == 0)
		schedule->started_users--;
}

void schedule_remove(struct schedule *schedule, struct slow_request *request)
{
	TAILQ_REMOVE(&schedule->requests, request, among_all);
	if (request->stage == STAGE_WAITING)
		return;
	TAILQ_REMOVE(&schedule->started_requests, request, among_started);
	schedule->started--;
}

bool schedule_overtakes(const struct slow_request *later, const struct slow_request *earlier)
{
	const struct peer *own = later->order.process;
	const struct peer *other = earlier->order.process;
	if (own->user != other->user)
		return own->user->started < other->user->started;
	return own->started < other->started;
}

static const struct share *share_of(const struct slow_request *request)
{
	const struct peer *process = request->order.process;
	if (process->user->started == 0)
		return &of_new_user;
	return process->started == 0 ? &of_new_process : &of_busy_process;
}

/* Returns among how many requests this one can share a core, and still end within its wait. That
 * counts on the costliest work, and on one more rival for the loop and other programs. By default a
 * new request can be one of five, one that has waited 30 of its 60 seconds one of two, and a later
 * one needs an idle core. A short wait leaves no time for the costliest work, and is taken to be
 * for less. */
static double affordable_per_core(const struct slow_request *request, const struct limits *limits,
                                  uint64_t now)
{
	const double work = MIN(limits->work_seconds, limits->wait_seconds / WAIT_OVER_WORK);
	const double left = limits->wait_seconds - seconds_between(request->order.arrival, now);
	return MAX(left / work - 1, 1);
}

static bool is_being_computed(const struct schedule *schedule, const struct slow_request *request)
{
	const struct slow_request *other;
	TAILQ_FOREACH (other, &schedule->started_requests, among_started)
		if (other->stage == STAGE_RUNNING && shares_work(request, other))
			return true;
	return false;
}

static bool may_start(const struct schedule *schedule, const struct slow_request *request,
                      const struct limits *limits, uint64_t now)
{
	if (request->stage != STAGE_WAITING || request->error)
		return false;
	const struct share *share = share_of(request);
	if (schedule->started >= share->per_core * schedule->cores)
		return false;
	/* To a new user each other user counts once, or one could keep the rest out. */
	const size_t rivals = share == &of_new_user ? schedule->started_users : schedule->started;
	if ((double)rivals >= affordable_per_core(request, limits, now) * (double)schedule->cores)
		return false;
	return !request->order.shared_work || !is_being_computed(schedule, request);
}

struct slow_request *schedule_next(const struct schedule *schedule, const struct limits *limits,
                                   uint64_t now)
{
	struct slow_request *next = NULL;
	struct slow_request *request;
	TAILQ_FOREACH (request, &schedule->requests, among_all)
		if (may_start(schedule, request, limits, now) &&
		    (!next || schedule_overtakes(request, next)))
			next = request;
	return next;
}

size_t schedule_threads_for(const struct schedule *schedule, const struct slow_request *request)
{
	return schedule->started + 1 + share_of(request)->spare_threads;
}
