/* What containers and their like do to a daemon. */
#include "../harness/harness.h"

#include <signal.h>
#include <sys/resource.h>
#include <unistd.h>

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

TEST(no_thread_gives_up_its_share_of_the_processor)
{
	const struct daemon daemon = daemon_start(standard_config(""));
	assert_starts(daemon_ask(&daemon, "PUZZLE slow steps=3 limit=5"), "OK 5 ");
	assert_result(shell("cut -d ' ' -f 19 /proc/%d/task/*/stat | sort -u", daemon.pid), 0,
	              format("%d\n", getpriority(PRIO_PROCESS, 0)));
	daemon_stop(&daemon);
}

TEST(a_removed_socket_is_explained_and_restored)
{
	const struct daemon daemon = daemon_start(standard_config(""));
	const int early = socket_connect(daemon.socket);
	assert_int_equal(unlink(daemon.socket), 0);
	assert_contains(shell("ladderctl -s %s hit cog", daemon.socket).err, "SIGHUP");
	assert_contains(shell("ladderd -c %s -s %s", daemon.config, daemon.socket).err,
	                format("(pid %d); its socket was removed, and SIGHUP", daemon.pid));
	for (size_t round = 0; round < 2; round++) {
		kill(daemon.pid, SIGHUP);
		assert_string_equal(daemon_ask(&daemon, "LADDER hit cog"), HIT_COG);
		assert_contains(shell("ladderd -c %s -s %s", daemon.config, daemon.socket).err,
		                format("(pid %d)\n", daemon.pid));
		assert_result(shell("rm %s %s.lock", daemon.socket, daemon.socket), 0, "");
	}
	assert_string_equal(socket_ask(early, "LADDER hit cog"), HIT_COG);
	close(early);
	daemon_stop(&daemon);
}

TEST(an_address_is_not_taken_for_a_path)
{
	const char *config = scratch_file("c.yaml", standard_config("socket: 127.0.0.1:18765"));
	const char *const flags[] = {
		"",         "-s 127.0.0.1:18765",  "-s :80",         "-s games.example:80",
		"-s @name", "-s unix:/run/a.sock", "-s unix:a.sock", "-s tcp://localhost"};
	for (size_t i = 0; i < COUNT_OF(flags); i++) {
		const struct result result = shell("cd %s; timeout 60 ladderd -c %s %s",
		                                   scratch_path(""), config, flags[i]);
		assert_result(result, 1, "");
		assert_contains(result.err, "must be a file's path");
		if (i > 0)
			assert_contains(
				shell("cd %s; ladderctl %s --ping", scratch_path(""), flags[i]).err,
				"must be a file's path");
	}
}

TEST(stopping_answers_the_whole_backlog)
{
	const struct daemon daemon = daemon_start(standard_config(""));
	int fds[200];
	daemon_ask(&daemon, "PING");
	process_pause(daemon.pid);
	for (size_t i = 0; i < COUNT_OF(fds); i++)
		socket_send(fds[i] = socket_connect(daemon.socket), text_of("LADDER hit cog\n"));
	kill(daemon.pid, SIGTERM);
	kill(daemon.pid, SIGCONT);
	for (size_t i = 0; i < COUNT_OF(fds); i++)
		assert_string_equal(socket_drain(fds[i]), HIT_COG);
	assert_int_equal(process_wait(daemon.pid), 0);
}

int main(void)
{
	const struct CMUnitTest tests[] = {
		CASE(connections_are_lowered_to_fit_the_descriptors),
		CASE(processes_outside_its_pid_namespace_do_not_share_a_turn),
		CASE(no_thread_gives_up_its_share_of_the_processor),
		CASE(a_removed_socket_is_explained_and_restored),
		CASE(an_address_is_not_taken_for_a_path),
		CASE(stopping_answers_the_whole_backlog),
	};
	return cmocka_run_group_tests(tests, NULL, NULL);
}
