/* Clients come and go at random while the words change, for the sanitizers to watch.
 * $SOAK_SECONDS makes it last longer. */
#include "../harness/harness.h"

#include <stdlib.h>
#include <sys/socket.h>
#include <unistd.h>

TEST(reloads_and_departing_clients_leave_nothing_behind)
{
	static const char *const requests[] = {
		"LADDER hit cog\n",
		(HEAVY_COUNT "\n"),
		(HEAVY_LADDER " limit=5000\n"),
		ENDLESS_WORK,
		"INFO slow\n",
		"INFO many\n",
		"EDGES slow\n",
		"RELOAD\n",
		"PUZZLE slow steps=1 limit=100000\n",
		"PUZZLE slow steps=2 seed=a offset=9\n",
		"STATS\nQUIT\n",
		"LADDER hit",
	};
	const char *seconds = getenv("SOAK_SECONDS");
	const struct daemon daemon = daemon_start(
		standard_config("limits: {reply-memory: 8M, work-seconds: 0.3, wait-seconds: 3, "
	                        "stall-seconds: 3, connections: 20}"));
	const double end = seconds_now() + (seconds ? strtod(seconds, NULL) : 6);
	uint64_t random = 1;
	int fds[24];
	for (size_t i = 0; i < COUNT_OF(fds); i++)
		fds[i] = socket_connect(daemon.socket);
	for (size_t step = 0; seconds_now() < end; step++) {
		static char sink[1 << 18];
		int *fd = &fds[random_below(&random, COUNT_OF(fds))];
		const char *request = requests[random_below(&random, COUNT_OF(requests))];
		const size_t action = random_below(&random, 16);
		if (action < 6) {
			send(*fd, request, strlen(request), MSG_DONTWAIT | MSG_NOSIGNAL);
		} else if (action < 12) {
			recv(*fd, sink, sizeof sink, MSG_DONTWAIT);
		} else if (action == 12) {
			shutdown(*fd, SHUT_WR);
		} else {
			close(*fd);
			*fd = (action == 13 ? socket_connect_as_other_process
			                    : socket_connect)(daemon.socket);
		}
		if (step % 50 == 0)
			assert_result(shell("echo zz >>%s", scratch_path("slow.txt")), 0, "");
		sleep_seconds(0.004);
	}
	close_all(fds, COUNT_OF(fds));
	daemon_await_stats(&daemon, " connections=1 ");
	daemon_await_stats(&daemon, " working=0 ");
	assert_contains(daemon_ask(&daemon, "STATS"), " reply-bytes=0 ");
	daemon_rewrite_config(&daemon, standard_config(PATIENT));
	assert_string_equal(daemon_ask(&daemon, "RELOAD"), "OK 0\n");
	assert_string_equal(daemon_ask(&daemon, HEAVY_COUNT), HEAVY_ANSWER);
	daemon_stop(&daemon);
}

int main(void)
{
	const struct CMUnitTest tests[] = {
		CASE(reloads_and_departing_clients_leave_nothing_behind),
	};
	return cmocka_run_group_tests(tests, NULL, NULL);
}
