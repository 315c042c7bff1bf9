/* The parts that keep the daemon fair, each alone and on simulated time. */
#include "daemon/ledger.h"
#include "daemon/scheduler.h"
#include "engine.h"

#include <stdlib.h>

#define MS UINT64_C(1000000)
#define ENDLESS UINT64_MAX

struct simulated {
	struct task task;
	uint64_t length, progress, ended;
};

static struct {
	struct scheduler scheduler;
	struct share users[2], processes[32];
	struct simulated tasks[600];
	size_t count;
	uint64_t now;
} world;

static void begin(size_t workers)
{
	memset(&world, 0, sizeof world);
	scheduler_init(&world.scheduler, workers);
}

static struct simulated *submit(size_t user, size_t process, uint64_t length, size_t copies)
{
	world.processes[process].parent = &world.users[user];
	for (; copies > 0; copies--) {
		struct simulated *task = &world.tasks[world.count++];
		*task = (struct simulated){.task.share.parent = &world.processes[process],
		                           .length = length};
		scheduler_add(&world.scheduler, &task->task);
	}
	return &world.tasks[world.count - 1];
}

static void pass_a_millisecond(void)
{
	struct scheduler *scheduler = &world.scheduler;
	scheduler_plan(scheduler, world.now);
	for (struct task *task; (task = scheduler_start(scheduler));)
		((struct simulated *)task)->progress = 0;
	world.now += MS;
	for (size_t i = 0; i < scheduler->worker_count; i++) {
		struct simulated *task = (struct simulated *)scheduler->workers[i].running;
		if (task && (task->progress += MS) >= task->length) {
			task->ended = world.now;
			scheduler_remove(scheduler, &task->task);
		}
		if (task && &task->task != scheduler->workers[i].holder)
			scheduler_stopped(scheduler, &task->task);
	}
}

static void pass(uint64_t time)
{
	for (const uint64_t end = world.now + time; world.now < end;)
		pass_a_millisecond();
}

/* Returns how long it took, or gives up. */
static uint64_t await(const struct simulated *task)
{
	const uint64_t start = world.now;
	while (task->ended == 0 && world.now < start + 100000 * MS)
		pass_a_millisecond();
	return world.now - start;
}

TEST(a_process_gets_its_share_however_many_connections_another_has)
{
	begin(2);
	submit(0, 0, ENDLESS, 100);
	pass(3000 * MS);
	assert_in_range(await(submit(0, 1, 1000 * MS, 1)), 1000 * MS, 1005 * MS);
}

TEST(a_user_gets_their_share_however_many_processes_another_has)
{
	begin(4);
	for (size_t process = 0; process < 30; process++)
		submit(0, process, ENDLESS, 3);
	pass(50 * MS);
	assert_in_range(await(submit(1, 31, 5000 * MS, 2)), 5000 * MS, 5005 * MS);
}

TEST(with_more_peers_than_workers_the_least_served_goes_first)
{
	begin(4);
	for (size_t process = 0; process < 15; process++)
		submit(0, process, ENDLESS, 20);
	pass(20000 * MS);
	assert_in_range(await(submit(0, 20, 10 * MS, 1)), 10 * MS, 15 * MS);
	assert_in_range(await(submit(0, 21, 1300 * MS, 1)), 1300 * MS, 3 * 1300 * MS);
	assert_in_range(await(submit(0, 0, 10 * MS, 1)), 10 * MS, 60000 * MS);
}

TEST(short_work_never_waits_for_the_long_work_of_its_own_process)
{
	begin(2);
	submit(0, 0, ENDLESS, 1);
	submit(0, 1, ENDLESS, 1);
	pass(1000 * MS);
	assert_in_range(await(submit(0, 0, 5 * MS, 1)), 5 * MS, 10 * MS);
}

TEST(a_stream_of_short_work_does_not_starve_long_work)
{
	begin(2);
	const struct simulated *long_one = submit(0, 0, 1000 * MS, 1);
	while (world.now < 1100 * MS) {
		submit(0, 1 + world.count % 8, 30 * MS, 1);
		pass(10 * MS);
	}
	assert_in_range(long_one->ended, 1000 * MS, 1005 * MS);
}

TEST(time_lost_to_beginning_again_is_in_proportion)
{
	begin(4);
	submit(0, 0, 700 * MS, 100);
	for (size_t i = 0; i < world.count; i++)
		await(&world.tasks[i]);
	assert_in_range(world.now, 100 * 700 / 4 * MS, 100 * 700 / 4 * MS * 7 / 3);
	assert_true(world.users[0].time == 0 && world.users[0].workers == 0);
}

static struct ledger ledger;

static void release(void *holding)
{
	ledger_set(&ledger, holding, 0);
}

TEST(the_largest_that_is_not_reading_is_dropped_first_and_readers_never)
{
	struct event_base *base = event_base_new();
	struct holding holdings[4] = {{.blocked_since = 1},
	                              {.blocked_since = 1},
	                              {.blocked_since = 0},
	                              {.blocked_since = UINT64_MAX / 2}};
	assert_true(ledger_open(&ledger, base));
	ledger.limit = 100;
	for (size_t i = 0; i < COUNT_OF(holdings); i++) {
		holdings[i].drop = release;
		holdings[i].owner = &holdings[i];
		ledger_set(&ledger, &holdings[i], 10 * (i + 1));
	}
	assert_true(!ledger_make_room(&ledger, 101, NULL) && ledger.used == 100);
	assert_true(ledger_make_room(&ledger, 5, NULL) && ledger.used == 80);
	assert_true(!ledger_make_room(&ledger, 31, NULL) && ledger.used == 70);
	ledger_close(&ledger);
	event_base_free(base);
}

int main(void)
{
	const struct CMUnitTest tests[] = {
		CASE(a_process_gets_its_share_however_many_connections_another_has),
		CASE(a_user_gets_their_share_however_many_processes_another_has),
		CASE(with_more_peers_than_workers_the_least_served_goes_first),
		CASE(short_work_never_waits_for_the_long_work_of_its_own_process),
		CASE(a_stream_of_short_work_does_not_starve_long_work),
		CASE(time_lost_to_beginning_again_is_in_proportion),
		CASE(the_largest_that_is_not_reading_is_dropped_first_and_readers_never),
	};
	return cmocka_run_group_tests(tests, NULL, NULL);
}
