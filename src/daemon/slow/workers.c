#include "workers.h"

#include "ladder/base/meter.h"
#include "log.h"

#include <stdlib.h>

enum {
	THREADS_PER_CORE = 8,
	SMALL_WORK_BYTES = 4 << 20, /* of a running request, which are not charged */
	GROWTH_BYTES = 1 << 20,     /* after which the loop hears of it */
};

/* Long enough to learn which of the clients that fill the memory have stopped reading. */
static const uint64_t patience = 5 * LEDGER_IDLE_TIME / 2;
static const uint64_t retry_time = 20000000;

static const struct error too_large = {
	ERROR_OVERLOADED,
	.text = "the answer needs more than all of limits.reply-memory; ask for less"};
static const struct error no_room = {
	ERROR_OVERLOADED,
	.text = "other replies fill limits.reply-memory; ask for less, or again later"};
static const struct error no_time = {
	ERROR_OVERLOADED, .text = "no answer within limits.wait-seconds; ask again later"};

enum stage {
	STAGE_WAITING,
	STAGE_RUNNING,
	STAGE_COMPUTED,
};

struct slow_request {
	struct job job;
	struct workers *workers;
	struct slow_order order; /* without its process, once that has cancelled */
	uint64_t arrival;
	enum stage stage;
	const struct error *error; /* why it was stopped */
	size_t charge;             /* to the ledger */
	uint64_t short_since;      /* when it began to lack room for that, or 0 */
	TAILQ_ENTRY(slow_request) queued;

	/* While it runs, these are its thread's. */
	struct catalog *catalog;
	struct limits limits;
	struct meter meter;
	size_t reported_bytes;
	struct runner runner;
	atomic_bool must_stop;
	struct reply *reply;
	enum outcome outcome;
	char line[];
};

static void on_renewal(void *context)
{
	struct slow_request *request = context;
	const size_t bytes = MAX(atomic_load(&request->meter.bytes), SMALL_WORK_BYTES);
	if (bytes / GROWTH_BYTES != request->reported_bytes / GROWTH_BYTES)
		pool_wake(request->workers->pool);
	request->reported_bytes = bytes;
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

static void charge(struct slow_request *request, size_t bytes)
{
	request->workers->ledger->work_bytes += (uint64_t)bytes - request->charge;
	request->charge = bytes;
}

static void stop(struct slow_request *request, const struct error *error)
{
	request->error = error;
	charge(request, 0);
	atomic_store(&request->must_stop, true);
	cores_pause(&request->workers->cores, &request->runner, false);
}

static bool shares_work(const struct slow_request *a, const struct slow_request *b)
{
	return a->order.shared_work && a->order.shared_work == b->order.shared_work;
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
	TAILQ_FOREACH (other, &request->workers->requests, queued)
		if (shares_work(request, other))
			stop(other, &command_timeout);
}

static void leave_process(struct slow_request *request)
{
	struct peer *process = request->order.process;
	if (process && request->stage == STAGE_WAITING) {
		process->waiting--;
	} else if (process) {
		process->started--;
		process->user->started--;
	}
	request->workers->wanted -= process != NULL;
	request->order.process = NULL;
}

void workers_cancel(struct slow_request *request)
{
	leave_process(request);
	stop(request, &no_time);
	event_active(request->workers->review, EV_TIMEOUT, 0);
}

/* For one that is not running. Its owner may submit and cancel others meanwhile. */
static void finish(struct slow_request *request)
{
	struct workers *workers = request->workers;
	const bool is_wanted = request->order.process != NULL;
	leave_process(request);
	charge(request, 0);
	if (request->error) {
		reply_free(request->reply);
		reply_fail(request->reply, request->error);
	}
	workers->started -= request->stage != STAGE_WAITING;
	TAILQ_REMOVE(&workers->requests, request, queued);
	if (is_wanted)
		request->order.on_reply(request->order.context, request->reply);
	else
		reply_destroy(request->reply);
	ledger_release(workers->ledger, request->catalog, NULL);
	array_free(request);
}

/* The one order, for threads and for memory: whoever has started fewer, and else the earlier. */
static bool overtakes(const struct slow_request *later, const struct slow_request *earlier)
{
	const struct peer *own = later->order.process;
	const struct peer *other = earlier->order.process;
	return own->user != other->user ? own->user->started < other->user->started
	                                : own->started < other->started;
}

static bool may_start(const struct slow_request *request, uint64_t late)
{
	const struct workers *workers = request->workers;
	const struct peer *process = request->order.process;
	if (request->stage != STAGE_WAITING || request->error)
		return false;
	size_t most = workers->threads / 4;
	if (process->user->started == 0)
		most = workers->threads;
	else if (request->arrival < late)
		most = MIN(most, workers->cores.count); /* it has no time left to share a core */
	else if (process->started == 0)
		most = workers->threads / 2 + 1;
	if (workers->started >= most)
		return false;
	const struct slow_request *other =
		request->order.shared_work ? TAILQ_FIRST(&workers->requests) : NULL;
	while (other && !shares_work(request, other))
		other = TAILQ_NEXT(other, queued);
	return !other || other == request;
}

/* False if none may start. Those that arrived before `late` have spent half of their wait. */
static bool start_next(struct workers *workers, uint64_t late)
{
	struct slow_request *next = NULL;
	struct slow_request *request;
	TAILQ_FOREACH (request, &workers->requests, queued)
		if (may_start(request, late) && (!next || overtakes(request, next)))
			next = request;
	if (!next)
		return false;
	struct peer *process = next->order.process;
	process->waiting--;
	process->started++;
	process->user->started++;
	workers->started++;
	next->stage = STAGE_RUNNING;
	next->catalog = catalog_hold(workers->ledger->catalog);
	next->limits = *workers->limits;
	next->meter.limit =
		(size_t)MIN(add_saturating(workers->ledger->limit, SMALL_WORK_BYTES), SIZE_MAX);
	return pool_submit(workers->pool, &next->job);
}

/* Charges what it holds now, and notes whether there is room for that. */
static void measure(struct slow_request *request, uint64_t now)
{
	struct ledger *ledger = request->workers->ledger;
	if (request->stage == STAGE_RUNNING) {
		const size_t bytes = atomic_load(&request->meter.bytes);
		charge(request, MAX(bytes, SMALL_WORK_BYTES) - SMALL_WORK_BYTES);
	} else {
		const size_t bytes = reply_bytes(request->reply);
		charge(request, bytes > LEDGER_SMALL_BYTES ? bytes : 0);
	}
	if (request->charge > ledger->limit)
		stop(request, &too_large);
	else if (request->charge == 0 || ledger_make_room(ledger, request->order.process, 0))
		request->short_since = 0;
	else if (request->short_since == 0)
		request->short_since = now;
}

/* Large requests pause while they lack room, and the last of them is refused if none can be made.
 * Past half of the memory only the first goes on, or they would all grow until none could end. */
static void share_memory(struct workers *workers, uint64_t now)
{
	const struct ledger *ledger = workers->ledger;
	struct slow_request *first = NULL;
	struct slow_request *last = NULL;
	struct slow_request *request;
	TAILQ_FOREACH (request, &workers->requests, queued) {
		if (request->charge == 0)
			continue;
		if (request->short_since == 0 && (!first || overtakes(request, first)))
			first = request;
		if (request->short_since != 0 && (!last || !overtakes(request, last)))
			last = request;
	}
	if (last && (ledger->work_bytes > ledger->limit || now - last->short_since > patience))
		stop(last, &no_room);
	const bool is_crowded = first && ledger_used(ledger) > ledger->limit / 2;
	TAILQ_FOREACH (request, &workers->requests, queued) {
		const bool must_wait =
			request->short_since != 0 || (is_crowded && request != first);
		cores_pause(&workers->cores, &request->runner, request->charge > 0 && must_wait);
	}
}

static bool is_over(const struct slow_request *request)
{
	if (request->stage == STAGE_RUNNING)
		return false;
	return request->error || (request->stage == STAGE_COMPUTED && request->short_since == 0);
}

/* Runs whenever a request comes, grows, ends or runs out of time. Only this frees requests. */
static void review(evutil_socket_t fd, short events, void *context)
{
	(void)fd, (void)events;
	struct workers *workers = context;
	const uint64_t now = clock_nanoseconds();
	const uint64_t wait = (uint64_t)(workers->limits->wait_seconds * 1e9);
	uint64_t soonest = wait;
	struct slow_request *request;
	TAILQ_FOREACH (request, &workers->requests, queued) {
		if (!request->error && request->stage != STAGE_WAITING)
			measure(request, now);
		if (!request->error && request->arrival + wait <= now)
			stop(request, &no_time);
		if (!request->error)
			soonest = MIN(soonest, request->arrival + wait - now);
	}
	share_memory(workers, now);
	for (struct slow_request *next = TAILQ_FIRST(&workers->requests); (request = next);) {
		next = TAILQ_NEXT(request, queued);
		soonest = request->charge > 0 ? MIN(soonest, retry_time) : soonest;
		if (is_over(request))
			finish(request);
	}
	while (start_next(workers, now - MIN(now, wait / 2)))
		continue;
	if (!TAILQ_EMPTY(&workers->requests))
		timer_start(workers->review, (double)soonest / 1e9);
}

/* All are started at once, so that the shares in may_start are of threads that exist. */
static void start_threads(struct workers *workers)
{
	const size_t wanted = THREADS_PER_CORE * workers->cores.count;
	workers->threads = pool_start_threads(workers->pool);
	if (workers->threads < wanted && !workers->told_of_threads)
		log_line(LOG_WARNING,
		         "only %zu of %zu threads for slow requests could be started; raise the "
		         "limit on processes or tasks",
		         workers->threads, wanted);
	workers->told_of_threads = true;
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
	start_threads(workers);
	*request = (struct slow_request){.job = {.run = run, .done = on_computed},
	                                 .workers = workers,
	                                 .order = *order,
	                                 .arrival = clock_nanoseconds(),
	                                 .reported_bytes = SMALL_WORK_BYTES,
	                                 .reply = reply};
	request->order.line.data = memcpy(request->line, order->line.data, order->line.size);
	TAILQ_INSERT_TAIL(&workers->requests, request, queued);
	workers->wanted++;
	order->process->waiting++;
	event_active(workers->review, EV_TIMEOUT, 0);
	return request;
}

bool workers_open(struct workers *workers, struct event_base *base, struct ledger *ledger,
                  const struct limits *limits)
{
	TAILQ_INIT(&workers->requests);
	cores_init(&workers->cores);
	workers->ledger = ledger;
	workers->limits = limits;
	workers->review = evtimer_new(base, review, workers);
	workers->pool = pool_open(base, THREADS_PER_CORE * workers->cores.count, workers->review);
	return workers->review && workers->pool;
}

void workers_close(struct workers *workers)
{
	pool_close(workers->pool);
	if (!TAILQ_EMPTY(&workers->requests))
		review(-1, 0, workers);
	event_discard(&workers->review);
}
