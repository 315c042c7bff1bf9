/* These test what STATS and the log tell an operator. */
#include "../harness/harness.h"

#include <fcntl.h>
#include <stdlib.h>
#include <sys/stat.h>
#include <unistd.h>

static const char *own_name(void)
{
	return format("pid=%d uid=%u", getpid(), geteuid());
}

TEST(a_timeout_is_counted_and_logged_without_the_requests_words)
{
	const struct daemon daemon = daemon_start(standard_config("limits: {work-seconds: 0.2}"));
	assert_starts(daemon_ask(&daemon, "LADDER h1t cog"), "ERR bad-word ");
	assert_contains(daemon_ask(&daemon, "STATS"),
	                " timeouts=0 busy=0 slow=0 slow-ms=0 last-reload=none ");
	assert_starts(daemon_ask(&daemon, "PUZZLE slow steps=14 seed=secret offset=99999999999"),
	              "ERR timeout ");
	assert_string_equal(daemon_ask(&daemon, HEAVY_COUNT), HEAVY_ANSWER);
	const char *stats = daemon_ask(&daemon, "STATS");
	assert_contains(stats, " timeouts=1 busy=0 slow=2 ");
	assert_true(reply_number(stats, "slow-ms") >= 200);
	assert_result(shell("sed '1,/ready/d' %s", daemon.log), 0,
	              format("ladderd: timeout: %s verb=PUZZLE dictionary=slow: the answer took "
	                     "longer than limits.work-seconds to compute\n",
	                     own_name()));
	daemon_stop(&daemon);
}

/* Adds up the lines of that kind, and those that they say were left out. */
static size_t count_told(const struct daemon *daemon, const char *kind)
{
	return strtoul(shell("grep '^ladderd: %s: ' %s | sed 's/.*(and \\([0-9]*\\) more.*/\\1/' | "
	                     "awk '{ sum += 1 + $1 } END { print sum }'",
	                     kind, daemon->log)
	                       .out,
	               NULL, 10);
}

TEST(a_flood_of_refusals_gets_a_line_a_second_and_all_are_counted)
{
	enum { REQUESTS = 30 };
	const struct daemon daemon =
		daemon_start(standard_config("limits: {work-seconds: 600, wait-seconds: 0.02}"));
	const double start = seconds_now();
	for (size_t i = 0; i < REQUESTS; i++)
		assert_starts(daemon_ask(&daemon, ENDLESS_WORK), "ERR overloaded ");
	while (count_told(&daemon, "overloaded") < REQUESTS && seconds_now() < start + 60)
		sleep_seconds(0.1);
	assert_int_equal(count_told(&daemon, "overloaded"), REQUESTS);
	const char *lines = shell("grep 'overloaded: %s verb=PUZZLE dictionary=slow: no answer' %s",
	                          own_name(), daemon.log)
	                            .out;
	assert_in_range(text_count(text_of(lines), '\n'), 2, 1 + (size_t)(seconds_now() - start));
	daemon_stop(&daemon);
}

TEST(the_last_reload_is_told)
{
	const struct daemon daemon = daemon_start(standard_config(""));
	daemon_rewrite_config(&daemon, "dictionaries: {a: missing}");
	assert_starts(daemon_ask(&daemon, "RELOAD"), "ERR reload-failed ");
	assert_contains(daemon_ask(&daemon, "STATS"), " last-reload=failed ");
	daemon_rewrite_config(&daemon, standard_config(""));
	assert_string_equal(daemon_ask(&daemon, "RELOAD"), "OK 0\n");
	assert_contains(shell("ladderctl -s %s --stats --json", daemon.socket).out,
	                ",\"last-reload\":\"ok\",");
	daemon_stop(&daemon);
}

TEST(a_process_with_every_connection_gives_way_to_another_of_its_user)
{
	const struct daemon daemon = daemon_start(standard_config("limits: {connections: 2}"));
	int held[2 + 8];
	for (size_t i = 0; i < COUNT_OF(held); i++)
		assert_starts(socket_ask(held[i] = socket_connect(daemon.socket), "PING"), "OK ");
	assert_starts(socket_drain(socket_connect(daemon.socket)), "ERR busy ");
	const struct result other = shell("ladderctl -s %s --stats", daemon.socket);
	assert_contains(other.out, " dropped=1 ");
	assert_contains(other.out, " busy=1 ");
	assert_string_equal(socket_drain(held[0]), "");
	assert_contains(
		read_file(daemon.log),
		format("dropped: %s: holding the most, to stay within connections\n", own_name()));
	close_all(held + 1, COUNT_OF(held) - 1);
	daemon_stop(&daemon);
}

TEST(verbose_logs_each_outcome_and_never_a_seed)
{
	const char *const cases[][2] = {
		{"LADDER hit cog", "OK: LADDER hit cog"},
		{"LADDER h1t cog", "bad-word: LADDER h1t cog"},
		{HEAVY_COUNT, "OK: " HEAVY_COUNT},
		{"PUZZLE seed=secret example", "OK: PUZZLE seed=* example"},
		{"puzzle\tseed=secret", "OK: puzzle\\x09seed=*"},
		{"PUZZLE seed=top secret", "unknown-dictionary: PUZZLE seed=*"},
		{"PUZZLE SEED=secret", "bad-request: PUZZLE SEED=*"},
		{"PUZZLE seed=a seed=secret", "bad-request: PUZZLE seed=*"},
		{"PUZZLE avoid=hot,seed=secret", "bad-word: PUZZLE avoid=hot,seed=*"},
	};
	const struct daemon daemon =
		daemon_start_with("sh -c 'exec \"$@\" -v' sh", standard_config(""));
	for (size_t i = 0; i < COUNT_OF(cases); i++) {
		daemon_ask(&daemon, cases[i][0]);
		assert_result(
			shell("grep request: %s | tail -n 1 | sed -E 's/ [0-9]+[.][0-9]{3} ms:/:/'",
		              daemon.log),
			0, format("ladderd: request: %s %s\n", own_name(), cases[i][1]));
	}
	daemon_stop(&daemon);
	assert_null(strstr(read_file(daemon.log), "secret"));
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

TEST(client_text_is_escaped_in_the_log_and_in_errors)
{
	const struct daemon daemon =
		daemon_start_with("sh -c 'exec \"$@\" -v' sh", standard_config(""));
	daemon_ask(&daemon, "PING \033[2J\rforged");
	assert_contains(daemon_ask(&daemon, "LADDER a b \xe2\x80\xa8"),
	                "no dictionary \"\\xe2\\x80\\xa8\"");
	daemon_stop(&daemon);
	assert_contains(read_file(daemon.log), " ms: PING \\x1b[2J\\x0dforged\n");
}

int main(void)
{
	const struct CMUnitTest tests[] = {
		CASE(a_timeout_is_counted_and_logged_without_the_requests_words),
		CASE(a_flood_of_refusals_gets_a_line_a_second_and_all_are_counted),
		CASE(the_last_reload_is_told),
		CASE(a_process_with_every_connection_gives_way_to_another_of_its_user),
		CASE(verbose_logs_each_outcome_and_never_a_seed),
		CASE(a_log_that_nobody_reads_loses_lines_and_nothing_else),
		CASE(client_text_is_escaped_in_the_log_and_in_errors),
	};
	return cmocka_run_group_tests(tests, NULL, NULL);
}
