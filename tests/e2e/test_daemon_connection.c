/* These test one connection, with clients that are well behaved and at their worst. */
#include "../harness/harness.h"

#include <poll.h>
#include <signal.h>
#include <sys/resource.h>
#include <sys/socket.h>
#include <unistd.h>

#define ENDLESS "LADDER aaaaaa zzzzzz many limit=1000000\n"

/* Sends until the daemon stops taking any more. */
static void flood(int fd, const char *requests)
{
	size_t sends = 0;
	while (poll(&(struct pollfd){fd, POLLOUT, 0}, 1, 200) > 0) {
		assert_true(send(fd, requests, strlen(requests), MSG_DONTWAIT | MSG_NOSIGNAL) > 0);
		assert_true(++sends < 10000);
	}
}

TEST(pipelined_requests_are_answered_in_order_through_errors)
{
	const struct daemon daemon = daemon_start(standard_config(""));
	const int fd = socket_connect(daemon.socket);
	socket_send(fd, text_of(format(
				"LADDER hit cog\r\n\nJUMP\n%20000s\nLADDER h\xff cog\nLADDER hit",
				"PING")));
	assert_string_equal(socket_reply(fd), HIT_COG);
	assert_starts(socket_reply(fd), "ERR unknown-command ");
	assert_starts(socket_reply(fd), "ERR too-long ");
	assert_starts(socket_reply(fd), "ERR bad-request ");
	socket_send(fd, text_of(" cog\nSTATS\nQUIT\nPING\n"));
	assert_string_equal(socket_reply(fd), HIT_COG);
	assert_contains(socket_reply(fd), " requests=6 errors=3 reloads=0 ");
	assert_string_equal(socket_drain(fd), "OK 0\n");
	daemon_stop(&daemon);
}

TEST(an_endless_line_is_refused_before_it_ends)
{
	const struct daemon daemon = daemon_start(standard_config(""));
	const int fd = socket_connect(daemon.socket);
	socket_send(fd, text_of(repeated("0123456789", 1000000)));
	assert_starts(socket_reply(fd), "ERR too-long ");
	assert_string_equal(socket_ask(fd, "\nLADDER hit cog"), HIT_COG);
	close(fd);
	daemon_stop(&daemon);
}

TEST(half_closed_client_receives_every_reply)
{
	const struct daemon daemon = daemon_start(standard_config(""));
	const int fd = socket_connect(daemon.socket);
	/* The last has no line end, so its long reply begins only after the end of input. */
	const char *request = "LADDER aaaaaa zzzzzz many limit=3000";
	socket_send(fd, text_of(format("%s\nLADDER hit cog\n%s", request, request)));
	shutdown(fd, SHUT_WR);
	sleep_seconds(0.2);
	const struct text all = text_of(socket_drain(fd));
	assert_int_equal(text_count(all, '\n'), 3001 + 3 + 3001);
	assert_contains(all.data, HIT_COG);
	daemon_stop(&daemon);
}

TEST(a_client_that_never_reads_costs_little_and_is_dropped)
{
	const struct daemon daemon = daemon_start_with(
		RELEASE_BUILD, standard_config("distance-cache: 0\nlimits: {stall-seconds: 2}"));
	daemon_ask(&daemon, "LADDER aaaaaa zzzzzz many limit=1");
	const uint64_t before = process_memory(daemon.pid, "RssAnon");
	const int streaming = socket_connect(daemon.socket);
	const int pipelining = socket_connect(daemon.socket);
	flood(streaming, repeated(ENDLESS, 100));
	flood(pipelining, repeated("HELP\n", 1000));
	assert_true(process_memory(daemon.pid, "RssAnon") < before + 1000000);
	assert_idle(&daemon);
	daemon_await_stats(&daemon, " connections=1 ");
	assert_contains(read_file(daemon.log), "not reading, to stay within stall-seconds");
	close(streaming);
	close(pipelining);
	daemon_stop(&daemon);
}

/* Reads too little to make the socket writable, for longer than stall-seconds. Returns false if
 * this process was itself held up for that long, which proves nothing. */
static bool read_slowly(const struct daemon *daemon)
{
	static char chunk[40000];
	const int fd = socket_connect(daemon->socket);
	double longest_gap = 0;
	double last = seconds_now();
	socket_send(fd, text_of(ENDLESS));
	bool is_served = true;
	for (size_t i = 0; i < 20; i++) {
		sleep_seconds(i < 3 ? 0.5 : 0);
		const double start = seconds_now();
		is_served &= recv(fd, chunk, sizeof chunk, MSG_WAITALL) == sizeof chunk;
		longest_gap =
			seconds_now() - last > longest_gap ? seconds_now() - last : longest_gap;
		last = start;
	}
	close(fd);
	assert_true(is_served || longest_gap >= 1);
	return is_served;
}

TEST(slow_readers_and_idle_clients_are_not_dropped)
{
	const struct daemon daemon = daemon_start(standard_config("limits: {stall-seconds: 1}"));
	const int idle = socket_connect(daemon.socket);
	for (size_t tries = 1; !read_slowly(&daemon); tries++)
		assert_true(tries < 20);
	assert_string_equal(socket_ask(idle, "LADDER hit cog"), HIT_COG);
	close(idle);
	daemon_stop(&daemon);
}

TEST(clients_that_vanish_in_mid_reply_leak_nothing)
{
	const struct daemon daemon = daemon_start(standard_config(""));
	for (size_t i = 0; i < 50; i++) {
		const int fd = socket_connect(daemon.socket);
		socket_send(fd, text_of(i % 2 ? ENDLESS : "RELOAD\nLADDER hit"));
		if (i % 2)
			assert_starts(socket_line(fd), "OK 1000000 ");
		close(fd);
	}
	daemon_await_stats(&daemon, " connections=1 ");
	assert_string_equal(daemon_ask(&daemon, "RELOAD"), "OK 0\n");
	daemon_stop(&daemon);
}

TEST(a_batch_costs_one_read_and_one_write)
{
	const struct daemon daemon = daemon_start_with(RELEASE_BUILD, standard_config(""));
	const int fd = socket_connect(daemon.socket);
	char replies[2 * 64 * sizeof HIT_COG];
	daemon_await_stats(&daemon, "tables-ready=yes");
	daemon_await_stats(&daemon, " connections=2 ");
	sleep_seconds(0.1);
	const char *counter = format("sed -n 's/syscr: / reads=/p' /proc/%d/io", daemon.pid);
	const uint64_t before = reply_number(shell("%s", counter).out, "reads");
	socket_send(fd, text_of(repeated("LADDER hit cog\n", 64)));
	assert_int_equal(recv(fd, replies, sizeof replies, 0), 64 * strlen(HIT_COG));
	assert_int_equal(reply_number(shell("%s", counter).out, "reads"), before + 1);
	close(fd);
	daemon_stop(&daemon);
}

TEST(a_client_that_leaves_a_reply_unread_and_no_new_request_is_noticed)
{
	const struct daemon daemon = daemon_start(standard_config(""));
	const char *const last_words[] = {"LADDER hit", "\n\n", "PING\n"};
	for (size_t i = 0; i < COUNT_OF(last_words); i++) {
		const int fd = socket_connect(daemon.socket);
		socket_send(fd, text_of("LADDER hit cog\n"));
		assert_starts(socket_line(fd), "OK 2 ");
		process_pause(daemon.pid);
		socket_send(fd, text_of(last_words[i]));
		close(fd);
		kill(daemon.pid, SIGCONT);
		daemon_await_stats(&daemon, " connections=1 ");
	}
	daemon_stop(&daemon);
}

int main(void)
{
	const struct CMUnitTest tests[] = {
		CASE(pipelined_requests_are_answered_in_order_through_errors),
		CASE(an_endless_line_is_refused_before_it_ends),
		CASE(half_closed_client_receives_every_reply),
		CASE(a_client_that_never_reads_costs_little_and_is_dropped),
		CASE(slow_readers_and_idle_clients_are_not_dropped),
		CASE(clients_that_vanish_in_mid_reply_leak_nothing),
		CASE(a_batch_costs_one_read_and_one_write),
		CASE(a_client_that_leaves_a_reply_unread_and_no_new_request_is_noticed),
	};
	return cmocka_run_group_tests(tests, NULL, NULL);
}
