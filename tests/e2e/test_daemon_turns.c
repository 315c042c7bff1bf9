/* These test how the event loop is shared among processes. */
#include "../harness/harness.h"

#include <signal.h>
#include <unistd.h>

/* Both clients write while the daemon is stopped, and its count of requests shows who came when. */
TEST(a_pipeline_of_searches_leaves_turns_for_others)
{
	const struct daemon daemon = daemon_start(standard_config("distance-cache: 0"));
	const int greedy = socket_connect(daemon.socket);
	const int other = socket_connect(daemon.socket);
	socket_ask(other, "PING");
	const uint64_t before = reply_number(socket_ask(greedy, "STATS"), "requests") + 1;
	process_pause(daemon.pid);
	socket_send(greedy, text_of(repeated(
				    "LADDER aaaaaaaaaaaaaaa aaaaaabbbbbbbbb slow limit=0\n", 300)));
	socket_send(other, text_of("STATS\n"));
	kill(daemon.pid, SIGCONT);
	assert_starts(socket_reply(greedy), "OK 0 steps=9 count=362880\n");
	assert_in_range(reply_number(socket_reply(other), "requests") - before, 1, 100);
	close(greedy);
	close(other);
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

TEST(processes_outside_its_pid_namespace_do_not_share_a_turn)
{
	/* Before Linux 6.9 each connection counts as a process. */
	if (shell("unshare --pid --fork true").status != 0 ||
	    shell("printf '6.9\\n%%s\\n' $(uname -r) | sort -CV").status != 0)
		skip();
	const struct daemon daemon = daemon_start_with(
		RELEASE_BUILD " unshare --pid --kill-child",
		standard_config("limits: {work-seconds: 600, wait-seconds: 600}"));
	daemon_ask(&daemon, "PING");
	const int other = socket_connect_as_other_process(daemon.socket);
	for (size_t i = 0; i < 75; i++)
		socket_send(socket_connect(daemon.socket), text_of(ENDLESS_WORK));
	daemon_await_stats(&daemon, " working=75 ");
	/* As one with the others, it would find all of its process's threads taken. */
	assert_starts(socket_ask(other, "PUZZLE slow steps=3 limit=5"), "OK 5 ");

	assert_contains(socket_ask(other, "STATS"), " working=75 ");
	process_stop(daemon.pid, SIGKILL);
}

int main(void)
{
	const struct CMUnitTest tests[] = {
		CASE(a_pipeline_of_searches_leaves_turns_for_others),
		CASE(many_connections_of_one_process_share_one_turn),
		CASE(processes_outside_its_pid_namespace_do_not_share_a_turn),
	};
	return cmocka_run_group_tests(tests, NULL, NULL);
}
