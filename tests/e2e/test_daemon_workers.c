/* These test requests that are too slow for the loop, under ThreadSanitizer too. */
#include "../harness/harness.h"

#include "ladder/base/process.h"

#include <signal.h>
#include <sys/socket.h>
#include <unistd.h>

#define TOO_LARGE                                                                                  \
	"ERR overloaded the answer needs more than all of limits.reply-memory; ask for less\n"

TEST(slow_replies_keep_their_order_for_a_half_closed_client)
{
	const struct daemon daemon = daemon_start(standard_config(""));
	const int fd = socket_connect(daemon.socket);
	socket_send(fd, text_of("LADDER hit cog\n" HEAVY_COUNT "\nLADDER hit cog\n" HEAVY_COUNT));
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
	const struct daemon daemon = daemon_start(standard_config(PATIENT));
	int fds[18];
	for (size_t i = 0; i < COUNT_OF(fds); i++) {
		fds[i] = socket_connect(daemon.socket);
		socket_send(fds[i], text_of("LADDER hit cog\nINFO slow\n"));
		assert_string_equal(socket_reply(fds[i]), HIT_COG);
	}
	daemon_await_stats(&daemon, " working=18 ");
	const int other = socket_connect_as_other_process(daemon.socket);
	assert_string_equal(socket_ask(other, HEAVY_COUNT), HEAVY_ANSWER);
	close(other);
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

TEST(one_process_cannot_keep_another_out)
{
	const struct daemon daemon = daemon_start(standard_config(PATIENT));
	const size_t started = MIN(2 * process_cores(), 80);
	int fds[80];
	for (size_t i = 0; i < COUNT_OF(fds); i++)
		socket_send(fds[i] = socket_connect(daemon.socket), text_of(ENDLESS_WORK));
	daemon_await_stats(&daemon, " working=80 ");
	const int other = socket_connect_as_other_process(daemon.socket);
	assert_string_equal(socket_ask(other, HEAVY_COUNT), HEAVY_ANSWER);
	assert_starts(socket_ask(other, "PUZZLE slow steps=3 limit=5"), "OK 5 ");

	const char *stats = socket_ask(other, "STATS");
	assert_int_equal(reply_number(stats, "working"), 80);
	assert_int_equal(reply_number(stats, "waiting"), 80 - started);
	close(other);
	close_all(fds, COUNT_OF(fds));
	daemon_stop(&daemon);
}

TEST(one_user_cannot_keep_another_out)
{
	const struct daemon daemon = daemon_start(standard_config(PATIENT));
	const int stranger = connect_as_stranger(daemon.socket);
	int fds[48];
	for (size_t i = 0; i < COUNT_OF(fds); i++)
		socket_send(fds[i] = socket_connect_as_other_process(daemon.socket),
		            text_of(ENDLESS_WORK));
	daemon_await_stats(&daemon, " working=48 ");
	assert_string_equal(socket_ask(stranger, HEAVY_COUNT), HEAVY_ANSWER);
	close(stranger);
	close_all(fds, COUNT_OF(fds));
	daemon_stop(&daemon);
}

TEST(every_request_is_answered_within_wait_seconds)
{
	const struct daemon daemon =
		daemon_start(standard_config("limits: {work-seconds: 600, wait-seconds: 0.3}"));
	int fds[40];
	for (size_t i = 0; i < COUNT_OF(fds); i++)
		socket_send(fds[i] = socket_connect(daemon.socket),
		            text_of(ENDLESS_WORK "LADDER hit cog\n"));
	for (size_t i = 0; i < COUNT_OF(fds); i++) {
		assert_starts(socket_reply(fds[i]), "ERR overloaded ");
		assert_string_equal(socket_reply(fds[i]), HIT_COG);
	}
	assert_contains(daemon_ask(&daemon, "STATS"), " overloaded=40 ");
	close_all(fds, COUNT_OF(fds));
	daemon_stop(&daemon);
}

TEST(figures_that_many_ask_for_are_computed_once)
{
	const struct daemon daemon = daemon_start(standard_config(
		"distance-cache: 0\nlimits: {work-seconds: 0.5, wait-seconds: 600}"));
	int fds[16];
	for (size_t i = 0; i < COUNT_OF(fds); i++)
		socket_ask(fds[i] = socket_connect(daemon.socket), "PING");
	const double before = process_cpu_seconds(daemon.pid);
	process_pause(daemon.pid);
	for (size_t i = 0; i < COUNT_OF(fds); i++)
		socket_send(fds[i], text_of("INFO slow\n"));
	kill(daemon.pid, SIGCONT);
	for (size_t i = 0; i < COUNT_OF(fds); i++)
		assert_starts(socket_reply(fds[i]), "ERR timeout ");
	assert_true(process_cpu_seconds(daemon.pid) - before < 6 * 0.5);
	close_all(fds, COUNT_OF(fds));
	daemon_stop(&daemon);
}

/* Each reply holds over 2 MB of DAG. */
TEST(clients_that_do_not_read_make_way_for_those_that_do)
{
	enum { LIMIT = 12 << 20 };
	const struct daemon daemon =
		daemon_start(standard_config("distance-cache: 0\nlimits: {reply-memory: 12M}"));
	int fds[10];
	for (size_t i = 0; i < COUNT_OF(fds); i++) {
		socket_send(fds[i] = socket_connect(daemon.socket),
		            text_of(HEAVY_LADDER " limit=5000\n"));
		assert_string_equal(socket_line(fds[i]), "OK 5000" HEAVY_KEYS);
		assert_in_range(reply_number(daemon_ask(&daemon, "STATS"), "reply-bytes"), 2 << 20,
		                LIMIT + (512 << 10));
	}
	assert_true(reply_number(daemon_ask(&daemon, "STATS"), "dropped") >= 4);
	assert_contains(read_file(daemon.log), "to stay within reply-memory");
	close_all(fds, COUNT_OF(fds));
	daemon_await_stats(&daemon, " reply-bytes=0 ");
	daemon_stop(&daemon);
}

TEST(what_cannot_fit_is_refused_and_small_requests_go_through)
{
	const struct daemon daemon =
		daemon_start(standard_config("limits: {reply-memory: 1K, work-seconds: 600}"));
	const int fd = socket_connect(daemon.socket);
	assert_string_equal(socket_ask(fd, HEAVY_LADDER " limit=5000"), TOO_LARGE);
	assert_string_equal(socket_ask(fd, "PUZZLE slow steps=1 limit=1000000"), TOO_LARGE);
	assert_string_equal(socket_ask(fd, HEAVY_COUNT), HEAVY_ANSWER);
	assert_starts(socket_ask(fd, "DISTANCES aaaaaaaaaaaaaaa slow offset=20000 limit=9"),
	              "OK 9 count=32768\n");
	assert_string_equal(socket_ask(fd, "LADDER hit cog"), HIT_COG);
	assert_string_equal(socket_ask(fd, "RELOAD"), "OK 0\n");
	close(fd);
	daemon_stop(&daemon);
}

TEST(a_reply_holds_its_own_dictionary_alone_and_within_the_limit)
{
	const struct daemon daemon = daemon_start(standard_config("limits: {reply-memory: 1M}"));
	const int on_many = socket_connect(daemon.socket);
	const int on_slow = socket_connect(daemon.socket);
	socket_send(on_many, text_of("LADDER aaaaaa zzzzzz many limit=1000000\n"));
	assert_starts(socket_line(on_many), "OK 1000000 ");
	/* The small reply must be the first that is not being read. */
	sleep_seconds(0.1);
	socket_send(on_slow, text_of("EDGES slow\n"));
	assert_starts(socket_line(on_slow), "OK ");
	assert_result(shell("cd %s; echo zz | tee -a many.txt >>slow.txt", scratch_path("")), 0,
	              "");
	assert_string_equal(daemon_ask(&daemon, "RELOAD"), "OK 0\n");
	daemon_await_stats(&daemon, " dropped=1 ");
	assert_contains(read_file(daemon.log), "to stay within reply-memory");
	assert_in_range(reply_number(daemon_ask(&daemon, "STATS"), "reply-bytes"), 1, 1 << 20);
	for (size_t i = 0; i < 5000; i++)
		assert_starts(socket_line(on_many), "aaaaaa ");
	close(on_many);
	close(on_slow);
	daemon_stop(&daemon);
}

TEST(nobody_is_dropped_for_a_request_that_can_never_fit)
{
	const struct daemon daemon =
		daemon_start(standard_config("limits: {reply-memory: 1M, work-seconds: 600}"));
	int pagers[3];
	for (size_t i = 0; i < COUNT_OF(pagers); i++)
		socket_send(pagers[i] = socket_connect(daemon.socket), text_of("WORDS slow\n"));
	sleep_seconds(2.6); /* Then they count as not reading. */
	assert_string_equal(daemon_ask(&daemon, "PUZZLE slow steps=1 limit=1000000"), TOO_LARGE);
	for (size_t i = 0; i < COUNT_OF(pagers); i++)
		assert_starts(socket_reply(pagers[i]), "OK 32768");
	assert_contains(daemon_ask(&daemon, "STATS"), " dropped=0 ");
	close_all(pagers, COUNT_OF(pagers));
	daemon_stop(&daemon);
}

TEST(large_requests_that_do_not_fit_together_are_all_answered)
{
	const char *request = "COMPOSE aaaaaaaaaaaaaaa bbbbbbbbbbbbbbb slow steps=21 limit=1\n";
	const char *limits = "limits: {work-seconds: 60, wait-seconds: 600, reply-memory:";
	const struct daemon daemon = daemon_start(standard_config(format("%s 8M}", limits)));
	assert_string_equal(daemon_ask(&daemon, request), TOO_LARGE);
	/* One needs over 8M, so four at once need over 32M. */
	daemon_rewrite_config(&daemon, standard_config(format("%s 32M}", limits)));
	assert_string_equal(daemon_ask(&daemon, "RELOAD"), "OK 0\n");
	int fds[6];
	for (size_t i = 0; i < COUNT_OF(fds); i++)
		fds[i] = socket_connect_as_other_process(daemon.socket);
	for (size_t i = 0; i < COUNT_OF(fds); i++)
		socket_send(fds[i], text_of(request));
	for (size_t i = 0; i < COUNT_OF(fds); i++)
		assert_starts(socket_reply(fds[i]), "OK 1 steps=21 ");
	close_all(fds, COUNT_OF(fds));
	daemon_stop(&daemon);
}

int main(void)
{
	const struct CMUnitTest tests[] = {
		CASE(slow_replies_keep_their_order_for_a_half_closed_client),
		CASE(work_ends_at_its_time_limit),
		CASE(slow_work_holds_up_nobody_and_stops_when_its_clients_leave),
		CASE(answers_are_the_same_while_tables_and_figures_appear),
		CASE(one_process_cannot_keep_another_out),
		CASE(one_user_cannot_keep_another_out),
		CASE(every_request_is_answered_within_wait_seconds),
		CASE(figures_that_many_ask_for_are_computed_once),
		CASE(clients_that_do_not_read_make_way_for_those_that_do),
		CASE(what_cannot_fit_is_refused_and_small_requests_go_through),
		CASE(a_reply_holds_its_own_dictionary_alone_and_within_the_limit),
		CASE(nobody_is_dropped_for_a_request_that_can_never_fit),
		CASE(large_requests_that_do_not_fit_together_are_all_answered),
	};
	return cmocka_run_group_tests(tests, NULL, NULL);
}
