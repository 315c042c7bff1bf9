#include "harness.h"

#include <stdlib.h>
#include <sys/resource.h>
#include <unistd.h>

void support_fail(const char *file, int line, const char *condition)
{
	_assert_true(false, condition, file, line);
	abort();
}

int harness_clean_up(void **state)
{
	(void)state;
	support_clean_up();
	return 0;
}

void harness_expect_part(const char *text, const char *part, bool at_start, const char *file,
                         int line)
{
	const char *found = text ? strstr(text, part) : NULL;
	if (!found || (at_start && found != text))
		support_fail(
			file, line,
			format("expected \"%s\" in \"%.700s\"", part, text ? text : "(nothing)"));
}

void harness_expect_result(struct result result, int status, const char *out, const char *file,
                           int line)
{
	if (result.status != status)
		support_fail(file, line,
		             format("status %d, not %d: %.300s%.600s", result.status, status,
		                    result.out, result.err));
	if (out)
		_assert_string_equal(result.out, out, file, line);
}

/* In the graph of all words over two letters, every word is as far out as any other, so bounding
 * the diameter takes a search from each. */
static const char *cube_words(void)
{
	enum { LENGTH = 15 };
	struct buffer list = {0};
	for (unsigned word = 0; word < 1U << LENGTH; word++) {
		for (unsigned bit = 0; bit < LENGTH; bit++)
			buffer_add_byte(&list, word >> bit & 1 ? 'b' : 'a');
		buffer_add_byte(&list, '\n');
	}
	return keep_string(&list);
}

const char *standard_config(const char *top)
{
	scratch_file("example.txt", EXAMPLE_WORDS);
	scratch_file("many.txt", doubling_words(6, SIZE_MAX));
	scratch_file("slow.txt", cube_words());
	return format(
		"%s\ndictionaries:\n  example: example.txt\n  many: many.txt\n  slow: slow.txt\n",
		top);
}

struct daemon start_optimised(const char *prefix, const char *top)
{
	const struct daemon daemon =
		daemon_start_with(format(RELEASE_BUILD " %s", prefix), standard_config(top));
	daemon_await_stats(&daemon, "tables-ready=yes");
	return daemon;
}

void connect_crowd(const struct daemon *daemon, int *fds, size_t count)
{
	struct rlimit descriptors;
	assert_int_equal(getrlimit(RLIMIT_NOFILE, &descriptors), 0);
	descriptors.rlim_cur = descriptors.rlim_max;
	if (descriptors.rlim_max < 2 * (rlim_t)count || setrlimit(RLIMIT_NOFILE, &descriptors) != 0)
		skip();
	for (size_t i = 0; i < count; i++)
		socket_ask(fds[i] = socket_connect(daemon->socket), "PING");
}

void close_all(const int *fds, size_t count)
{
	for (size_t i = 0; i < count; i++)
		close(fds[i]);
}

int connect_as_stranger(const char *socket)
{
	enum { NOBODY = 65534 };
	if (geteuid() != 0)
		skip();
	REQUIRE(seteuid(NOBODY) == 0);
	const int fd = socket_connect(socket);
	REQUIRE(seteuid(0) == 0);
	return fd;
}

const char *on_terminal(const char *command)
{
	enum { WORST_STATUS = 3 }; /* Only a crash gives ladderctl a higher status. */
	const struct result result =
		shell("TERM=xterm script -qec 'sh %s' /dev/null", scratch_file("typed", command));
	if (result.status > WORST_STATUS)
		assert_result(result, 0, NULL);
	return shell("tr -d '\\r' <%s", scratch_file("screen", result.out)).out;
}

struct daemon serve_standard_config(void)
{
	const struct daemon daemon = daemon_start(standard_config(""));
	setenv("LADDERD_SOCKET", daemon.socket, true);
	return daemon;
}

struct daemon serve_shipped_config(void)
{
	const struct daemon daemon = daemon_start_shipped();
	setenv("LADDERD_SOCKET", daemon.socket, true);
	return daemon;
}

const char *plainly(const char *arguments)
{
	return on_terminal(format("NO_COLOR=1 ladderctl %s", arguments));
}

void assert_idle(const struct daemon *daemon)
{
	const double before = process_cpu_seconds(daemon->pid);
	sleep_seconds(0.4);
	assert_true(process_cpu_seconds(daemon->pid) - before < 0.05);
}
