/* The parts that keep the daemon fair, each alone and on simulated time. */
#include "daemon/ledger.h"
#include "daemon/scheduler.h"
#include "engine.h"
#include "ladder/base/process.h"

#include <math.h>

#define ENDLESS UINT64_MAX

enum { CORES = 2, ROOM = 100 };

/* Times are in turns. Its memory grows evenly to `size`, within ten of them. */
struct simulated {
	struct task task;
	uint64_t length, progress;
	size_t size;
	bool has_ended;
};

static struct {
	struct scheduler scheduler;
	struct share users[2], processes[300];
	struct simulated tasks[3000];
	size_t count;
	uint64_t now, lost;
} world;

static void begin(void)
{
	memset(&world, 0, sizeof world);
	scheduler_init(&world.scheduler);
	world.scheduler.room = ROOM;
}

static struct simulated *submit(size_t user, size_t process, uint64_t length, size_t size)
{
	struct simulated *task = &world.tasks[world.count++];
	world.processes[process].parent = &world.users[user];
	*task = (struct simulated){
		.task.share.parent = &world.processes[process], .length = length, .size = size};
	scheduler_add(&world.scheduler, &task->task);
	return task;
}

static void pass_turns(uint64_t count)
{
	struct scheduler *scheduler = &world.scheduler;
	for (; count > 0; count--, world.now++) {
		for (struct task *task; (task = scheduler_overflow(scheduler));) {
			world.lost += ((struct simulated *)task)->progress;
			((struct simulated *)task)->progress = 0;
			scheduler_remove(scheduler, task);
			scheduler_add(scheduler, task);
		}
		for (size_t i = 0; i <= CORES; i++)
			scheduler_start(scheduler);
		scheduler_end_turn(scheduler);
		scheduler_give_cores(scheduler, CORES);
		for (struct simulated *task = world.tasks; task < world.tasks + world.count;
		     task++) {
			if (task->task.share.cores == 0)
				continue;
			task->progress++;
			task->task.size =
				MAX(task->task.size, task->size * MIN(task->progress, 10) / 10);
			task->has_ended = task->progress == task->length;
			if (task->has_ended)
				scheduler_remove(scheduler, &task->task);
		}
	}
}

/* Returns how long it took, or gives up. */
static uint64_t await(const struct simulated *task)
{
	const uint64_t start = world.now;
	while (!task->has_ended && world.now < start + 20000)
		pass_turns(1);
	return world.now - start;
}

TEST(a_process_gets_its_share_however_many_connections_another_has)
{
	begin();
	for (size_t i = 0; i < 500; i++)
		submit(0, 0, ENDLESS, 0);
	pass_turns(100);
	assert_int_equal(world.scheduler.threads, SCHEDULER_MAX_THREADS / 2);
	assert_int_equal(await(submit(0, 1, 250, 0)), 250);
}

TEST(a_user_gets_their_share_however_many_processes_another_has)
{
	begin();
	for (size_t i = 1; i < 300; i++)
		submit(0, i, ENDLESS, 0);
	pass_turns(100);
	assert_int_equal(await(submit(1, 0, 250, 0)), 250);
}

TEST(a_request_beside_endless_ones_gets_an_even_share)
{
	for (size_t process = 0; process < 2; process++) {
		begin();
		for (size_t i = 1; i <= 48; i++)
			submit(0, process * i, ENDLESS, 0);
		pass_turns(100);
		assert_in_range(await(submit(0, 0, 40, 0)), 39 * 49 / CORES, 41 * 49 / CORES);
		assert_in_range(await(submit(0, 0, 1, 0)), 1, 3);
	}
}

TEST(equal_requests_lose_no_work)
{
	begin();
	for (size_t i = 0; i < 200; i++)
		submit(0, i, 75, 0);
	pass_turns(200 * 75 / CORES + 75);
	for (size_t i = 0; i < 200; i++)
		assert_true(world.tasks[i].has_ended);
}

TEST(a_stream_of_newcomers_does_not_starve_long_work)
{
	begin();
	const struct simulated *task = submit(0, 0, 100, 0);
	while (!task->has_ended && world.count < 2900) {
		while (world.scheduler.threads < 8) {
			submit(0, 1 + world.count % 299, 1, 0);
			scheduler_start(&world.scheduler);
		}
		pass_turns(1);
	}
	assert_true(task->has_ended);
}

TEST(those_that_can_still_end_in_time_start_first)
{
	begin();
	submit(0, 0, 1, 0)->task.is_late = true;
	const struct simulated *fresh = submit(0, 1, 1, 0);
	assert_ptr_equal(scheduler_start(&world.scheduler), fresh);
}

TEST(large_requests_take_turns_at_memory_and_lose_little)
{
	begin();
	for (size_t i = 0; i < 48; i++)
		submit(0, i, 75, ROOM / 4);
	for (size_t i = 0; i < 48; i++)
		assert_true(await(&world.tasks[i]) < 20000);
	assert_in_range(world.lost, 1, 48 * 75 / 5);
	assert_int_equal(await(submit(0, 0, 75, 10 * (size_t)ROOM)), 75);
}

TEST(memory_goes_to_short_work_and_to_the_process_with_least)
{
	for (size_t process = 0; process < 2; process++) {
		begin();
		for (size_t i = 1; i <= 10; i++)
			submit(0, 1 + process * i, ENDLESS, ROOM / 8);
		pass_turns(process * 2000 + 50);
		assert_in_range(await(submit(0, 0, 40, ROOM / 8)), 40, 40 * 11 / CORES);
	}
}

static struct ledger ledger;

static void release(void *holding, bool is_forced)
{
	assert_false(is_forced);
	ledger_set(&ledger, holding, 0);
}

TEST(only_large_idle_clients_are_dropped_and_only_where_that_makes_room)
{
	enum { MB = 1 << 20, SMALL = LEDGER_SMALL_BYTES };
	struct event_base *base = event_base_new();
	struct holding holdings[5] = {{.blocked_since = 1},
	                              {.blocked_since = 1},
	                              {.blocked_since = 1},
	                              {.blocked_since = 0},
	                              {.blocked_since = UINT64_MAX / 2}};
	assert_true(ledger_open(&ledger, base));
	ledger.limit = 10 * MB + SMALL;
	for (size_t i = 0; i < COUNT_OF(holdings); i++) {
		holdings[i].drop = release;
		holdings[i].owner = &holdings[i];
		ledger_set(&ledger, &holdings[i], i > 0 ? i * MB : SMALL);
	}
	assert_false(ledger_make_room(&ledger, 3 * MB + 1));
	assert_int_equal(ledger.used, ledger.limit);
	assert_true(ledger_make_room(&ledger, 5));
	assert_true(holdings[1].bytes > 0 && holdings[2].bytes == 0);
	assert_true(ledger_make_room(&ledger, 3 * (size_t)MB));
	assert_int_equal(ledger.used, 7 * MB + SMALL);
	ledger_close(&ledger);
	event_base_free(base);
}

TEST(the_least_quota_of_either_sort_of_cgroup_counts)
{
	const char *root = scratch_path("");
	assert_true(isinf(process_cpu_quota(root)));
	assert_result(shell("cd %s; mkdir -p proc/self sys/fs/cgroup/a/b sys/fs/cgroup/cpu", root),
	              0, "");
	scratch_file("proc/self/cgroup", "4:cpuset:/a\n3:cpu,cpuacct:/docker/x\n0::/a/b\n");
	scratch_file("sys/fs/cgroup/a/b/cpu.max", "max 100000\n");
	scratch_file("sys/fs/cgroup/cpu/cpu.cfs_quota_us", "-1\n");
	scratch_file("sys/fs/cgroup/cpu/cpu.cfs_period_us", "100000\n");
	assert_true(isinf(process_cpu_quota(root)));
	scratch_file("sys/fs/cgroup/a/cpu.max", "150000 100000\n");
	assert_true(process_cpu_quota(root) == 1.5);
	scratch_file("sys/fs/cgroup/cpu/cpu.cfs_quota_us", "25000\n");
	assert_true(process_cpu_quota(root) == 0.25);
}

int main(void)
{
	const struct CMUnitTest tests[] = {
		CASE(a_process_gets_its_share_however_many_connections_another_has),
		CASE(a_user_gets_their_share_however_many_processes_another_has),
		CASE(a_request_beside_endless_ones_gets_an_even_share),
		CASE(equal_requests_lose_no_work),
		CASE(a_stream_of_newcomers_does_not_starve_long_work),
		CASE(those_that_can_still_end_in_time_start_first),
		CASE(large_requests_take_turns_at_memory_and_lose_little),
		CASE(memory_goes_to_short_work_and_to_the_process_with_least),
		CASE(only_large_idle_clients_are_dropped_and_only_where_that_makes_room),
		CASE(the_least_quota_of_either_sort_of_cgroup_counts),
	};
	return cmocka_run_group_tests(tests, NULL, NULL);
}
