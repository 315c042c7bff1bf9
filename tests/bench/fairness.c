/* This measures what a greedy client costs another, while thousands more stay connected. */
#include "bench.h"

#include <poll.h>
#include <signal.h>
#include <sys/socket.h>
#include <unistd.h>

enum { HELD_CLIENTS = 4000, PINGS = 2000, GREEDY_SECONDS = 60 };

/* Starts a process that repeats a request, and reads the replies, as fast as the daemon goes. */
static pid_t start_greedy_client(const struct daemon *daemon, const char *request)
{
	static char sink[1 << 18];
	struct buffer repeated = {0};
	for (size_t i = 0; i < 1000; i++)
		buffer_printf(&repeated, "%s\n", request);
	const struct text requests = text_of(keep_string(&repeated));
	const int fd = socket_connect_as_other_process(daemon->socket);
	const pid_t pid = process_fork();
	if (pid > 0) {
		close(fd);
		return pid;
	}
	alarm(GREEDY_SECONDS);
	for (size_t sent = 0;;) {
		struct pollfd ready = {fd, POLLIN | POLLOUT, 0};
		poll(&ready, 1, -1);
		const ssize_t more =
			ready.revents & POLLOUT
				? send(fd, requests.data + sent, requests.size - sent, MSG_DONTWAIT)
				: 0;
		sent = (sent + (size_t)(more > 0 ? more : 0)) % requests.size;
		if ((ready.revents & (POLLIN | POLLHUP)) && read(fd, sink, sizeof sink) <= 0)
			_exit(1);
	}
}

double time_ping(int fd)
{
	sleep_seconds(0.0005);
	const double start = seconds_now();
	REQUIRE(text_starts(text_of(socket_ask(fd, "PING")), "OK 0 protocol="));
	return seconds_now() - start;
}

static void ask_everyone(const int *fds)
{
	for (size_t i = 0; i < HELD_CLIENTS; i++)
		socket_send(fds[i],
		            text_of(format("LADDER hit cog example offset=%zu limit=1\n", i % 2)));
	for (size_t i = 0; i < HELD_CLIENTS; i++)
		REQUIRE(strcmp(socket_reply(fds[i]),
		               format("OK 1 steps=4 count=2 unlisted=hit\nhit hot %s cog\n",
		                      i % 2 ? "lot log" : "dot dog")) == 0);
}

static void measure_beside(const struct daemon *daemon, const int *held, const char *name,
                           const char *request)
{
	static double latencies[PINGS];
	const pid_t greedy = start_greedy_client(daemon, request);
	const int fd = socket_connect(daemon->socket);
	sleep_seconds(0.1);
	for (size_t i = 0; i < PINGS; i++)
		latencies[i] = time_ping(fd);
	ask_everyone(held);
	REQUIRE(process_is_running(greedy));
	process_stop(greedy, SIGKILL);
	close(fd);
	report_target(format("PING beside a client that %s, p99", name),
	              percentile(latencies, PINGS, 0.99) * 1e3, "ms", AT_MOST, 5);
}

void bench_fairness(void)
{
	static int held[HELD_CLIENTS];

	const struct daemon daemon = daemon_start(format(
		"limits: {rows: 100000000}\ndictionaries: {knuth: %s, example: %s, many: %s}\n",
		knuth_path(), scratch_file("example.txt", EXAMPLE_WORDS),
		scratch_file("many.txt", doubling_words(6, SIZE_MAX))));
	daemon_await_stats(&daemon, "tables-ready=yes");
	pin_to_core(true);
	const uint64_t before = process_memory(daemon.pid, "VmRSS");
	for (size_t i = 0; i < HELD_CLIENTS; i++)
		held[i] = socket_connect(daemon.socket);
	ask_everyone(held);
	report("%d clients held, at %.0f bytes each", HELD_CLIENTS,
	       (double)(process_memory(daemon.pid, "VmRSS") - before) / HELD_CLIENTS);

	measure_beside(&daemon, held, "streams millions of rows",
	               "LADDER aaaaaa zzzzzz many limit=50000000");
	measure_beside(&daemon, held, "pipelines searches",
	               "LADDER chaos order avoid=zonal limit=0");
	measure_beside(&daemon, held, "pipelines puzzles", "PUZZLE steps=9 limit=200");
	report("every held client got the right reply, four times");
	for (size_t i = 0; i < HELD_CLIENTS; i++)
		close(held[i]);
	daemon_stop(&daemon);
}
