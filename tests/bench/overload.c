/* What endless requests and unread replies cost another process. */
#include "bench.h"

#include <signal.h>
#include <sys/socket.h>
#include <unistd.h>

enum { MAX_PINGS = 100000 };

static double time_puzzle(int fd, size_t offset)
{
	const double start = seconds_now();
	REQUIRE(text_starts(
		text_of(socket_ask(fd, format("PUZZLE steps=6 seed=a offset=%zu", offset))),
		"OK 1 "));
	return seconds_now() - start;
}

/* Returns an offset whose puzzle takes about that long. */
static size_t offset_taking(int fd, double seconds)
{
	size_t offset = 100;
	while (offset < 100000 && time_puzzle(fd, offset) < seconds)
		offset += offset / 8;
	return offset;
}

static void report_pings(const char *beside, double *latencies, size_t count)
{
	report_target(format("PING beside %s, p99", beside),
	              percentile(latencies, count, 0.99) * 1e3, "ms", AT_MOST, 2);
}

static void beside_slow_requests(double *latencies)
{
	enum { CONNECTIONS = 100, PINGS = 4000 };
	const struct daemon daemon =
		serve_list("/usr/share/dict/american-english-insane", ", capitalized: skip", "0");
	pin_to_core(true);
	const int fd = socket_connect_as_other_process(daemon.socket);
	const size_t offsets[] = {offset_taking(fd, 0.3), offset_taking(fd, 1)};
	double alone[ROUNDS];
	double crowded[ROUNDS];
	for (size_t round = 0; round < ROUNDS; round++)
		alone[round] = time_puzzle(fd, offsets[0]);
	const double longer_alone = time_puzzle(fd, offsets[1]);

	int hogs[CONNECTIONS];
	for (size_t i = 0; i < CONNECTIONS; i++)
		socket_send(hogs[i] = socket_connect(daemon.socket),
		            text_of(repeated("PUZZLE steps=6 offset=99999999999\n", 100)));
	daemon_await_stats(&daemon, " working=100 ");
	for (size_t round = 0; round < ROUNDS; round++)
		crowded[round] = time_puzzle(fd, offsets[0]);
	report_target(format("beside 100 endless requests, %.2f s for %.2f s of work",
	                     median(crowded, ROUNDS), median(alone, ROUNDS)),
	              median(crowded, ROUNDS) / median(alone, ROUNDS), "times", AT_MOST, 5);
	report("and %.2f s of work is answered in %.2f s", longer_alone,
	       time_puzzle(fd, offsets[1]));
	for (size_t i = 0; i < PINGS; i++)
		latencies[i] = time_ping(fd);
	report_pings("them", latencies, PINGS);
	for (size_t i = 0; i < CONNECTIONS; i++)
		close(hogs[i]);
	close(fd);
	daemon_stop(&daemon);
}

/* Before each reload, 200 clients have asked for a large reply, and read none of it. */
static _Noreturn void leave_replies_unread(const struct daemon *daemon)
{
	enum { CLIENTS = 200, RELOADS = 5 };
	int fds[CLIENTS];
	for (size_t reload = 0; reload < RELOADS; reload++) {
		for (size_t i = 0; i < CLIENTS; i++) {
			char byte;
			const bool is_new = reload == 0 ||
			                    recv(fds[i], &byte, 1, MSG_PEEK | MSG_DONTWAIT) <= 0 ||
			                    send(fds[i], "\n", 1, MSG_NOSIGNAL) < 0;
			if (is_new)
				socket_send(fds[i] = socket_connect(daemon->socket),
				            text_of("DISTANCES zbrzydł\n"));
		}
		daemon_await_stats(daemon, " working=0 ");
		REQUIRE(strcmp(daemon_ask(daemon, "RELOAD"), "OK 0\n") == 0);
	}
	_exit(0);
}

static void beside_unread_replies(double *latencies)
{
	enum { REPLY_MEMORY = 256 << 20 };
	pin_to_core(false);
	const struct daemon daemon = serve_list(POLISH_PATH, "", "0");
	const double catalog = (double)process_memory(daemon.pid, "VmRSS");
	pin_to_core(true);
	const int fd = socket_connect(daemon.socket);
	const pid_t crowd = process_fork();
	if (crowd == 0)
		leave_replies_unread(&daemon);
	size_t pings = 0;
	while (process_is_running(crowd) && pings < MAX_PINGS)
		latencies[pings++] = time_ping(fd);
	REQUIRE(process_wait(crowd) == 0);
	report_target(format("200 unread replies across 5 reloads, %ju dropped, peak",
	                     (uintmax_t)reply_number(socket_ask(fd, "STATS"), "dropped")),
	              (double)process_memory(daemon.pid, "VmHWM") / 1e6, "MB", AT_MOST,
	              (double)(uint64_t)((2 * catalog + 1.5 * REPLY_MEMORY) / 1e6));
	report_pings("them", latencies, pings);
	close(fd);
	daemon_stop(&daemon);
}

void bench_overload(void)
{
	static double latencies[MAX_PINGS];
	beside_slow_requests(latencies);
	beside_unread_replies(latencies);
}
