/* Nothing outside may hang the daemon, ladderctl or the library. */
#include "../harness/harness.h"
#include "ladder/client.h"

#include <errno.h>
#include <fcntl.h>
#include <signal.h>
#include <stdio.h>
#include <sys/socket.h>
#include <sys/stat.h>
#include <sys/time.h>
#include <unistd.h>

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

TEST(a_list_that_never_ends_fails_its_reload_and_no_later_one)
{
	const char *good = "limits: {stall-seconds: 0.2}\ndictionaries: {a: example.txt}";
	const char *fifo = scratch_path("fifo");
	scratch_file("example.txt", EXAMPLE_WORDS);
	assert_int_equal(mkfifo(fifo, 0600), 0);
	const struct daemon daemon = daemon_start(good);
	daemon_rewrite_config(&daemon, "limits: {stall-seconds: 0.2}\ndictionaries: {a: fifo}");
	assert_starts(daemon_ask(&daemon, "RELOAD"),
	              format("ERR reload-failed %s: this pipe did not come to its end", fifo));
	const int held =
		open(fifo, O_RDWR | O_CLOEXEC); /* or the writer could die between reloads */
	process_start(format("while echo hot; do sleep 0.02; done >%s", fifo));
	assert_contains(daemon_ask(&daemon, "RELOAD"), "did not come to its end");
	assert_int_equal(rename(fifo, daemon.config), 0);
	assert_contains(daemon_ask(&daemon, "RELOAD"), "did not come to its end");
	close(held);
	daemon_rewrite_config(&daemon, good);
	assert_string_equal(daemon_ask(&daemon, "RELOAD"), "OK 0\n");
	assert_contains(read_file(daemon.log), "reload failed");
	daemon_stop(&daemon);
}

TEST(a_log_that_nobody_reads_loses_lines_and_nothing_else)
{
	static char lines[1 << 17];
	const char *fifo = scratch_path("fifo");
	assert_int_equal(mkfifo(fifo, 0600), 0);
	const int log = open(fifo, O_RDWR | O_CLOEXEC);
	const struct daemon daemon = daemon_start_with(
		format("sh -c 'exec \"$@\" -v 2>%s' sh", fifo), standard_config(""));
	daemon_ask(&daemon, "PING");
	assert_result(
		shell("yes 'hit cog' | head -n 9000 | ladderctl -s %s --timeout 60 --batch | wc -l",
	              daemon.socket),
		0, "9000\n");
	assert_true(reply_number(daemon_ask(&daemon, "STATS"), "log-dropped") > 5000);
	assert_true(read(log, lines, sizeof lines) > 0);
	daemon_ask(&daemon, "PING");
	lines[read(log, lines, sizeof lines - 1)] = '\0';
	assert_contains(lines, " lines were dropped while nobody read the log\n");
	assert_result(shell("yes 'hit cog' | head -n 9000 | ladderctl -s %s --batch | wc -l",
	                    daemon.socket),
	              0, "9000\n");
	daemon_stop(&daemon);
	close(log);
}

TEST(a_newcomer_displaces_a_user_who_holds_every_connection)
{
	const struct daemon daemon = daemon_start_with(
		"", standard_config("limits: {connections: 4, work-seconds: 600}"));
	int held[4];
	int newcomers[2];
	for (size_t i = 0; i < COUNT_OF(held); i++) {
		socket_ask(held[i] = socket_connect(daemon.socket), "PING");
		if (i != 2)
			socket_send(held[i], text_of("PING\n" ENDLESS_WORK));
		if (i != 2)
			socket_reply(held[i]);
	}
	/* The idle one goes first, and then a busy one. */
	assert_string_equal(
		socket_ask(newcomers[0] = connect_as_stranger(daemon.socket), "LADDER hit cog"),
		HIT_COG);
	assert_string_equal(socket_drain(held[2]), "");
	assert_contains(socket_ask(newcomers[1] = connect_as_stranger(daemon.socket), "STATS"),
	                " working=2 ");
	assert_starts(socket_drain(connect_as_stranger(daemon.socket)), "ERR busy ");
	const int rest[] = {held[0], held[1], held[3], newcomers[0], newcomers[1]};
	for (size_t i = 0; i < COUNT_OF(rest); i++)
		close(rest[i]);
	daemon_stop(&daemon);
}

/* Otherwise two users would end each other's work in turn. */
TEST(a_user_who_is_one_connection_ahead_loses_only_an_idle_one)
{
	const struct daemon daemon = daemon_start_with(
		"", standard_config("limits: {connections: 1, work-seconds: 600}"));
	const int idle = socket_connect(daemon.socket);
	socket_ask(idle, "PING");
	const int first = connect_as_stranger(daemon.socket);
	assert_string_equal(socket_ask(first, "LADDER hit cog"), HIT_COG);
	assert_string_equal(socket_drain(idle), "");
	shutdown(first, SHUT_WR);
	assert_string_equal(socket_drain(first), "");

	const int busy = socket_connect(daemon.socket);
	socket_send(busy, text_of("PING\n" ENDLESS_WORK));
	socket_reply(busy);
	assert_starts(socket_drain(connect_as_stranger(daemon.socket)), "ERR busy ");
	close(busy);
	daemon_stop(&daemon);
}

/* The daemon's count of requests shows who came when. */
TEST(many_connections_of_one_process_share_one_turn)
{
	const struct daemon daemon = daemon_start(standard_config("distance-cache: 0"));
	const int other = socket_connect_as_other_process(daemon.socket);
	int fds[25];
	for (size_t i = 0; i < COUNT_OF(fds); i++)
		socket_ask(fds[i] = socket_connect(daemon.socket), "PING");
	const uint64_t before = reply_number(socket_ask(other, "STATS"), "requests");
	socket_ask(fds[0], "PING");
	process_pause(daemon.pid);
	for (size_t i = 0; i < COUNT_OF(fds); i++)
		socket_send(fds[i], text_of(HEAVY_LADDER " limit=0\n"));
	socket_send(other, text_of("STATS\n"));
	kill(daemon.pid, SIGCONT);
	assert_true(reply_number(socket_reply(other), "requests") < before + 6);
	for (size_t i = 0; i < COUNT_OF(fds); i++) {
		assert_starts(socket_reply(fds[i]), "OK 0" HEAVY_KEYS);
		close(fds[i]);
	}
	close(other);
	daemon_stop(&daemon);
}

static void on_alarm(int number)
{
	static volatile sig_atomic_t alarms;
	if (++alarms == 3000)
		_exit(number);
}

TEST(the_librarys_timeout_outlasts_signals)
{
	const char *path = scratch_path("mute");
	const int listening = socket_listen(path);
	const pid_t child = process_fork();
	if (child == 0) {
		struct ladder_reply reply;
		sigaction(SIGALRM, &(struct sigaction){.sa_handler = on_alarm}, NULL);
		setitimer(ITIMER_REAL, &(struct itimerval){{0, 10000}, {0, 10000}}, NULL);
		struct ladder_client *client = ladder_connect(path, 200);
		if (!client || ladder_send(client, "PING", NULL, NULL) != 0 ||
		    ladder_receive(client, &reply) == 0 || errno != ETIMEDOUT)
			_exit(1);
		while (ladder_connect(path, 200)) /* until the backlog is full */
			continue;
		_exit(errno != ETIMEDOUT);
	}
	assert_int_equal(process_wait(child), 0);
	close(listening);
}

TEST(closed_standard_descriptors_never_become_the_socket)
{
	const struct daemon daemon = daemon_start(standard_config(""));
	assert_result(shell("yes 'hit cog' | head -n 9 | timeout 60 ladderctl -s %s --batch >&-",
	                    daemon.socket),
	              2, "");
	assert_result(shell("timeout 60 ladderctl -s %s --batch <&-", daemon.socket), 2, "");
	assert_result(shell("timeout 60 ladderctl -f etc/example.txt --batch <&-"), 2, "");
	assert_contains(daemon_ask(&daemon, "STATS"), " errors=0 ");
	daemon_stop(&daemon);
}

TEST(a_line_without_end_meets_a_limit)
{
	const struct result batch =
		shell("(head -c 200M /dev/zero | tr '\\0' a; echo; echo hot dot) | prlimit "
	              "--data=30000000 build/ladderctl -f etc/example.txt --batch | cut -f 3-");
	assert_result(batch, 0, "error\ttoo-long\ta line has at most 8192 bytes\n1\t1\thot dot\n");

	const int listening = socket_listen(scratch_path("mock"));
	if (process_fork() == 0) {
		const int fd = accept(listening, NULL, NULL);
		const struct text piece = text_of(repeated("a", 1 << 20));
		for (size_t i = 0; i < 200 && send(fd, piece.data, piece.size, MSG_NOSIGNAL) > 0;
		     i++)
			continue;
		_exit(0);
	}
	close(listening);
	const struct result result = shell("ladderctl -s %s hit cog", scratch_path("mock"));
	assert_result(result, 3, "");
	assert_contains(result.err, "over the limit of 32 MiB");
}

int main(void)
{
	const struct CMUnitTest tests[] = {
		CASE(a_huge_count_ends_at_the_time_limit),
		CASE(a_list_that_never_ends_fails_its_reload_and_no_later_one),
		CASE(a_log_that_nobody_reads_loses_lines_and_nothing_else),
		CASE(a_newcomer_displaces_a_user_who_holds_every_connection),
		CASE(a_user_who_is_one_connection_ahead_loses_only_an_idle_one),
		CASE(many_connections_of_one_process_share_one_turn),
		CASE(the_librarys_timeout_outlasts_signals),
		CASE(closed_standard_descriptors_never_become_the_socket),
		CASE(a_line_without_end_meets_a_limit),
	};
	return cmocka_run_group_tests(tests, NULL, NULL);
}
