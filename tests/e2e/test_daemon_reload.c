/* These test reloads, under ThreadSanitizer too. A list that is a FIFO holds a load for as long as
 * a test likes. */
#include "../harness/harness.h"
#include "ladder/base/process.h"

#include <fcntl.h>
#include <signal.h>
#include <stdio.h>
#include <sys/resource.h>
#include <sys/stat.h>
#include <unistd.h>

#define SMALL_CONFIG "dictionaries: {example: example.txt}\n"

static struct daemon start_small(const char *prefix)
{
	scratch_file("example.txt", EXAMPLE_WORDS);
	const struct daemon daemon = daemon_start_with(prefix, SMALL_CONFIG);
	daemon_ask(&daemon, "PING");
	return daemon;
}

TEST(a_request_or_a_signal_brings_new_words_and_limits)
{
	const struct daemon daemon = start_small("");
	const int fd = socket_connect(daemon.socket);
	scratch_file("example.txt", EXAMPLE_WORDS "hog\n");
	socket_send(fd, text_of("LADDER hit cog\nRELOAD\nLADDER hit cog\n"));
	assert_string_equal(socket_reply(fd), HIT_COG);
	assert_string_equal(socket_reply(fd), "OK 0\n");
	assert_contains(socket_reply(fd), "\nhit hot hog cog\n");

	daemon_rewrite_config(&daemon, SMALL_CONFIG
	                      "limits: {rows: 1}\nsocket: elsewhere\nsocket-mode: '0600'\n");
	kill(daemon.pid, SIGHUP);
	daemon_await_stats(&daemon, " reloads=2 ");
	assert_starts(socket_ask(fd, "NEIGHBOURS hot"), "ERR too-many ");
	assert_contains(read_file(daemon.log), "warning: the change to socket needs a restart");
	assert_contains(read_file(daemon.log),
	                "warning: the change to socket-mode needs a restart");
	close(fd);
	daemon_stop(&daemon);
}

TEST(the_first_load_takes_every_core_and_a_reload_leaves_one)
{
	const size_t cores = process_cores();
	const struct daemon daemon = daemon_start_with(
		"sh -c 'exec \"$0\" -v \"$@\"'", "dictionaries: {english: " ENGLISH_PATH "}\n");
	assert_starts(daemon_ask(&daemon, "RELOAD"), "OK 0");
	daemon_stop(&daemon);
	assert_result(shell("grep -o 'loading on up to [0-9]*' %s", daemon.log), 0,
	              format("loading on up to %zu\nloading on up to %zu\n", cores,
	                     cores > 1 ? cores - 1 : 1));
}

TEST(a_failed_reload_changes_nothing_and_says_why)
{
	const struct daemon daemon = start_small("");
	daemon_rewrite_config(&daemon, "limits: {rows: 1}\n" SMALL_CONFIG "colour: red\n");
	assert_starts(daemon_ask(&daemon, "RELOAD"),
	              format("ERR reload-failed %s:3: unknown key", daemon.config));
	daemon_rewrite_config(
		&daemon, "limits: {rows: 1}\ndictionaries: {example: example.txt, bad: bad.txt}\n");
	const char *bad = scratch_file("bad.txt", "hot\nb\xe4r\n");
	assert_starts(daemon_ask(&daemon, "RELOAD"),
	              format("ERR reload-failed %s:2: not valid UTF-8", bad));
	unlink(daemon.config);
	assert_result(shell("ladderctl -s %s --reload", daemon.socket), 2, "");
	assert_string_equal(daemon_ask(&daemon, "LADDER hit cog"), HIT_COG);
	assert_contains(daemon_ask(&daemon, "STATS"), " reloads=0 failed-reloads=3 ");
	daemon_stop(&daemon);
}

TEST(strangers_may_not_reload)
{
	const struct daemon daemon = start_small("");
	const int fd = connect_as_stranger(daemon.socket);
	assert_starts(socket_ask(fd, "RELOAD"), "ERR denied ");
	assert_string_equal(socket_ask(fd, "LADDER hit cog"), HIT_COG);
	close(fd);
	daemon_stop(&daemon);
}

TEST(queries_go_on_and_overlapping_reloads_keep_the_latest_change)
{
	const struct daemon daemon = start_small("");
	const char *list = scratch_path("example.txt");
	const int early = socket_connect(daemon.socket);
	const int late = socket_connect(daemon.socket);
	assert_true(unlink(list) == 0 && mkfifo(list, 0600) == 0);
	socket_send(early, text_of("RELOAD\n"));
	const int held = open(list, O_WRONLY | O_CLOEXEC);

	scratch_file("example.txt", "new\nest\none\n");
	socket_send(late, text_of("LADDER hit cog\nRELOAD\nDICTS\n"));
	assert_string_equal(socket_reply(late), HIT_COG);
	assert_int_equal(write(held, "old\n", 4), 4);
	close(held);
	assert_string_equal(socket_reply(early), "OK 0\n");
	assert_string_equal(socket_reply(late), "OK 0\n");
	assert_contains(socket_reply(late), " words=3 ");
	close(early);
	close(late);
	daemon_stop(&daemon);
}

TEST(a_reply_in_flight_finishes_on_the_old_words)
{
	const char *request = "LADDER aaaaaa zzzzzz many limit=2000";
	const struct daemon daemon = daemon_start(standard_config(""));
	const char *expected = daemon_ask(&daemon, request);
	const int fd = socket_connect(daemon.socket);
	socket_send(fd, text_of(format("%s\nQUIT\n", request)));
	const char *header = socket_line(fd);
	daemon_rewrite_config(&daemon, SMALL_CONFIG);
	assert_string_equal(daemon_ask(&daemon, "RELOAD"), "OK 0\n");
	assert_starts(daemon_ask(&daemon, request), "ERR unknown-dictionary ");
	assert_true(strcmp(format("%s\n%s", header, socket_drain(fd)),
	                   format("%sOK 0\n", expected)) == 0);
	daemon_stop(&daemon);
}

TEST(memory_is_level_after_200_reloads)
{
	const struct daemon daemon = daemon_start_with(
		RELEASE_BUILD,
		format("distance-cache: 1M\ndictionaries: {knuth: %s}", knuth_path()));
	uint64_t early = 0;
	for (size_t i = 1; i <= 200; i++) {
		daemon_rewrite_config(&daemon, format("distance-cache: 1M\ndictionaries: {knuth: "
		                                      "{words: %s, longest: %zu}}",
		                                      knuth_path(), 5 + i % 2));
		assert_string_equal(daemon_ask(&daemon, "RELOAD"), "OK 0\n");
		if (i == 20)
			early = process_memory(daemon.pid, "RssAnon");
	}
	assert_true(process_memory(daemon.pid, "RssAnon") < early + 1000000);
	daemon_stop(&daemon);
}

TEST(running_out_of_memory_fails_the_reload_and_not_the_daemon)
{
	const struct daemon daemon = start_small(RELEASE_BUILD);
	struct rlimit limit;
	daemon_await_stats(&daemon, "tables-ready=yes");
	assert_int_equal(prlimit(daemon.pid, RLIMIT_DATA, NULL, &limit), 0);
	const struct rlimit tight = {process_memory(daemon.pid, "VmData") + 8000000,
	                             limit.rlim_max};
	assert_int_equal(prlimit(daemon.pid, RLIMIT_DATA, &tight, NULL), 0);
	daemon_rewrite_config(&daemon, "dictionaries: {example: /usr/share/dict/ngerman}");
	const char *refusal = daemon_ask(&daemon, "RELOAD");
	assert_starts(refusal, "ERR reload-failed ");
	assert_contains(refusal, "out of memory");
	assert_string_equal(daemon_ask(&daemon, "LADDER hit cog"), HIT_COG);
	assert_int_equal(prlimit(daemon.pid, RLIMIT_DATA, &limit, NULL), 0);
	assert_string_equal(daemon_ask(&daemon, "RELOAD"), "OK 0\n");
	daemon_stop(&daemon);
}

TEST(what_passes_the_check_loads_on_a_thread)
{
	const char *config = "dictionaries: {a: [deep.yaml, deep.js]}";
	const struct daemon daemon = daemon_start(standard_config(""));
	scratch_file("deep.yaml",
	             format("words: %s[hot, dot]%s", repeated("{words: ", 14), repeated("}", 14)));
	scratch_file("deep.js",
	             format("a = %s['cog']%s", repeated("{words: ", 15), repeated("}", 15)));
	daemon_rewrite_config(&daemon, config);
	assert_result(shell("ladderd --check -c %s", daemon.config), 0, NULL);
	assert_string_equal(daemon_ask(&daemon, "RELOAD"), "OK 0\n");
	scratch_file("deep.yaml", read_file("tests/data/wordlists/refused/deep-aliases.yaml"));
	assert_result(shell("ladderd --check -c %s", daemon.config), 1, NULL);
	assert_contains(daemon_ask(&daemon, "RELOAD"), "more than 16 levels");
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
	/* With no reader, the writer would die between reloads. */
	const int held = open(fifo, O_RDWR | O_CLOEXEC);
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

int main(void)
{
	const struct CMUnitTest tests[] = {
		CASE(a_request_or_a_signal_brings_new_words_and_limits),
		CASE(the_first_load_takes_every_core_and_a_reload_leaves_one),
		CASE(a_failed_reload_changes_nothing_and_says_why),
		CASE(strangers_may_not_reload),
		CASE(queries_go_on_and_overlapping_reloads_keep_the_latest_change),
		CASE(a_reply_in_flight_finishes_on_the_old_words),
		CASE(memory_is_level_after_200_reloads),
		CASE(running_out_of_memory_fails_the_reload_and_not_the_daemon),
		CASE(what_passes_the_check_loads_on_a_thread),
		CASE(a_list_that_never_ends_fails_its_reload_and_no_later_one),
	};
	return cmocka_run_group_tests(tests, NULL, NULL);
}
