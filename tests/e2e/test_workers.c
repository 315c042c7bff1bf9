/* Requests too slow for the loop. These run under ThreadSanitizer too. */
#include "../harness/harness.h"

#include <sys/socket.h>
#include <unistd.h>

/* 15! ladders, through every word of the dictionary. */
#define HEAVY_LADDER "LADDER aaaaaaaaaaaaaaa bbbbbbbbbbbbbbb slow limit=0"
#define HEAVY_ANSWER "OK 0 steps=15 count=1307674368000\n"

TEST(slow_replies_keep_their_order_for_a_half_closed_client)
{
	const struct daemon daemon = daemon_start(standard_config(""));
	const int fd = socket_connect(daemon.socket);
	socket_send(fd, text_of("LADDER hit cog\n" HEAVY_LADDER "\nLADDER hit cog\n" HEAVY_LADDER));
	shutdown(fd, SHUT_WR);
	assert_string_equal(socket_drain(fd), HIT_COG HEAVY_ANSWER HIT_COG HEAVY_ANSWER);
	daemon_stop(&daemon);
}

TEST(work_ends_at_its_time_limit)
{
	const struct daemon daemon = daemon_start(standard_config("limits: {work-seconds: 0.2}"));
	const int fd = socket_connect(daemon.socket);
	socket_send(fd, text_of("INFO slow\nLADDER hit cog\n"));
	shutdown(fd, SHUT_WR);
	assert_starts(socket_reply(fd), "ERR timeout ");
	assert_string_equal(socket_drain(fd), HIT_COG);
	daemon_stop(&daemon);
}

TEST(slow_work_holds_up_nobody_and_stops_when_its_clients_leave)
{
	const struct daemon daemon =
		daemon_start(standard_config("distance-cache: 0\nlimits: {work-seconds: 600}"));
	int fds[18]; /* more than there are threads for them */
	for (size_t i = 0; i < COUNT_OF(fds); i++) {
		fds[i] = socket_connect(daemon.socket);
		socket_send(fds[i], text_of("LADDER hit cog\nINFO slow\n"));
		assert_string_equal(socket_reply(fds[i]), HIT_COG);
	}
	daemon_await_stats(&daemon, " working=18 ");
	assert_string_equal(daemon_ask(&daemon, HEAVY_LADDER), HEAVY_ANSWER);
	assert_string_equal(daemon_ask(&daemon, "RELOAD"), "OK 0\n");
	assert_contains(daemon_ask(&daemon, "STATS"), " working=18 ");

	for (size_t i = 0; i < COUNT_OF(fds); i++)
		close(fds[i]);
	daemon_await_stats(&daemon, " working=0 ");
	double used = 1;
	for (size_t tries = 0; tries < 15 && used > 0.01; tries++) {
		const double before = process_cpu_seconds(daemon.pid);
		sleep_seconds(0.2);
		used = process_cpu_seconds(daemon.pid) - before;
	}
	assert_true(used <= 0.01);
	daemon_stop(&daemon);
}

TEST(answers_are_the_same_while_tables_and_figures_appear)
{
	const char *config = format("dictionaries: {knuth: %s}", knuth_path());
	const struct daemon daemon = daemon_start(format("distance-cache: 0\n%s", config));
	const char *first = daemon_ask(&daemon, "LADDER chaos order");
	assert_int_equal(reply_number(daemon_ask(&daemon, "STATS"), "table-bytes"), 0);

	daemon_rewrite_config(&daemon, config);
	assert_string_equal(daemon_ask(&daemon, "RELOAD"), "OK 0\n");
	const int fds[] = {socket_connect(daemon.socket), socket_connect(daemon.socket)};
	socket_send(fds[0], text_of("INFO\n"));
	socket_send(fds[1], text_of("INFO\n"));
	for (bool ready = false; !ready;) {
		ready = strstr(daemon_ask(&daemon, "STATS"), "tables-ready=yes");
		assert_string_equal(daemon_ask(&daemon, "LADDER chaos order"), first);
	}
	assert_true(reply_number(daemon_ask(&daemon, "STATS"), "table-bytes") > 5000000);
	const char *info = socket_reply(fds[0]);
	assert_contains(info, " diameter=29 ");
	assert_string_equal(socket_reply(fds[1]), info);
	close(fds[0]);
	close(fds[1]);
	daemon_stop(&daemon);
}

int main(void)
{
	const struct CMUnitTest tests[] = {
		CASE(slow_replies_keep_their_order_for_a_half_closed_client),
		CASE(work_ends_at_its_time_limit),
		CASE(slow_work_holds_up_nobody_and_stops_when_its_clients_leave),
		CASE(answers_are_the_same_while_tables_and_figures_appear),
	};
	return cmocka_run_group_tests(tests, NULL, NULL);
}
