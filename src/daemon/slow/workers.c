#include "workers.h"

#include "daemon/log.h"
#include "memory.h"

#include <stdlib.h>

/* Nothing tells when memory or a thread comes free, so they are looked for this often. */
static const double retry_seconds = 0.02;

static const struct error too_large = {
	ERROR_OVERLOADED,
	.text = "the answer needs more than all of limits.reply-memory; ask for less"};
static const struct error no_room = {
	ERROR_OVERLOADED,
	.text = "other replies fill limits.reply-memory; ask for less, or again later"};
static const struct error no_time = {
	ERROR_OVERLOADED, .text = "no answer within limits.wait-seconds; ask again later"};

static void on_renewal(void *context)
{
	struct slow_request *request = context;
	if (memory_has_news(request))
		pool_wake(request->workers->pool);
	cores_offer(&request->workers->cores, &request->runner);
}

static void run(struct job *job)
{
	struct slow_request *request = (struct slow_request *)job;
	struct workspace space = {
		.budget = budget_lasting(request->limits.work_seconds, &request->must_stop)};
	const struct context context = {request->catalog, &space, .max_rows = request->limits.rows};
	space.budget.pause = on_renewal;
	space.budget.context = request;
	cores_take(&request->workers->cores, &request->runner);
	meter_use(&request->meter);
	request->outcome = command_execute(&context, request->order.line, request->reply);
	meter_use(NULL);
	workspace_free(&space);
	if (request->reply->rows == 0)
		reply_free_source(request->reply);
	cores_give(&request->workers->cores, &request->runner);
}

static void stop(struct slow_request *request, const struct error *error)
{
	request->error = error;
	memory_discharge(request->workers->ledger, request);
	atomic_store(&request->must_stop, true);
	cores_pause(&request->workers->cores, &request->runner, false);
}

static void on_computed(struct job *job)
{
	struct slow_request *request = (struct slow_request *)job;
	request->stage = STAGE_COMPUTED;
	if (request->meter.refused)
		stop(request, &too_large);
	if (request->error || request->outcome != OUTCOME_SLOW)
		return;
	/* Those that wait for the same work would only run out of time in turn. */
	struct slow_request *other;
	TAILQ_FOREACH (other, &request->workers->schedule.requests, among_all)
		if (shares_work(request, other))
			stop(other, &command_timeout);
}

void workers_cancel(struct slow_request *request)
{
	schedule_disown(&request->workers->schedule, request);
	stop(request, &no_time);
	event_active(request->workers->review, EV_TIMEOUT, 0);
}

/* Answers and frees a request that is not running. Its owner may submit and cancel others
 * meanwhile. */
static void finish(struct workers *workers, struct slow_request *request)
{
	const bool is_wanted = request->order.process != NULL;
	if (is_wanted)
		schedule_disown(&workers->schedule, request);
	schedule_remove(&workers->schedule, request);
	memory_discharge(workers->ledger, request);
	if (request->error) {
		reply_free(request->reply);
		reply_fail(request->reply, request->error);
	}
	if (is_wanted)
		request->order.on_reply(request->order.context, request->reply);
	else
		reply_destroy(request->reply);
	serving_release(workers->serving, request->catalog, NULL);
	array_free(request);
}

/* Returns the seconds until the next wait ends. */
static double stop_overdue(struct workers *workers, uint64_t now)
{
	struct slow_request *request;
	TAILQ_FOREACH (request, &workers->schedule.requests, among_all) {
		const double waited = seconds_between(request->order.arrival, now);
		if (waited < workers->limits->wait_seconds)
			return workers->limits->wait_seconds - waited;
		if (!request->error)
			stop(request, &no_time);
	}
	return workers->limits->wait_seconds;
}

static void share_memory(struct workers *workers, uint64_t now)
{
	const struct schedule *schedule = &workers->schedule;
	struct slow_request *request;
	TAILQ_FOREACH (request, &schedule->started_requests, among_started)
		if (!request->error && !memory_charge(workers->ledger, request, now))
			stop(request, &too_large);
	struct slow_request *refused = memory_next_to_refuse(workers->ledger, schedule, now);
	if (refused)
		stop(refused, &no_room);
	const struct slow_request *sole_runner = memory_sole_runner(workers->ledger, schedule);
	TAILQ_FOREACH (request, &schedule->started_requests, among_started)
		cores_pause(&workers->cores, &request->runner,
		            memory_must_pause(request, sole_runner));
}

static bool is_over(const struct slow_request *request)
{
	if (request->stage == STAGE_RUNNING)
		return false;
	return request->error || (request->stage == STAGE_COMPUTED && request->short_since == 0);
}

static void finish_those_over(struct workers *workers)
{
	struct slow_request *request;
	for (struct slow_request *next = TAILQ_FIRST(&workers->schedule.requests);
	     (request = next);) {
		next = TAILQ_NEXT(request, among_all);
		if (is_over(request))
			finish(workers, request);
	}
}

static bool find_threads(struct workers *workers, size_t count)
{
	if (pool_resize(workers->pool, count))
		return true;
	if (!workers->told_of_threads)
		log_line(LOG_WARNING, "no more threads for slow requests can be started, so they "
		                      "wait longer; raise the limit on processes or tasks");
	workers->told_of_threads = true;
	return false;
}

/* Returns false if a request is held up by a lack of threads. */
static bool start_those_due(struct workers *workers)
{
	struct schedule *schedule = &workers->schedule;
	const uint64_t now = clock_nanoseconds();
	for (struct slow_request *next; (next = schedule_next(schedule, workers->limits, now));) {
		if (!find_threads(workers, schedule_threads_for(schedule, next)))
			return false;
		schedule_start(schedule, next);
		next->catalog = catalog_hold(workers->serving->catalog);
		next->limits = *workers->limits;
		next->meter.limit = memory_limit(workers->ledger);
		pool_submit(workers->pool, &next->job);
	}
	return true;
}

/* Runs whenever a request comes, grows, ends or runs out of time. Only this frees requests. */
static void review(evutil_socket_t fd, short events, void *context)
{
	(void)fd, (void)events;
	struct workers *workers = context;
	const uint64_t now = clock_nanoseconds();
	double soonest = stop_overdue(workers, now);
	share_memory(workers, now);
	finish_those_over(workers);
	const bool has_threads = start_those_due(workers);
	if (!has_threads || workers->ledger->work_bytes > 0)
		soonest = MIN(soonest, retry_seconds);
	if (TAILQ_EMPTY(&workers->schedule.requests))
		pool_resize(workers->pool, 1); /* One thread stays for the next request. */
	else
		timer_start(workers->review, soonest);
}

struct slow_request *workers_submit(struct workers *workers, const struct slow_order *order)
{
	struct slow_request *request = array_new(1, sizeof *request + order->line.size);
	struct reply *reply = array_new(1, sizeof *reply);
	if (!request || !reply) {
		free(request);
		free(reply);
		return NULL;
	}
	*request = (struct slow_request){.job = {.run = run, .done = on_computed},
	                                 .workers = workers,
	                                 .order = *order,
	                                 .holding.process = order->process,
	                                 .reply = reply};
	request->order.line.data = memcpy(request->line, order->line.data, order->line.size);
	schedule_add(&workers->schedule, request);
	event_active(workers->review, EV_TIMEOUT, 0);
	return request;
}

bool workers_open(struct workers *workers, struct event_base *base, struct serving *serving,
                  struct ledger *ledger, const struct limits *limits)
{
	cores_init(&workers->cores);
	schedule_init(&workers->schedule, workers->cores.count);
	workers->serving = serving;
	workers->ledger = ledger;
	workers->limits = limits;
	workers->review = evtimer_new(base, review, workers);
	workers->pool = pool_open(base, workers->review);
	return workers->review && workers->pool;
}

void workers_close(struct workers *workers)
{
	pool_close(workers->pool);
	finish_those_over(workers);
	event_discard(&workers->review);
}
