/* These give the daemon more work than it has time, memory or threads for. Work is measured in
 * processor time, or by what the daemon does first, so that a busy machine changes nothing. */
#include "../harness/harness.h"

#include <sched.h>
#include <signal.h>
#include <stdlib.h>
#include <sys/resource.h>
#include <sys/socket.h>
#include <unistd.h>

#define SOME_WORK "COMPOSE aaaaaaaaaaaaaaa bbbbbbbbbbbbbbb slow steps=15 limit=1 offset=1000000\n"

enum { CROWD = 3000 };

/* The daemon finds them all at once. */
static void send_at_once(const struct daemon *daemon, const int *fds, size_t count,
                         const char *request)
{
	for (size_t i = 0; i < count; i++)
		socket_ask(fds[i], "PING");
	process_pause(daemon->pid);
	for (size_t i = 0; i < count; i++)
		socket_send(fds[i], text_of(request));
	kill(daemon->pid, SIGCONT);
}

TEST(a_burst_is_answered_a_few_at_a_time)
{
	const struct daemon daemon =
		start_optimised(format("taskset -c %d", sched_getcpu()), PATIENT);
	for (size_t from_many = 0; from_many < 2; from_many++) {
		int fds[30];
		for (size_t i = 0; i < COUNT_OF(fds); i++)
			fds[i] = (from_many ? socket_connect_as_other_process
			                    : socket_connect)(daemon.socket);
		const double before = process_cpu_seconds(daemon.pid);
		send_at_once(&daemon, fds, COUNT_OF(fds), SOME_WORK);
		assert_starts(socket_reply(fds[0]), "OK 1 ");
		const double first = process_cpu_seconds(daemon.pid) - before;
		for (size_t i = 1; i < COUNT_OF(fds); i++)
			assert_starts(socket_reply(fds[i]), "OK 1 ");
		assert_true(first < (process_cpu_seconds(daemon.pid) - before) / 2);
		close_all(fds, COUNT_OF(fds));
	}
	daemon_stop(&daemon);
}

TEST(an_overloaded_daemon_spends_its_time_on_answers)
{
	const struct daemon daemon =
		start_optimised(format("taskset -c %d", sched_getcpu()),
	                        "distance-cache: 0\nlimits: {wait-seconds: 3}");
	double before = process_cpu_seconds(daemon.pid);
	for (size_t i = 0; i < 5; i++)
		assert_starts(daemon_ask(&daemon, SOME_WORK), "OK 1 ");
	const double each = (process_cpu_seconds(daemon.pid) - before) / 5;
	int fds[400];
	const size_t count = MIN((size_t)(2 * 3 / each), COUNT_OF(fds));
	for (size_t i = 0; i < count; i++)
		fds[i] = socket_connect_as_other_process(daemon.socket);
	before = process_cpu_seconds(daemon.pid);
	send_at_once(&daemon, fds, count, SOME_WORK);
	size_t answers = 0;
	for (size_t i = 0; i < count; i++)
		answers += text_starts(text_of(socket_reply(fds[i])), "OK 1 ");
	assert_int_equal(reply_number(daemon_ask(&daemon, "STATS"), "overloaded"), count - answers);
	assert_true((double)answers * each > 0.35 * (process_cpu_seconds(daemon.pid) - before));
	close_all(fds, count);
	daemon_stop(&daemon);
}

TEST(nothing_is_begun_for_clients_that_have_left)
{
	static int fds[CROWD];
	const struct daemon daemon = start_optimised("", PATIENT);
	connect_crowd(&daemon, fds, CROWD);
	const uint64_t before = reply_number(daemon_ask(&daemon, "STATS"), "requests");
	process_pause(daemon.pid);
	for (size_t i = 0; i < CROWD; i++) {
		socket_send(fds[i], text_of(ENDLESS_WORK));
		if (i % 2)
			shutdown(fds[i], SHUT_WR);
		close(fds[i]);
	}
	kill(daemon.pid, SIGCONT);
	assert_in_range(reply_number(daemon_ask(&daemon, "STATS"), "requests") - before, 1, 20);
	daemon_await_stats(&daemon, " connections=1 ");
	daemon_await_stats(&daemon, " working=0 ");
	daemon_stop(&daemon);
}

TEST(work_ends_when_a_half_closed_client_leaves)
{
	const struct daemon daemon = daemon_start(standard_config(PATIENT));
	const int fd = socket_connect(daemon.socket);
	socket_send(fd, text_of(ENDLESS_WORK ENDLESS_WORK));
	shutdown(fd, SHUT_WR);
	daemon_await_stats(&daemon, " working=1 ");
	close(fd);
	daemon_await_stats(&daemon, " working=0 ");
	daemon_stop(&daemon);
}

TEST(quick_requests_do_not_wait_behind_slow_ones_of_their_own_process)
{
	static int fds[CROWD];
	const struct daemon daemon = start_optimised("", PATIENT);
	connect_crowd(&daemon, fds, CROWD);
	const char *const quick[] = {
		"LADDER aaaaaaaaaaaaaaa aaaaaabbbbbbbbb slow limit=0",
		"COMPOSE aaaaaaaaaaaaaaa aaaaaaaaaaaabbb slow steps=5 limit=1",
		"NEIGHBORS aaaaaaaaaaaaaaa slow",
	};
	for (size_t i = 0; i < 1000; i++)
		socket_send(fds[i], text_of(ENDLESS_WORK));
	daemon_await_stats(&daemon, " working=1000 ");
	/* In the queue, they would wait for ten minutes. */
	for (size_t i = 0; i < COUNT_OF(quick); i++)
		assert_starts(socket_ask(fds[CROWD - 1], quick[i]), "OK ");
	close_all(fds, CROWD);
	daemon_stop(&daemon);
}

static size_t threads_of(const struct daemon *daemon)
{
	return strtoul(shell("ls /proc/%d/task | wc -l", daemon->pid).out, NULL, 10);
}

TEST(threads_come_and_go_with_slow_requests)
{
	const struct daemon daemon =
		start_optimised(format("taskset -c %d", sched_getcpu()), PATIENT);
	const size_t at_rest = threads_of(&daemon);
	int fds[8];
	for (size_t i = 0; i < COUNT_OF(fds); i++) {
		socket_send(fds[i] = socket_connect_as_other_process(daemon.socket),
		            text_of(ENDLESS_WORK));
		daemon_await_stats(&daemon, format(" working=%zu ", i + 1));
		/* Four run, and one thread is kept for another user. */
		assert_int_equal(threads_of(&daemon), at_rest + (i == 0 ? 1 : MIN(i + 1, 4) + 1));
	}
	close_all(fds, COUNT_OF(fds));
	for (size_t tries = 0; threads_of(&daemon) > at_rest + 1; tries++) {
		assert_true(tries < 1000);
		sleep_seconds(0.02);
	}
	daemon_stop(&daemon);
}

TEST(a_limit_on_threads_is_told_once_and_keeps_nobody_out)
{
	if (geteuid() != 0)
		skip();
	const char *copy = scratch_path("open/ladderd");
	assert_result(shell("install -d -m 777 %s && " RELEASE_BUILD
	                    " sh -c 'cp $(command -v ladderd) %s'",
	                    scratch_path("open"), copy),
	              0, "");
	const char *config = scratch_file("c.yaml", standard_config(PATIENT));
	/* The loop and the loader take two. */
	for (size_t threads = 2; threads <= 4; threads++) {
		struct daemon daemon = {.socket = scratch_path("open/s"),
		                        .log = scratch_path("log")};
		daemon.pid = process_start(
			format("exec setpriv --reuid %d --regid 60000 --clear-groups prlimit "
		               "--nproc=%zu taskset -c %d %s -c %s -s %s 2>%s",
		               100000 + getpid(), 2 + threads, sched_getcpu(), copy, config,
		               daemon.socket, daemon.log));
		int fds[20];
		for (size_t i = 0; i < COUNT_OF(fds); i++)
			socket_send(fds[i] = socket_connect(daemon.socket), text_of(ENDLESS_WORK));
		daemon_await_stats(&daemon, " working=20 ");
		const int other = threads == 2 ? connect_as_stranger(daemon.socket)
		                               : socket_connect_as_other_process(daemon.socket);
		assert_string_equal(socket_ask(other, HEAVY_COUNT), HEAVY_ANSWER);
		assert_int_equal(reply_number(socket_ask(other, "STATS"), "waiting"),
		                 threads == 4 ? 18 : 19);
		assert_result(shell("grep -c 'threads for slow requests' %s", daemon.log),
		              threads == 4, threads == 4 ? "0\n" : "1\n");
		close(other);
		close_all(fds, COUNT_OF(fds));
		daemon_stop(&daemon);
	}
}

/* A search's scratch is as long as the list, though it touches little of it. */
TEST(small_requests_on_a_large_list_are_not_refused_for_memory)
{
	const struct daemon daemon =
		daemon_start_with(RELEASE_BUILD, "distance-cache: 0\nlimits: {reply-memory: "
	                                         "1M}\ndictionaries: {a: /usr/share/dict/ngerman}");
	int fds[10];
	for (size_t i = 0; i < COUNT_OF(fds); i++)
		fds[i] = socket_connect(daemon.socket);
	send_at_once(&daemon, fds, COUNT_OF(fds),
	             "COMPOSE haus hand steps=12 limit=1 offset=200000\n");
	for (size_t i = 0; i < COUNT_OF(fds); i++)
		assert_starts(socket_reply(fds[i]), "OK 1 ");
	close_all(fds, COUNT_OF(fds));
	daemon_stop(&daemon);
}

TEST(many_connections_of_one_process_cost_no_more_calls_than_few)
{
	enum { ROUNDS = 20 };
	const struct daemon daemon = start_optimised("", "");
	const char *calls = scratch_path("calls");
	int fds[500];
	for (size_t i = 0; i < COUNT_OF(fds); i++)
		socket_ask(fds[i] = socket_connect(daemon.socket), "PING");
	const pid_t tracer = process_trace(daemon.pid, calls);
	if (tracer < 0)
		skip();
	for (size_t round = 0; round < ROUNDS; round++) {
		for (size_t i = 0; i < COUNT_OF(fds); i++)
			socket_send(fds[i], text_of(repeated("LADDER hit cog\n", 8)));
		for (size_t i = 0; i < 8 * COUNT_OF(fds); i++)
			assert_string_equal(socket_reply(fds[i / 8]), HIT_COG);
	}
	process_stop(tracer, SIGINT);
	assert_contains(read_file(calls), "sendto");
	assert_null(strstr(read_file(calls), "epoll_ctl"));
	close_all(fds, COUNT_OF(fds));
	daemon_stop(&daemon);
}

TEST(a_puzzle_gives_up_its_cache_before_its_answer)
{
	const char *list =
		"dictionaries: {a: {words: " ENGLISH_PATH ", moves: [change, add-remove]}}";
	const char *request = "PUZZLE seed=2026 steps=7 length=5 offset=364";
	const char *const limits[] = {"256M", "16M", "1M"};
	const char *row = NULL;
	for (size_t i = 0; i < COUNT_OF(limits); i++) {
		const struct daemon daemon = daemon_start_with(
			RELEASE_BUILD, format("distance-cache: 0\nlimits: {reply-memory: %s, "
		                              "work-seconds: 50}\n%s",
		                              limits[i], list));
		const char *reply = daemon_ask(&daemon, request);
		assert_starts(reply, "OK 1 ");
		row = row ? row : reply;
		assert_string_equal(reply, row);
		daemon_stop(&daemon);
	}
}

/* The daemon is stopped for longer than the wait, while most of the requests queue for the loop. */
TEST(the_wait_counts_from_a_requests_arrival)
{
	static int fds[CROWD];
	const struct daemon daemon =
		start_optimised("", "distance-cache: 0\nlimits: {wait-seconds: 1}");
	const int other = socket_connect_as_other_process(daemon.socket);
	connect_crowd(&daemon, fds, CROWD);
	process_pause(daemon.pid);
	for (size_t i = 0; i < CROWD; i++)
		socket_send(fds[i], text_of(i + 1 < CROWD ? ENDLESS_WORK : "LADDER hit cog\n"));
	kill(daemon.pid, SIGCONT);
	while (reply_number(socket_ask(other, "STATS"), "slow") < 100)
		continue;
	process_pause(daemon.pid);
	const double before = process_cpu_seconds(daemon.pid);
	sleep_seconds(1.2);
	kill(daemon.pid, SIGCONT);
	for (size_t i = 0; i + 1 < CROWD; i++)
		assert_starts(socket_reply(fds[i]), "ERR overloaded no answer within ");
	assert_string_equal(socket_reply(fds[CROWD - 1]), HIT_COG);
	/* The rest were not given the loop's usual share, which the first 100 had. */
	assert_true(process_cpu_seconds(daemon.pid) - before < CROWD * 0.0002);
	assert_true(reply_number(socket_ask(other, "STATS"), "slow-ms") >=
	            (CROWD - 1) * UINT64_C(1000));
	close(other);
	close_all(fds, CROWD);
	daemon_stop(&daemon);
}

TEST(no_thread_gives_up_its_share_of_the_processor)
{
	const struct daemon daemon = daemon_start(standard_config(""));
	assert_starts(daemon_ask(&daemon, "PUZZLE slow steps=3 limit=5"), "OK 5 ");
	assert_result(shell("cut -d ' ' -f 19 /proc/%d/task/*/stat | sort -u", daemon.pid), 0,
	              format("%d\n", getpriority(PRIO_PROCESS, 0)));
	daemon_stop(&daemon);
}

/* Each diamond turns one pair of letters into new ones, either of them first. */
static const char *diamond_chain(size_t diamonds, char last[17])
{
	struct buffer list = {0};
	uint64_t random = 1;
	buffer_printf(&list, "%s\n", (char *)memcpy(last, "aaaaaaaaaaaaaaaa", 17));
	for (size_t i = 0; i < diamonds; i++) {
		char *pair = last + 2 * (i % 8);
		const char old = pair[0];
		const char new =
			(char)('a' + (old - 'a' + 1 + (int)random_below(&random, 25)) % 26);
		const char *const steps[] = {(char[]){new, old}, (char[]){old, new},
		                             (char[]){new, new}};
		for (size_t step = 0; step < COUNT_OF(steps); step++) {
			memcpy(pair, steps[step], 2);
			buffer_printf(&list, "%s\n", last);
		}
	}
	return keep_string(&list);
}

TEST(a_huge_count_ends_at_the_time_limit)
{
	char last[17];
	scratch_file("chain", diamond_chain(300000, last));
	const struct daemon daemon = daemon_start_with(
		RELEASE_BUILD,
		"distance-cache: 0\nlimits: {work-seconds: 1}\ndictionaries: {a: chain}");
	daemon_await_stats(&daemon, "tables-ready=yes");
	const double before = process_cpu_seconds(daemon.pid);
	assert_starts(daemon_ask(&daemon, format("LADDER aaaaaaaaaaaaaaaa %s limit=0", last)),
	              "ERR timeout ");
	assert_true(process_cpu_seconds(daemon.pid) - before < 1.5);
	daemon_stop(&daemon);
}

int main(void)
{
	const struct CMUnitTest tests[] = {
		CASE(a_burst_is_answered_a_few_at_a_time),
		CASE(an_overloaded_daemon_spends_its_time_on_answers),
		CASE(nothing_is_begun_for_clients_that_have_left),
		CASE(work_ends_when_a_half_closed_client_leaves),
		CASE(quick_requests_do_not_wait_behind_slow_ones_of_their_own_process),
		CASE(threads_come_and_go_with_slow_requests),
		CASE(a_limit_on_threads_is_told_once_and_keeps_nobody_out),
		CASE(small_requests_on_a_large_list_are_not_refused_for_memory),
		CASE(many_connections_of_one_process_cost_no_more_calls_than_few),
		CASE(a_puzzle_gives_up_its_cache_before_its_answer),
		CASE(the_wait_counts_from_a_requests_arrival),
		CASE(no_thread_gives_up_its_share_of_the_processor),
		CASE(a_huge_count_ends_at_the_time_limit),
	};
	return cmocka_run_group_tests(tests, NULL, NULL);
}
