/* What endless requests and unread replies cost another process. */
#include "bench.h"
#include "ladder/base/process.h"

#include <signal.h>
#include <sys/socket.h>
#include <unistd.h>

#define ENDLESS_WORK "PUZZLE steps=6 offset=99999999999\n"

enum {
	MAX_PINGS = 100000,
	PINGS = 4000,
	PROCESSES = 48,
	MAX_BURST = 256,
	REPLY_MEMORY = 256 << 20
};

static const char *work_of(size_t offset)
{
	return format("COMPOSE cold warm steps=64 limit=1 offset=%zu\n", offset);
}

static double time_work(int fd, size_t offset)
{
	const double start = seconds_now();
	socket_send(fd, text_of(work_of(offset)));
	REQUIRE(text_starts(text_of(socket_reply(fd)), "OK 1 "));
	return seconds_now() - start;
}

/* Returns an offset that takes about that long to reach. */
static size_t offset_taking(int fd, double seconds)
{
	size_t offset = 1000;
	while (time_work(fd, offset) < seconds / 4)
		offset *= 2;
	return (size_t)((double)offset * seconds / time_work(fd, offset));
}

static void report_pings(const char *beside, double *latencies, size_t count)
{
	report_target(format("PING beside %s, p99", beside),
	              percentile(latencies, count, 0.99) * 1e3, "ms", AT_MOST, 2);
}

/* Times PINGs while the hogs are at work, and then lets them go. */
static void ping_beside(int fd, const int *hogs, size_t count, double *latencies)
{
	for (size_t i = 0; i < PINGS; i++)
		latencies[i] = time_ping(fd);
	report_pings("them", latencies, PINGS);
	for (size_t i = 0; i < count; i++)
		close(hogs[i]);
}

static void beside_slow_requests(double *latencies)
{
	enum { CONNECTIONS = 100 };
	const struct daemon daemon = serve_list(ENGLISH_PATH, "", "0");
	const int fd = socket_connect_as_other_process(daemon.socket);
	const size_t offset = offset_taking(fd, 0.3);
	double alone[ROUNDS];
	double crowded[ROUNDS];
	for (size_t round = 0; round < ROUNDS; round++)
		alone[round] = time_work(fd, offset);

	int hogs[CONNECTIONS];
	for (size_t i = 0; i < CONNECTIONS; i++)
		socket_send(hogs[i] = socket_connect(daemon.socket),
		            text_of(repeated(work_of(SIZE_MAX), 100)));
	daemon_await_stats(&daemon, " working=100 ");
	for (size_t round = 0; round < ROUNDS; round++)
		crowded[round] = time_work(fd, offset);
	report_target(format("beside 100 endless requests, %.2f s for %.2f s of work",
	                     median(crowded, ROUNDS), median(alone, ROUNDS)),
	              median(crowded, ROUNDS) / median(alone, ROUNDS), "times", AT_MOST, 4);
	ping_beside(fd, hogs, CONNECTIONS, latencies);
	close(fd);
	daemon_stop(&daemon);
}

static void send_from_processes(const struct daemon *daemon, int *fds, size_t count,
                                const char *requests)
{
	for (size_t i = 0; i < count; i++)
		socket_send(fds[i] = socket_connect_as_other_process(daemon->socket),
		            text_of(requests));
}

/* Sends them all at once. Returns the daemon's processor time for each answer. */
static double cost_of_burst(const struct daemon *daemon, int (*connect)(const char *), size_t count,
                            size_t offset, size_t *answers)
{
	int fds[MAX_BURST];
	REQUIRE(count <= MAX_BURST);
	for (size_t i = 0; i < count; i++)
		fds[i] = connect(daemon->socket);
	const double before = process_cpu_seconds(daemon->pid);
	for (size_t i = 0; i < count; i++)
		socket_send(fds[i], text_of(work_of(offset)));
	*answers = 0;
	for (size_t i = 0; i < count; i++) {
		const struct text reply = text_of(socket_reply(fds[i]));
		REQUIRE(text_starts(reply, "OK 1 ") || text_starts(reply, "ERR overloaded "));
		*answers += text_starts(reply, "OK 1 ");
		close(fds[i]);
	}
	return (process_cpu_seconds(daemon->pid) - before) / (double)*answers;
}

static void in_a_burst(size_t cores)
{
	enum { WAIT_SECONDS = 8 };
	const struct daemon daemon = daemon_start(
		format("distance-cache: 0\nlimits: {wait-seconds: %d}\ndictionaries: {a: " WHOLE(
			       ENGLISH_PATH) "}",
	               WAIT_SECONDS));
	const int fd = socket_connect(daemon.socket);
	const size_t offset = offset_taking(fd, 0.5);
	for (size_t from_many = 0; from_many < 2; from_many++) {
		size_t answers;
		double costs[5];
		for (size_t round = 0; round < COUNT_OF(costs); round++)
			costs[round] =
				cost_of_burst(&daemon, socket_connect, cores, offset, &answers);
		const double cost = median(costs, COUNT_OF(costs));
		const size_t count = (size_t)(2 * WAIT_SECONDS * (double)cores / cost);
		const double crowded = cost_of_burst(
			&daemon, from_many ? socket_connect_as_other_process : socket_connect,
			count, offset, &answers);
		report_target(format("%zu requests of %.2f s from %s, %zu answered; processor time "
		                     "that ends in an answer",
		                     count, cost, from_many ? "a process each" : "one process",
		                     answers),
		              100 * cost / crowded, "%", AT_LEAST, 70);
	}
	close(fd);
	daemon_stop(&daemon);
}

static void beside_many_processes(double *latencies)
{
	const struct daemon daemon = serve_list(ENGLISH_PATH, "", "0");
	const int fd = socket_connect(daemon.socket);
	int hogs[PROCESSES];
	send_from_processes(&daemon, hogs, PROCESSES, repeated(work_of(SIZE_MAX), 100));
	daemon_await_stats(&daemon, " working=48 ");
	report("48 processes with endless requests");
	ping_beside(fd, hogs, PROCESSES, latencies);
	close(fd);
	daemon_stop(&daemon);
}

static void on_a_large_list(void)
{
	enum { REQUESTS = 32 };
	const char *config =
		format("distance-cache: 0\ndictionaries:\n  polish: " WHOLE(
			       POLISH_PATH) "\n  small: {words: " ENGLISH_PATH ", hidden: %s}\n",
	               scratch_file("banned", "cold\n"));
	double start = seconds_now();
	const struct daemon daemon = daemon_start(config);
	const double loading = seconds_now() - start;
	scratch_file("banned", "cold\nwarm\n");
	start = seconds_now();
	REQUIRE(strcmp(daemon_ask(&daemon, "RELOAD"), "OK 0\n") == 0);
	report_figure("banning a word beside wpolish, over the first load",
	              (seconds_now() - start) / loading, "times");

	const double catalog = (double)process_memory(daemon.pid, "VmRSS");
	int hogs[REQUESTS];
	send_from_processes(&daemon, hogs, REQUESTS, ENDLESS_WORK);
	sleep_seconds(3);
	report_target("32 slow requests on wpolish, peak",
	              (double)process_memory(daemon.pid, "VmHWM") / 1e6, "MB", AT_MOST,
	              (double)(uint64_t)((catalog + REPLY_MEMORY) / 1e6));
	for (size_t i = 0; i < REQUESTS; i++)
		close(hogs[i]);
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
		daemon_rewrite_config(
			daemon, format("distance-cache: 0\ndictionaries: {a: {words: " POLISH_PATH
		                       ", capitalized: keep, longest: %zu}}",
		                       60 - reload));
		REQUIRE(strcmp(daemon_ask(daemon, "RELOAD"), "OK 0\n") == 0);
	}
	_exit(0);
}

static void beside_unread_replies(double *latencies)
{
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
	pin_to_both_cores();
	in_a_burst(process_cores());
	beside_slow_requests(latencies);
	beside_many_processes(latencies);
	on_a_large_list();
	beside_unread_replies(latencies);
}
