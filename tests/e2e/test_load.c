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

TEST(a_crowd_of_endless_requests_is_refused_without_trying_each_in_full)
{
	static int fds[CROWD];
	const struct daemon daemon =
		start_optimised("", "distance-cache: 0\nlimits: {wait-seconds: 1}");
	const char *loop_time = format("cut -d ' ' -f 1 /proc/%d/schedstat", daemon.pid);
	connect_crowd(&daemon, fds);
	double before = strtod(shell("%s", loop_time).out, NULL);
	send_at_once(&daemon, fds, 10, ENDLESS_WORK);
	for (size_t i = 0; i < 10; i++)
		assert_starts(socket_reply(fds[i]), "ERR overloaded ");
	const double full_try = (strtod(shell("%s", loop_time).out, NULL) - before) / 10;
	before += 10 * full_try;
	send_at_once(&daemon, fds, CROWD, ENDLESS_WORK);
	for (size_t i = 0; i < CROWD; i++)
		assert_starts(socket_reply(fds[i]), "ERR overloaded ");
	assert_true(strtod(shell("%s", loop_time).out, NULL) - before < CROWD * full_try / 2);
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

TEST(a_limit_on_threads_is_told_once_and_keeps_nobody_out)
{
	if (geteuid() != 0)
		skip();
	const char *copy = scratch_path("open/ladderd");
	assert_result(
		shell("install -d -m 777 %s && cp build/ladderd %s", scratch_path("open"), copy), 0,
		"");
	const char *config = scratch_file("c.yaml", standard_config(PATIENT));
	const unsigned limits[] = {5, 7, 9};
	for (size_t round = 0; round < COUNT_OF(limits); round++) {
		struct daemon daemon = {.socket = scratch_path("open/s"),
		                        .log = scratch_path("log")};
		daemon.pid = process_start(format(
			"exec setpriv --reuid %d --regid 60000 --clear-groups prlimit --nproc=%u "
			"%s -c %s -s %s 2>%s",
			100000 + getpid(), limits[round], copy, config, daemon.socket, daemon.log));
		int fds[20];
		for (size_t i = 0; i < COUNT_OF(fds); i++)
			socket_send(fds[i] = socket_connect(daemon.socket), text_of(ENDLESS_WORK));
		daemon_await_stats(&daemon, " working=20 ");
		const int other = socket_connect_as_other_process(daemon.socket);
		assert_string_equal(socket_ask(other, HEAVY_COUNT), HEAVY_ANSWER);
		assert_int_equal(reply_number(socket_ask(other, "STATS"), "waiting"), 19);
		assert_result(shell("grep -c 'threads for slow requests' %s", daemon.log), 0,
		              "1\n");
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

int main(void)
{
	const struct CMUnitTest tests[] = {
		CASE(a_burst_is_answered_a_few_at_a_time),
		CASE(an_overloaded_daemon_spends_its_time_on_answers),
		CASE(nothing_is_begun_for_clients_that_have_left),
		CASE(work_ends_when_a_half_closed_client_leaves),
		CASE(a_crowd_of_endless_requests_is_refused_without_trying_each_in_full),
		CASE(a_steady_reader_is_kept_however_it_reads),
		CASE(a_limit_on_threads_is_told_once_and_keeps_nobody_out),
		CASE(small_requests_on_a_large_list_are_not_refused_for_memory),
		CASE(many_connections_of_one_process_cost_no_more_calls_than_few),
	};
	return cmocka_run_group_tests(tests, NULL, NULL);
}
