/* These test who starts, who pauses and who is refused, on made-up requests and at made-up times.
 */
#include "../harness/harness.h"

#include "daemon/slow/memory.h"

#include <sched.h>

#define SECOND UINT64_C(1000000000)
#define MIB ((size_t)1 << 20)

enum { CORES = 2, MOST = 400 };

static struct world {
	struct limits limits;
	uint64_t now;
	struct schedule schedule;
	struct serving serving;
	struct ledger ledger;
	struct peer peers[2 * MOST];
	size_t peer_count;
	struct slow_request *requests[MOST];
	size_t request_count;
} world;

static int begin(void **state)
{
	(void)state;
	world = (struct world){
		.limits = {.work_seconds = 10, .wait_seconds = 60, .reply_memory = 100 * MIB},
		.now = SECOND,
		.ledger = {.limits = &world.limits, .serving = &world.serving}};
	schedule_init(&world.schedule, CORES);
	return 0;
}

static int end(void **state)
{
	while (world.request_count > 0)
		array_free(world.requests[--world.request_count]);
	return harness_clean_up(state);
}

#undef CASE
#define CASE(name) cmocka_unit_test_setup_teardown(name, begin, end)

static struct peer *new_user(void)
{
	return &world.peers[world.peer_count++];
}

static struct peer *new_process(struct peer *user)
{
	struct peer *process = &world.peers[world.peer_count++];
	process->user = user;
	return process;
}

static struct slow_request *ask(struct peer *process)
{
	struct slow_request *request = array_new(1, sizeof *request);
	assert_true(request && world.request_count < MOST);
	request->order.process = request->holding.process = process;
	request->order.arrival = world.now;
	schedule_add(&world.schedule, request);
	return world.requests[world.request_count++] = request;
}

static struct slow_request *next(void)
{
	return schedule_next(&world.schedule, &world.limits, world.now);
}

/* Returns how many have started in all. */
static size_t start_all(void)
{
	for (struct slow_request *request; (request = next());)
		schedule_start(&world.schedule, request);
	return world.schedule.started;
}

static void finish(struct slow_request *request)
{
	schedule_disown(&world.schedule, request);
	schedule_remove(&world.schedule, request);
}

TEST(a_process_gets_two_a_core_a_user_four_and_all_eight)
{
	struct peer *user = new_user();
	struct peer *process = new_process(user);
	for (size_t i = 0; i < 20; i++)
		ask(process);
	assert_int_equal(start_all(), 2 * CORES);
	for (size_t i = 0; i < 20; i++)
		ask(new_process(user));
	assert_int_equal(start_all(), 4 * CORES);
	assert_int_equal(process->started, 2 * CORES);
	for (size_t i = 0; i < 20; i++)
		ask(new_process(new_user()));
	assert_int_equal(start_all(), 8 * CORES);
	assert_int_equal(user->started, 4 * CORES);
}

TEST(whoever_runs_fewest_goes_first_and_then_the_earliest)
{
	struct peer *user = new_user();
	struct peer *busy = new_process(user);
	ask(busy);
	start_all();
	struct slow_request *early = ask(busy);
	ask(busy);
	assert_ptr_equal(next(), early);
	struct slow_request *of_new_process = ask(new_process(user));
	ask(new_process(user));
	assert_ptr_equal(next(), of_new_process);
	struct slow_request *of_new_user = ask(new_process(new_user()));
	assert_ptr_equal(next(), of_new_user);

	assert_int_equal(schedule_threads_for(&world.schedule, of_new_user), 2);
	assert_int_equal(schedule_threads_for(&world.schedule, of_new_process), 3);
	assert_int_equal(schedule_threads_for(&world.schedule, early), 4);
}

TEST(a_late_request_takes_only_an_idle_core)
{
	struct peer *process = new_process(new_user());
	struct slow_request *first = ask(process);
	ask(process);
	struct slow_request *late = ask(process);
	world.now += 50 * SECOND;
	assert_int_equal(start_all(), CORES);
	struct slow_request *fresh = ask(process);
	assert_ptr_equal(next(), fresh);
	finish(first);
	assert_ptr_equal(next(), late);
}

TEST(a_short_wait_still_lets_newcomers_in)
{
	world.limits.wait_seconds = 1;
	struct peer *user = new_user();
	for (size_t i = 0; i < 20; i++)
		ask(new_process(user));
	assert_int_equal(start_all(), 4 * CORES);
}

enum senders { ONE_PROCESS, A_PROCESS_EACH, A_USER_EACH };

/* Sends three times as many requests as there is time for, in steps of 0.1 s for seven minutes. The
 * cores are shared equally. Returns the part of their time that ended in answers. */
static double useful_time(enum senders senders, double cost)
{
	double done[MOST] = {0};
	size_t answers = 0;
	const size_t steps = 4200;
	struct peer *user = new_user();
	struct peer *process = new_process(user);
	for (size_t step = 0; step < steps; step++, world.now += SECOND / 10) {
		while ((double)world.request_count * cost <= 3 * CORES * (double)step / 10) {
			user = senders == A_USER_EACH ? new_user() : user;
			ask(senders == ONE_PROCESS ? process : new_process(user));
		}
		const double speed = MIN(1, CORES / (double)MAX(start_all(), 1));
		for (size_t i = 0; i < world.request_count; i++) {
			struct slow_request *request = world.requests[i];
			if (!request->order.process)
				continue;
			done[i] += request->stage == STAGE_RUNNING ? speed / 10 : 0;
			answers += done[i] >= cost;
			if (done[i] >= cost || world.now - request->order.arrival >= 60 * SECOND)
				finish(request);
		}
	}
	return (double)answers * cost / (CORES * (double)steps / 10);
}

TEST(a_lasting_overload_of_costly_requests_ends_in_answers)
{
	for (enum senders senders = ONE_PROCESS; senders <= A_USER_EACH; senders++) {
		for (int cost = 8; cost <= 10; cost += 2) {
			end(NULL);
			begin(NULL);
			assert_in_range((int)(100 * useful_time(senders, cost)), 90, 100);
		}
	}
}

TEST(shared_work_waits_only_for_one_that_is_running)
{
	static const char figures;
	struct peer *user = new_user();
	struct peer *busy = new_process(user);
	for (size_t i = 0; i < 10; i++)
		ask(busy);
	ask(busy)->order.shared_work = &figures;
	start_all();
	struct slow_request *own_turn = ask(new_process(user));
	struct slow_request *follower = ask(new_process(user));
	own_turn->order.shared_work = follower->order.shared_work = &figures;
	start_all();
	assert_int_equal(own_turn->stage, STAGE_RUNNING);
	assert_int_equal(follower->stage, STAGE_WAITING);
	own_turn->stage = STAGE_COMPUTED;
	assert_ptr_equal(next(), follower);
}

TEST(a_request_whose_client_has_left_never_starts_and_counts_until_it_ends)
{
	struct peer *process = new_process(new_user());
	struct slow_request *running = ask(process);
	start_all();
	struct slow_request *waiting = ask(process);
	waiting->error = &command_timeout;
	assert_null(next());
	finish(waiting);
	schedule_disown(&world.schedule, running);
	assert_int_equal(world.schedule.started, 1);
	assert_int_equal(world.schedule.wanted + world.schedule.started_users + process->started,
	                 0);
	schedule_remove(&world.schedule, running);
	assert_int_equal(world.schedule.started, 0);
}

/* The first 4 MiB of work are free. */
static bool grow(struct slow_request *request, size_t charged_mib)
{
	request->meter.bytes = (4 + charged_mib) * MIB;
	return memory_charge(&world.ledger, request, world.now);
}

static struct slow_request *running_with(struct peer *process, size_t charged_mib)
{
	struct slow_request *request = ask(process);
	schedule_start(&world.schedule, request);
	assert_true(grow(request, charged_mib));
	return request;
}

static bool is_paused(const struct slow_request *request)
{
	return memory_must_pause(request, memory_sole_runner(&world.ledger, &world.schedule));
}

static struct slow_request *refused(void)
{
	return memory_next_to_refuse(&world.ledger, &world.schedule, world.now);
}

/* Gives the process a reply that is being read promptly. */
static void hold(struct holding *holding, struct peer *process, size_t mib)
{
	*holding = (struct holding){process, .own_bytes = mib * MIB};
	LIST_INSERT_HEAD(&world.ledger.holdings, holding, siblings);
}

TEST(past_half_of_the_memory_large_requests_run_one_at_a_time)
{
	struct peer *user = new_user();
	struct peer *busy = new_process(user);
	struct slow_request *first = running_with(busy, 25);
	struct slow_request *second = running_with(busy, 25);
	const struct slow_request *small = running_with(busy, 0);
	assert_false(is_paused(first) || is_paused(second));
	grow(second, 26);
	assert_true(!is_paused(first) && is_paused(second) && !is_paused(small));
	const struct slow_request *newcomer = running_with(new_process(user), 1);
	assert_true(is_paused(first) && !is_paused(newcomer));
	assert_null(refused());
}

TEST(the_last_in_line_is_refused_when_work_alone_passes_the_limit)
{
	struct peer *user = new_user();
	struct peer *busy = new_process(user);
	struct slow_request *requests[] = {running_with(busy, 30), running_with(busy, 30),
	                                   running_with(new_process(user), 41)};
	for (size_t i = 0; i < COUNT_OF(requests); i++)
		grow(requests[i], requests[i]->holding.own_bytes / MIB);
	assert_ptr_equal(refused(), requests[1]);
	memory_discharge(&world.ledger, requests[1]);
	assert_int_equal(world.ledger.work_bytes, 71 * MIB);
	assert_null(refused());
	assert_false(grow(requests[0], 101));
}

TEST(a_request_that_lacks_room_pauses_for_five_seconds_before_it_is_refused)
{
	static struct holding reader;
	hold(&reader, new_process(new_user()), 90);
	struct slow_request *request = running_with(new_process(new_user()), 20);
	assert_true(is_paused(request));
	world.now += 4 * SECOND;
	grow(request, 20);
	assert_null(refused());
	world.now += 2 * SECOND;
	assert_ptr_equal(refused(), request);
	reader.own_bytes = MIB;
	grow(request, 20);
	assert_false(is_paused(request) || refused());
}

static void drop(struct holding *holding, const char *cause)
{
	(void)cause;
	LIST_REMOVE(holding, siblings);
	holding->own_bytes = 0;
}

TEST(room_is_made_from_those_who_have_stopped_and_then_from_slow_readers)
{
	static struct holding slow;
	static struct holding stopped;
	world.ledger.hooks.drop = drop;
	hold(&slow, new_process(new_user()), 80);
	hold(&stopped, new_process(new_user()), 10);
	slow.pace.lag = stopped.pace.silence = 5;
	struct slow_request *request = running_with(new_process(new_user()), 10);
	assert_int_equal(ledger_count(&world.ledger), 100 * MIB);
	assert_false(grow(request, 101));
	assert_true(grow(request, 20));
	assert_true(slow.own_bytes > 0 && stopped.own_bytes == 0);
	grow(request, 80);
	assert_true(slow.own_bytes > 0 && is_paused(request));
	grow(request, 21);
	assert_true(slow.own_bytes == 0 && !is_paused(request));
}

TEST(a_request_that_waited_for_the_loop_keeps_its_place)
{
	struct peer *user = new_user();
	world.now = 9 * SECOND;
	ask(new_process(user));
	world.now = 5 * SECOND;
	const struct slow_request *earlier = ask(new_process(user));
	world.now = 9 * SECOND;
	assert_ptr_equal(next(), earlier);
}

TEST(the_loop_hears_of_each_mebibyte_that_is_charged)
{
	struct slow_request *request = running_with(new_process(new_user()), 0);
	assert_false(memory_has_news(request));
	request->meter.bytes += MIB;
	assert_true(memory_has_news(request));
	request->meter.bytes += MIB / 2;
	assert_false(memory_has_news(request));
}

struct rival {
	struct cores *cores;
	struct runner runner;
	pthread_t thread;
	atomic_bool has_run;
};

static void *run_once(void *context)
{
	struct rival *rival = context;
	cores_take(rival->cores, &rival->runner);
	rival->has_run = true;
	cores_give(rival->cores, &rival->runner);
	return NULL;
}

/* Returns once it is in the queue, or has run. */
static void start_rival(struct rival *rival)
{
	assert_int_equal(pthread_create(&rival->thread, NULL, run_once, rival), 0);
	for (bool waits = false; !waits && !rival->has_run; sched_yield()) {
		pthread_mutex_lock(&rival->cores->lock);
		waits = rival->runner.woken != NULL;
		pthread_mutex_unlock(&rival->cores->lock);
	}
}

TEST(a_thread_waits_for_a_core_and_a_paused_one_is_passed_over)
{
	static struct cores cores;
	static struct runner own;
	static struct rival paused = {&cores, .runner.is_paused = true};
	static struct rival other = {.cores = &cores};
	cores_init(&cores);
	cores.count = cores.free = 1;
	cores_take(&cores, &own);
	start_rival(&paused);
	start_rival(&other);
	assert_false(other.has_run);

	own.began = 0; /* This ends its slice. */
	cores_offer(&cores, &own);
	assert_true(other.has_run);
	cores_give(&cores, &own);
	assert_int_equal(cores.free, 1);
	assert_false(paused.has_run);
	cores_pause(&cores, &paused.runner, false);
	pthread_join(paused.thread, NULL);
	pthread_join(other.thread, NULL);
	assert_true(paused.has_run);
}

/* A busy machine can only lengthen the rest, so it cannot fail this test. */
TEST(under_a_cpu_quota_a_core_rests_in_proportion_to_its_work)
{
	const uint64_t worked = SECOND / 20;
	struct cores cores;
	struct runner runner = {0};
	cores_init(&cores);
	cores.rest = 3;
	cores_take(&cores, &runner);
	const uint64_t before = clock_nanoseconds();
	runner.began = before - worked;
	cores_give(&cores, &runner);
	assert_true(clock_nanoseconds() - before >= 3 * worked);
	assert_int_equal(cores.free, cores.count);
}

int main(void)
{
	const struct CMUnitTest tests[] = {
		CASE(a_process_gets_two_a_core_a_user_four_and_all_eight),
		CASE(whoever_runs_fewest_goes_first_and_then_the_earliest),
		CASE(a_late_request_takes_only_an_idle_core),
		CASE(a_short_wait_still_lets_newcomers_in),
		CASE(a_lasting_overload_of_costly_requests_ends_in_answers),
		CASE(shared_work_waits_only_for_one_that_is_running),
		CASE(a_request_whose_client_has_left_never_starts_and_counts_until_it_ends),
		CASE(past_half_of_the_memory_large_requests_run_one_at_a_time),
		CASE(the_last_in_line_is_refused_when_work_alone_passes_the_limit),
		CASE(a_request_that_lacks_room_pauses_for_five_seconds_before_it_is_refused),
		CASE(room_is_made_from_those_who_have_stopped_and_then_from_slow_readers),
		CASE(a_request_that_waited_for_the_loop_keeps_its_place),
		CASE(the_loop_hears_of_each_mebibyte_that_is_charged),
		CASE(a_thread_waits_for_a_core_and_a_paused_one_is_passed_over),
		CASE(under_a_cpu_quota_a_core_rests_in_proportion_to_its_work),
	};
	return cmocka_run_group_tests(tests, NULL, NULL);
}
