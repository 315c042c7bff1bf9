/* These test how the daemon starts, owns its socket, and stops. */
#include "../harness/harness.h"

#include <fcntl.h>
#include <signal.h>
#include <stdio.h>
#include <sys/resource.h>
#include <sys/socket.h>
#include <sys/stat.h>
#include <unistd.h>

static void expect_failure_to_start(const char *arguments, const char *cause)
{
	const struct result result = shell("ladderd %s", arguments);
	assert_result(result, 1, "");
	assert_contains(result.err, cause);
	assert_int_equal(text_count(text_of(result.err), '\n'), 1);
}

TEST(with_no_config_it_serves_what_the_shipped_one_does)
{
	const char *socket = scratch_path("s");
	const pid_t pid =
		process_start(format("LADDERD_SOCKET=%s exec ladderd 2>/dev/null", socket));
	const int fd = socket_connect(socket);
	const char *built_in = socket_ask(fd, "DICTS");
	assert_contains(built_in, "\nname=english words=63993 checksum=05226c01a0730f97 "
	                          "default=no rarities=028f5f000e62d2f6\n");
	assert_contains(built_in, "name=family words=63993 checksum=7cb6fd67c2f05113 default=yes "
	                          "rarities=028f5f000e62d2f6\n");
	assert_string_equal(socket_ask(fd, "RELOAD"), "OK 0\n");
	assert_string_equal(socket_ask(fd, "LADDER hit cog example"), HIT_COG);
	close(fd);
	assert_int_equal(process_stop(pid, SIGINT), 0);

	const struct daemon shipped = daemon_start_shipped_with("/usr/share/hunspell");
	assert_string_equal(daemon_ask(&shipped, "DICTS"), built_in);
	daemon_stop(&shipped);
}

TEST(check_reports_each_dictionary_or_the_mistake)
{
	const struct result good = shell("ladderd --check -c etc/ladderd.yaml");
	assert_result(good, 0, NULL);
	assert_contains(good.out, "example: words etc/example.txt: format lines: 6 kept, 0 "
	                          "duplicates merged, 0 skipped\n");
	assert_contains(good.out, "english: 63993 words, ");

	const char *config = scratch_file("bad.yaml", "dictionaries:\n  a: missing.txt\n");
	expect_failure_to_start(format("-t -c %s", config), "missing.txt: No such file");
	expect_failure_to_start(format("-s %s -c %s.none", scratch_path("s"), config),
	                        "bad.yaml.none: No such file");
	assert_result(shell("ladderd -s %s -c %s", scratch_path("s"), config), 1, "");
	assert_int_equal(access(scratch_path("s"), F_OK), -1);
	assert_result(shell("ladderd --colour"), 2, "");
	assert_starts(shell("ladderd --help").out, "Usage: ladderd");
}

TEST(the_flag_beats_the_environment_which_beats_the_config)
{
	const char *config =
		scratch_file("c.yaml", standard_config("socket: config\nsocket-mode: '0640'"));
	const char *const cases[][3] = {{"", "", "config"},
	                                {"LADDERD_SOCKET=env", "", "env"},
	                                {"LADDERD_SOCKET=env", "-s flag", "flag"}};
	for (size_t i = 0; i < COUNT_OF(cases); i++) {
		const pid_t pid =
			process_start(format("cd %s && exec env %s ladderd -c %s %s 2>/dev/null",
		                             scratch_path(""), cases[i][0], config, cases[i][1]));
		const int fd = socket_connect(scratch_path(cases[i][2]));
		assert_string_equal(socket_ask(fd, "LADDER hit cog"), HIT_COG);
		assert_result(shell("stat -c %%a %s", scratch_path(cases[i][2])), 0, "640\n");
		close(fd);
		assert_int_equal(process_stop(pid, SIGTERM), 0);
		assert_result(shell("ls %s*", scratch_path(cases[i][2])), 2, "");
	}
}

TEST(a_stale_socket_is_replaced_but_a_live_one_is_not)
{
	struct daemon daemon = daemon_start(standard_config(""));
	const char *arguments = format("-c %s -s %s", daemon.config, daemon.socket);
	expect_failure_to_start(arguments, "another ladderd");
	assert_string_equal(daemon_ask(&daemon, "LADDER hit cog"), HIT_COG);

	process_stop(daemon.pid, SIGKILL);
	assert_int_equal(access(daemon.socket, F_OK), 0);
	daemon.pid = process_start(format("exec ladderd %s 2>%s", arguments, daemon.log));
	assert_string_equal(daemon_ask(&daemon, "LADDER hit cog"), HIT_COG);
	daemon_stop(&daemon);
}

TEST(other_files_at_the_path_are_never_touched)
{
	const char *config = scratch_file("c.yaml", standard_config(""));
	const char *precious = scratch_file("precious", "keep");
	expect_failure_to_start(format("-c %s -s %s", config, precious), "not a socket");
	assert_string_equal(read_file(precious), "keep");
	expect_failure_to_start(format("-c %s -s %s%0100d", config, precious, 0), "107 bytes");

	const char *theirs = scratch_path("theirs");
	const int listening = socket_listen(theirs);
	expect_failure_to_start(format("-c %s -s %s", config, theirs),
	                        "another program is listening");
	close(socket_connect(theirs));
	close(listening);

	const struct daemon daemon = daemon_start(standard_config(""));
	assert_int_equal(rename(precious, daemon.socket), 0);
	daemon_stop(&daemon);
	assert_string_equal(read_file(daemon.socket), "keep");
}

TEST(early_clients_wait_for_the_load)
{
	const char *list = scratch_path("fifo");
	assert_int_equal(mkfifo(list, 0600), 0);
	const struct daemon daemon = daemon_start_with("", "dictionaries: {a: fifo}");
	const int fd = socket_connect(daemon.socket);
	socket_send(fd, text_of("LADDER hit cog\n"));
	assert_result(shell("ladderctl -s %s --timeout 0.1 hit cog", daemon.socket), 3, "");
	assert_result(shell("cat etc/example.txt >%s", list), 0, "");
	assert_string_equal(socket_reply(fd), HIT_COG);
	close(fd);
	daemon_stop(&daemon);
}

TEST(a_stuck_load_does_not_delay_stopping)
{
	const char *list = scratch_path("fifo");
	assert_int_equal(mkfifo(list, 0600), 0);
	const struct daemon daemon = daemon_start_with("", "dictionaries: {a: fifo}");
	const int held = open(list, O_WRONLY | O_CLOEXEC);
	daemon_stop(&daemon);
	assert_int_equal(access(daemon.socket, F_OK), -1);
	close(held);
}

TEST(stopping_finishes_what_was_asked_but_not_half_a_line)
{
	const struct daemon daemon = daemon_start(standard_config(""));
	const int idle = socket_connect(daemon.socket);
	const int stuck = socket_connect(daemon.socket);
	const int busy = socket_connect(daemon.socket);
	socket_send(stuck, text_of("LADDER aaaaaa zzzzzz many limit=1000000\n"));
	socket_send(busy, text_of("LADDER aaaaaa zzzzzz many limit=2000\n"));
	assert_starts(socket_line(busy), "OK 2000 ");
	socket_send(busy, text_of("LADDER hit cog\nLADDER hit co"));
	kill(daemon.pid, SIGTERM);

	assert_string_equal(socket_drain(idle), "");
	assert_int_equal(access(daemon.socket, F_OK), -1);
	const struct text rest = text_of(socket_drain(busy));
	assert_int_equal(text_count(rest, '\n'), 2000 + 3);
	assert_true(text_ends(rest, HIT_COG));
	assert_int_equal(process_wait(daemon.pid), 0);
	close(stuck);
}

TEST(clients_that_wait_are_told_of_a_failed_start)
{
	const char *list = scratch_path("fifo");
	assert_int_equal(mkfifo(list, 0600), 0);
	const struct daemon daemon = daemon_start_with("", "dictionaries: {secret: fifo}");
	const int fds[] = {socket_connect(daemon.socket), socket_connect(daemon.socket)};
	socket_send(fds[0], text_of("LADDER hit cog\n"));
	assert_result(shell("echo 123 >%s", list), 0, "");
	for (size_t i = 0; i < COUNT_OF(fds); i++)
		assert_string_equal(
			socket_drain(fds[i]),
			"ERR unavailable the daemon could not start; its log says why\n");
	assert_int_equal(process_wait(daemon.pid), 1);
}

TEST(an_early_sighup_does_not_kill)
{
	const char *config = scratch_path("fifo");
	const char *socket = scratch_path("s");
	const char *text = standard_config("");
	assert_int_equal(mkfifo(config, 0600), 0);
	const pid_t pid =
		process_start(format("exec ladderd -c %s -s %s 2>/dev/null", config, socket));
	const int fd =
		open(config, O_WRONLY | O_CLOEXEC); /* This waits until it reads its config. */
	kill(pid, SIGHUP);
	assert_int_equal(rename(scratch_file("c.yaml", text), config), 0);
	assert_int_equal(write(fd, text, strlen(text)), strlen(text));
	close(fd);
	const struct daemon daemon = {pid, socket, .log = "/dev/null"};
	daemon_await_stats(&daemon, " reloads=1 ");
	daemon_stop(&daemon);
}

TEST(what_another_users_daemon_left_is_named)
{
	if (geteuid() != 0)
		skip();
	const char *socket = scratch_path("open/s");
	const char *arguments =
		format("-c %s -s %s", scratch_file("c.yaml", standard_config("")), socket);
	assert_result(
		shell("cd %s; mkdir -m 1777 open; cp $(command -v ladderd) open", scratch_path("")),
		0, "");
	const pid_t pid = process_start(format("exec ladderd %s 2>/dev/null", arguments));
	close(socket_connect(socket));
	process_stop(pid, SIGKILL);
	const char *const leftovers[] = {format("%s.lock", socket), socket};
	for (size_t i = 0; i < COUNT_OF(leftovers); i++) {
		assert_contains(shell("setpriv --reuid 1234 --regid 1234 --clear-groups %s %s",
		                      scratch_path("open/ladderd"), arguments)
		                        .err,
		                format("remove %s\n", leftovers[i]));
		assert_int_equal(unlink(leftovers[i]), 0);
	}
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
		CASE(with_no_config_it_serves_what_the_shipped_one_does),
		CASE(check_reports_each_dictionary_or_the_mistake),
		CASE(the_flag_beats_the_environment_which_beats_the_config),
		CASE(a_stale_socket_is_replaced_but_a_live_one_is_not),
		CASE(other_files_at_the_path_are_never_touched),
		CASE(early_clients_wait_for_the_load),
		CASE(a_stuck_load_does_not_delay_stopping),
		CASE(stopping_finishes_what_was_asked_but_not_half_a_line),
		CASE(clients_that_wait_are_told_of_a_failed_start),
		CASE(an_early_sighup_does_not_kill),
		CASE(what_another_users_daemon_left_is_named),
		CASE(a_removed_socket_is_explained_and_restored),
		CASE(an_address_is_not_taken_for_a_path),
		CASE(stopping_answers_the_whole_backlog),
	};
	return cmocka_run_group_tests(tests, NULL, NULL);
}
