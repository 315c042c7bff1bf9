#include "memory.h"

enum {
	SMALL_WORK_BYTES = 4 << 20, /* A running request is not charged for this much. */
	GROWTH_BYTES = 1 << 20,     /* The loop hears of a request's size in these steps. */
};

/* A request waits this many seconds for room, which is enough to learn who is not reading, or is
 * reading slowly. */
static const double patience = 5;

size_t memory_limit(const struct ledger *ledger)
{
	return (size_t)MIN(add_saturating(ledger->limits->reply_memory, SMALL_WORK_BYTES),
	                   SIZE_MAX);
}

static size_t chargeable_work(const struct slow_request *request)
{
	const size_t bytes = atomic_load(&request->meter.bytes);
	return MAX(bytes, SMALL_WORK_BYTES) - SMALL_WORK_BYTES;
}

static size_t chargeable_reply(const struct slow_request *request)
{
	const size_t bytes = reply_bytes(request->reply);
	return bytes > LEDGER_SMALL_BYTES ? bytes + LEDGER_BUFFER_BYTES : 0;
}

bool memory_has_news(struct slow_request *request)
{
	const size_t before = request->reported_bytes;
	request->reported_bytes = chargeable_work(request);
	return request->reported_bytes / GROWTH_BYTES != before / GROWTH_BYTES;
}

static bool is_charged(const struct slow_request *request)
{
	return request->holding.own_bytes > 0;
}

void memory_discharge(struct ledger *ledger, struct slow_request *request)
{
	ledger_hold_work(ledger, &request->holding, 0);
}

bool memory_charge(struct ledger *ledger, struct slow_request *request, uint64_t now)
{
	const size_t bytes = request->stage == STAGE_RUNNING ? chargeable_work(request)
	                                                     : chargeable_reply(request);
	ledger_hold_work(ledger, &request->holding, bytes);
	if (bytes > ledger->limits->reply_memory)
		return false;
	if (bytes == 0 || ledger_make_room(ledger, &request->holding))
		request->short_since = 0;
	else if (request->short_since == 0)
		request->short_since = now;
	return true;
}

struct slow_request *memory_next_to_refuse(const struct ledger *ledger,
                                           const struct schedule *schedule, uint64_t now)
{
	struct slow_request *last = NULL;
	struct slow_request *request;
	TAILQ_FOREACH (request, &schedule->started_requests, among_started) {
		const bool lacks_room = is_charged(request) && request->short_since != 0;
		if (lacks_room && (!last || !schedule_overtakes(request, last)))
			last = request;
	}
	if (!last)
		return NULL;
	const bool no_drop_can_help = ledger->work_bytes > ledger->limits->reply_memory;
	return no_drop_can_help || seconds_between(last->short_since, now) > patience ? last : NULL;
}

const struct slow_request *memory_sole_runner(struct ledger *ledger,
                                              const struct schedule *schedule)
{
	const struct slow_request *first = NULL;
	const struct slow_request *request;
	TAILQ_FOREACH (request, &schedule->started_requests, among_started) {
		const bool has_room = is_charged(request) && request->short_since == 0;
		if (has_room && (!first || schedule_overtakes(request, first)))
			first = request;
	}
	const bool is_crowded = first && ledger_count(ledger) > ledger->limits->reply_memory / 2;
	return is_crowded ? first : NULL;
}

bool memory_must_pause(const struct slow_request *request, const struct slow_request *sole_runner)
{
	if (!is_charged(request))
		return false;
	return request->short_since != 0 || (sole_runner && request != sole_runner);
}
