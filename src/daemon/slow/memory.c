#include "memory.h"

enum {
	SMALL_WORK_BYTES = 4 << 20, /* of a running request, which are not charged */
	GROWTH_BYTES = 1 << 20,     /* after which the loop hears of it */
};

/* Long enough to learn which of the large replies that fill the memory are not being read. */
static const uint64_t patience = 5 * LEDGER_IDLE_TIME / 2;

size_t memory_limit(const struct ledger *ledger)
{
	return (size_t)MIN(add_saturating(ledger->limit, SMALL_WORK_BYTES), SIZE_MAX);
}

static size_t chargeable_work(const struct slow_request *request)
{
	const size_t bytes = atomic_load(&request->meter.bytes);
	return MAX(bytes, SMALL_WORK_BYTES) - SMALL_WORK_BYTES;
}

static size_t chargeable_reply(const struct slow_request *request)
{
	const size_t bytes = reply_bytes(request->reply);
	return bytes > LEDGER_SMALL_BYTES ? bytes : 0;
}

bool memory_has_news(struct slow_request *request)
{
	const size_t before = request->reported_bytes;
	request->reported_bytes = chargeable_work(request);
	return request->reported_bytes / GROWTH_BYTES != before / GROWTH_BYTES;
}

void memory_discharge(struct ledger *ledger, struct slow_request *request)
{
	ledger->work_bytes -= request->charge;
	request->charge = 0;
}

bool memory_charge(struct ledger *ledger, struct slow_request *request, uint64_t now)
{
	memory_discharge(ledger, request);
	request->charge = request->stage == STAGE_RUNNING ? chargeable_work(request)
	                                                  : chargeable_reply(request);
	ledger->work_bytes += request->charge;
	if (request->charge > ledger->limit)
		return false;
	if (request->charge == 0 || ledger_make_room(ledger, request->order.process, 0))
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
		const bool lacks_room = request->charge > 0 && request->short_since != 0;
		if (lacks_room && (!last || !schedule_overtakes(request, last)))
			last = request;
	}
	if (!last)
		return NULL;
	const bool no_drop_can_help = ledger->work_bytes > ledger->limit;
	return no_drop_can_help || now - last->short_since > patience ? last : NULL;
}

const struct slow_request *memory_sole_runner(const struct ledger *ledger,
                                              const struct schedule *schedule)
{
	const struct slow_request *first = NULL;
	const struct slow_request *request;
	TAILQ_FOREACH (request, &schedule->started_requests, among_started) {
		const bool has_room = request->charge > 0 && request->short_since == 0;
		if (has_room && (!first || schedule_overtakes(request, first)))
			first = request;
	}
	const bool is_crowded = first && ledger_used(ledger) > ledger->limit / 2;
	return is_crowded ? first : NULL;
}

bool memory_must_pause(const struct slow_request *request, const struct slow_request *sole_runner)
{
	if (request->charge == 0)
		return false;
	return request->short_since != 0 || (sole_runner && request != sole_runner);
}
