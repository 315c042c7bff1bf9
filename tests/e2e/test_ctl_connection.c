/* These tests give ladderctl a daemon that is missing, is slow or breaks off. */
#include "../harness/harness.h"

#include <sys/socket.h>
#include <unistd.h>

TEST(with_no_daemon_it_says_what_to_do)
{
	const struct result result = shell("ladderctl -s %s hit cog", scratch_path("none"));
	assert_result(result, 3, "");
	assert_contains(result.err, scratch_path("none"));
	assert_contains(result.err, "ladderd &");
	assert_contains(result.err, " -f ");
}

TEST(a_daemon_that_accepts_nobody_is_not_called_missing)
{
	const char *path = scratch_path("full");
	const int listener = socket_listen(path);
	assert_int_equal(listen(listener, 0), 0);
	const int queued = socket_connect(path);
	const char *const uses[] = {"--ping", "cold warm", "--batch </dev/null"};
	for (size_t i = 0; i < COUNT_OF(uses); i++) {
		const struct result result =
			shell("ladderctl -s %s --timeout 0.1 %s", path, uses[i]);
		assert_result(result, 3, "");
		assert_string_equal(result.err, "ladderctl: the daemon did not answer in time: no "
		                                "reply within 0.1 seconds\n");
	}
	close(queued);
	close(listener);
}

/* Stands in for a daemon that gives each connection one of the replies, and closes it. */
static struct result ask_mock(const char *flags, const char *first, const char *second)
{
	const char *path = scratch_path("mock");
	unlink(path);
	const int listening = socket_listen(path);
	if (process_fork() == 0) {
		for (size_t i = 0; i < 2; i++) {
			const int fd = accept(listening, NULL, NULL);
			socket_line(fd);
			socket_send(fd, text_of(i == 0 ? first : second));
			close(fd);
		}
		_exit(0);
	}
	close(listening);
	return shell("echo hit cog | ladderctl -s %s %s", path, flags);
}

TEST(a_closed_connection_is_retried_but_a_cut_reply_is_an_error)
{
	assert_result(ask_mock("hit cog", "", HIT_COG), 0, HIT_COG_ROWS);
	assert_result(ask_mock("--batch", "", "OK 1 steps=1 count=1 new=key\nhit cog\n"), 0,
	              "hit\tcog\t1\t1\thit cog\n");
	assert_result(ask_mock("hit cog", "", ""), 3, "");
	assert_result(
		ask_mock("hit cog", "OK 2 steps=4 count=2\nhit hot dot dog cog\nhit hot", HIT_COG),
		3, "hit hot dot dog cog\n");
	assert_result(ask_mock("hit cog", "220 hello\n", HIT_COG), 3, "");
}

TEST(a_reply_that_has_begun_gets_the_whole_timeout)
{
	const int listening = socket_listen(scratch_path("mock"));
	if (process_fork() == 0) {
		const int fd = accept(listening, NULL, NULL);
		socket_line(fd);
		socket_send(fd, text_of("OK 1 steps=2 more=no\n"));
		sleep_seconds(1);
		socket_send(fd, text_of("hot dot dog\n"));
		_exit(0);
	}
	close(listening);
	assert_string_equal(
		plainly(format("-s %s hot dog --steps 2 --timeout 30", scratch_path("mock"))),
		"hot dot dog\n1 ladder of 2 steps\n");
}

int main(void)
{
	const struct CMUnitTest tests[] = {
		CASE(with_no_daemon_it_says_what_to_do),
		CASE(a_daemon_that_accepts_nobody_is_not_called_missing),
		CASE(a_closed_connection_is_retried_but_a_cut_reply_is_an_error),
		CASE(a_reply_that_has_begun_gets_the_whole_timeout),
	};
	return cmocka_run_group_tests(tests, NULL, NULL);
}
