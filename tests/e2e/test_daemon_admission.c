/* These test who is let in, and who gives way, when connections or descriptors run out. */
#include "../harness/harness.h"

#include <signal.h>
#include <sys/resource.h>
#include <sys/socket.h>
#include <unistd.h>

TEST(past_the_connection_limit_administrators_have_eight_more)
{
	const struct daemon daemon =
		daemon_start_with("", standard_config("limits: {connections: 2}"));
	int held[2 + 8];
	for (size_t i = 0; i < COUNT_OF(held); i++) {
		held[i] = socket_connect(daemon.socket);
		assert_starts(socket_ask(held[i], "PING"), "OK ");
	}
	assert_starts(socket_drain(socket_connect(daemon.socket)), "ERR busy ");
	assert_string_equal(socket_ask(held[0], "QUIT"), "OK 0\n");
	assert_string_equal(socket_drain(held[0]), "");
	assert_string_equal(daemon_ask(&daemon, "LADDER hit cog"), HIT_COG);
	for (size_t i = 1; i < COUNT_OF(held); i++)
		close(held[i]);
	daemon_stop(&daemon);
}

TEST(running_out_of_descriptors_neither_spins_nor_floods_the_log)
{
	const struct daemon daemon = daemon_start(standard_config("distance-cache: 0"));
	int fds[40];
	daemon_ask(&daemon, "PING");
	assert_int_equal(prlimit(daemon.pid, RLIMIT_NOFILE, &(struct rlimit){32, 32}, NULL), 0);
	for (size_t i = 0; i < COUNT_OF(fds); i++)
		fds[i] = socket_connect(daemon.socket);
	assert_string_equal(socket_ask(fds[0], "LADDER hit cog"), HIT_COG);
	assert_idle(&daemon);
	assert_result(shell("grep -c 'cannot accept' %s", daemon.log), 0, "1\n");
	for (size_t i = 0; i + 1 < COUNT_OF(fds); i++)
		close(fds[i]);
	assert_string_equal(socket_ask(fds[COUNT_OF(fds) - 1], "LADDER hit cog"), HIT_COG);
	close(fds[COUNT_OF(fds) - 1]);
	daemon_stop(&daemon);
}

TEST(the_soft_descriptor_limit_is_raised)
{
	const struct daemon daemon =
		daemon_start_with("prlimit --nofile=32:512", standard_config(""));
	struct rlimit limit;
	daemon_ask(&daemon, "PING");
	assert_int_equal(prlimit(daemon.pid, RLIMIT_NOFILE, NULL, &limit), 0);
	assert_int_equal(limit.rlim_cur, 512);
	daemon_stop(&daemon);
}

TEST(ladderctl_tells_that_it_was_turned_away)
{
	const struct daemon daemon =
		daemon_start(standard_config("limits: {connections: 1, work-seconds: 600}"));
	int held[1 + 8];
	for (size_t i = 0; i < COUNT_OF(held); i++) {
		socket_send(held[i] = socket_connect_as_other_process(daemon.socket),
		            text_of("PING\n" ENDLESS_WORK));
		assert_starts(socket_reply(held[i]), "OK ");
	}
	const struct result refused = shell("ladderctl -s %s hit cog", daemon.socket);
	assert_result(refused, 2, "");
	assert_contains(refused.err, "busy");
	close_all(held, COUNT_OF(held));
	daemon_stop(&daemon);
}

TEST(connections_are_lowered_to_fit_the_descriptors)
{
	const struct daemon daemon =
		daemon_start_with("prlimit --nofile=64:64", standard_config(""));
	int fds[100];
	assert_starts(daemon_ask(&daemon, "PING"), "OK 0");
	for (size_t i = 0; i < COUNT_OF(fds); i++)
		fds[i] = connect_as_stranger(daemon.socket);
	assert_starts(socket_reply(fds[COUNT_OF(fds) - 1]), "ERR busy ");
	scratch_file("example.txt", EXAMPLE_WORDS "hog\n");
	assert_string_equal(daemon_ask(&daemon, "RELOAD"), "OK 0\n");
	assert_contains(read_file(daemon.log),
	                "connections is lowered to 35, to fit the limit of 64");
	for (size_t i = 0; i < COUNT_OF(fds); i++)
		close(fds[i]);
	daemon_stop(&daemon);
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

int main(void)
{
	const struct CMUnitTest tests[] = {
		CASE(past_the_connection_limit_administrators_have_eight_more),
		CASE(running_out_of_descriptors_neither_spins_nor_floods_the_log),
		CASE(the_soft_descriptor_limit_is_raised),
		CASE(ladderctl_tells_that_it_was_turned_away),
		CASE(connections_are_lowered_to_fit_the_descriptors),
		CASE(a_newcomer_displaces_a_user_who_holds_every_connection),
		CASE(a_user_who_is_one_connection_ahead_loses_only_an_idle_one),
	};
	return cmocka_run_group_tests(tests, NULL, NULL);
}
