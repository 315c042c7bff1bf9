/* These run ladderctl on streams that are closed, or that never end. */
#include "../harness/harness.h"

#include <sys/socket.h>
#include <unistd.h>

TEST(closed_standard_descriptors_never_become_the_socket)
{
	const struct daemon daemon = daemon_start(standard_config(""));
	assert_result(shell("yes 'hit cog' | head -n 9 | timeout 60 ladderctl -s %s --batch >&-",
	                    daemon.socket),
	              2, "");
	assert_result(shell("timeout 60 ladderctl -s %s --batch <&-", daemon.socket), 2, "");
	assert_result(shell("timeout 60 ladderctl -f etc/example.txt --batch <&-"), 2, "");
	assert_contains(daemon_ask(&daemon, "STATS"), " errors=0 ");
	daemon_stop(&daemon);
}

TEST(a_line_without_end_meets_a_limit)
{
	const struct result batch =
		shell("(head -c 200M /dev/zero | tr '\\0' a; echo; echo hot dot) | prlimit "
	              "--data=30000000 build/ladderctl -f etc/example.txt --batch | cut -f 3-");
	assert_result(batch, 0, "error\ttoo-long\ta line has at most 8192 bytes\n1\t1\thot dot\n");

	const int listening = socket_listen(scratch_path("mock"));
	if (process_fork() == 0) {
		const int fd = accept(listening, NULL, NULL);
		const struct text piece = text_of(repeated("a", 1 << 20));
		for (size_t i = 0; i < 200 && send(fd, piece.data, piece.size, MSG_NOSIGNAL) > 0;
		     i++)
			continue;
		_exit(0);
	}
	close(listening);
	const struct result result = shell("ladderctl -s %s hit cog", scratch_path("mock"));
	assert_result(result, 3, "");
	assert_contains(result.err, "over the limit of 32 MiB");
}

int main(void)
{
	const struct CMUnitTest tests[] = {
		CASE(closed_standard_descriptors_never_become_the_socket),
		CASE(a_line_without_end_meets_a_limit),
	};
	return cmocka_run_group_tests(tests, NULL, NULL);
}
