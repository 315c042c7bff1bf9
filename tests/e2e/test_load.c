/* More work than there is time, memory or threads for. Work is measured in processor time, or by
 * what the daemon does first, so that a busy machine changes nothing. */
#include "../harness/harness.h"

#include <poll.h>
#include <sched.h>
#include <signal.h>
#include <stdlib.h>
#include <sys/resource.h>
#include <sys/socket.h>
#include <unistd.h>

#define SOME_WORK "COMPOSE aaaaaaaaaaaaaaa bbbbbbbbbbbbbbb slow steps=15 limit=1 offset=1000000\n"
#define LARGE_REPLY HEAVY_LADDER " limit=1000000\n"

enum { CROWD = 3000 };

static struct daemon start_optimised(const char *prefix, const char *top)
{
	const struct daemon daemon =
		daemon_start_with(format(RELEASE_BUILD " %s", prefix), standard_config(top));
	daemon_await_stats(&daemon, "tables-ready=yes");
	return daemon;
}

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

static void connect_crowd(const struct daemon *daemon, int *fds)
{
	struct rlimit descriptors;
	assert_int_equal(getrlimit(RLIMIT_NOFILE, &descriptors), 0);
	descriptors.rlim_cur = descriptors.rlim_max;
	if (descriptors.rlim_max < 2 * (rlim_t)CROWD || setrlimit(RLIMIT_NOFILE, &descriptors) != 0)
		skip();
	for (size_t i = 0; i < CROWD; i++)
		socket_ask(fds[i] = socket_connect(daemon->socket), "PING");
}

TEST(nothing_is_begun_for_clients_that_have_left)
{
	static int fds[CROWD];
	const struct daemon daemon = start_optimised("", PATIENT);
	connect_crowd(&daemon, fds);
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
	connect_crowd(&daemon, fds);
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

/* Takes `size` bytes at each interval, until the other client has its reply. */
static void read_steadily(int fd, size_t size, double interval, int other)
{
	static char chunk[1 << 16];
	do
		assert_int_equal(recv(fd, chunk, size, MSG_WAITALL), size);
	while (poll(&(struct pollfd){other, POLLIN, 0}, 1, (int)(interval * 1000)) == 0);
}

TEST(a_steady_reader_is_kept_however_it_reads)
{
	const struct {
		size_t size;
		double interval;
	} paces[] = {{4096, 0.02}, {512, 0.05}, {65536, 0.7}};
	const struct daemon daemon =
		start_optimised("", "distance-cache: 0\nlimits: {reply-memory: 4M}");
	for (size_t i = 0; i < COUNT_OF(paces); i++) {
		const int reader = socket_connect(daemon.socket);
		const int other = socket_connect_as_other_process(daemon.socket);
		socket_send(reader, text_of(LARGE_REPLY));
		assert_starts(socket_line(reader), "OK 1000000 ");
		socket_send(other, text_of(LARGE_REPLY));
		read_steadily(reader, paces[i].size, paces[i].interval, other);
		assert_starts(socket_line(other), "ERR overloaded other replies fill ");
		assert_contains(socket_ask(other, "STATS"), " dropped=0 ");
		close(reader);
		close(other);
		daemon_await_stats(&daemon, " reply-bytes=0 ");
	}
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

/* Reads 5 KiB a second. */
static void read_slowly(const int *fds, size_t count, double seconds)
{
	char chunk[512];
	for (const double end = seconds_now() + seconds; seconds_now() < end; sleep_seconds(0.1))
		for (size_t i = 0; i < count; i++)
			assert_int_equal(recv(fds[i], chunk, sizeof chunk, MSG_WAITALL),
			                 sizeof chunk);
}

TEST(a_slow_reader_of_small_replies_is_kept)
{
	const struct daemon daemons[] = {
		start_optimised("", "limits: {stall-seconds: 3}"),
		start_optimised("", "limits: {reply-memory: 1M}"),
	};
	const char *const requests[] = {"WORDS slow\n", "EDGES slow\n", repeated("HELP\n", 1000)};
	int fds[COUNT_OF(daemons) * COUNT_OF(requests)];
	for (size_t i = 0; i < COUNT_OF(fds); i++)
		socket_send(fds[i] = socket_connect(daemons[i % 2].socket),
		            text_of(requests[i / 2]));
	read_slowly(fds, COUNT_OF(fds), 0.3);
	/* The replies now keep a replaced dictionary, which is more than all of reply-memory. */
	assert_result(shell("echo zz >>%s", scratch_path("slow.txt")), 0, "");
	assert_string_equal(daemon_ask(&daemons[1], "RELOAD"), "OK 0\n");
	assert_true(reply_number(daemon_ask(&daemons[1], "STATS"), "reply-bytes") > 1 << 20);
	read_slowly(fds, COUNT_OF(fds), 6.5);
	for (size_t i = 0; i < COUNT_OF(daemons); i++)
		assert_contains(daemon_ask(&daemons[i], "STATS"), " dropped=0 ");
	close_all(fds, COUNT_OF(fds));
	for (size_t i = 0; i < COUNT_OF(daemons); i++)
		daemon_stop(&daemons[i]);
}

int main(void)
{
	const struct CMUnitTest tests[] = {
		CASE(a_burst_is_answered_a_few_at_a_time),
		CASE(an_overloaded_daemon_spends_its_time_on_answers),
		CASE(nothing_is_begun_for_clients_that_have_left),
		CASE(work_ends_when_a_half_closed_client_leaves),
		CASE(quick_requests_do_not_wait_behind_slow_ones_of_their_own_process),
		CASE(a_steady_reader_is_kept_however_it_reads),
		CASE(threads_come_and_go_with_slow_requests),
		CASE(a_limit_on_threads_is_told_once_and_keeps_nobody_out),
		CASE(small_requests_on_a_large_list_are_not_refused_for_memory),
		CASE(many_connections_of_one_process_cost_no_more_calls_than_few),
		CASE(a_puzzle_gives_up_its_cache_before_its_answer),
		CASE(a_slow_reader_of_small_replies_is_kept),
	};
	return cmocka_run_group_tests(tests, NULL, NULL);
}
