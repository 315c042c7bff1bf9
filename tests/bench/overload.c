/* This measures what endless requests and unread replies cost another process. */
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
	MAX_CLIENTS = 2000,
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

/* Returns an offset that takes about `seconds` to reach. */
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

/* Times PINGs while the hogs are at work, and then closes the hogs' connections. */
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

/* Reads a reply from each connection and closes it. Returns how many replies were not errors. */
static size_t count_answers(const int *fds, size_t count)
{
	size_t answers = 0;
	for (size_t i = 0; i < count; i++) {
		const struct text reply = text_of(socket_reply(fds[i]));
		REQUIRE(text_starts(reply, "OK 1 ") || text_starts(reply, "ERR overloaded ") ||
		        text_starts(reply, "ERR timeout "));
		answers += text_starts(reply, "OK 1 ");
		close(fds[i]);
	}
	return answers;
}

/* Sends `count` requests at once. Returns the daemon's processor time for each answer. */
static double cost_of_burst(const struct daemon *daemon, int (*connect)(const char *), size_t count,
                            size_t offset, size_t *answers)
{
	int fds[MAX_CLIENTS];
	REQUIRE(count <= MAX_CLIENTS);
	for (size_t i = 0; i < count; i++)
		fds[i] = connect(daemon->socket);
	const double before = process_cpu_seconds(daemon->pid);
	for (size_t i = 0; i < count; i++)
		socket_send(fds[i], text_of(work_of(offset)));
	*answers = count_answers(fds, count);
	return (process_cpu_seconds(daemon->pid) - before) / (double)*answers;
}

static double cost_with_a_client_a_core(const struct daemon *daemon, size_t cores, size_t offset)
{
	double costs[5];
	for (size_t round = 0; round < COUNT_OF(costs); round++)
		costs[round] = cost_of_burst(daemon, socket_connect, cores, offset, &(size_t){0});
	return median(costs, COUNT_OF(costs));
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
		const double cost = cost_with_a_client_a_core(&daemon, cores, offset);
		const size_t count = (size_t)(2 * WAIT_SECONDS * (double)cores / cost);
		size_t answers;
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

/* Sends, over 30 seconds, three times as many requests as there is time for. Each needs most of
 * work-seconds. */
static void in_a_lasting_overload(size_t cores)
{
	enum { SECONDS = 30, EXCESS = 3 };
	const double work_seconds = 0.5;
	const char *config = "distance-cache: 0\ndictionaries: {a: " WHOLE(ENGLISH_PATH) "}\n";
	const struct daemon daemon = daemon_start(config);
	const int fd = socket_connect(daemon.socket);
	const size_t offset = offset_taking(fd, 0.8 * work_seconds);
	const double cost = cost_with_a_client_a_core(&daemon, cores, offset);
	daemon_rewrite_config(&daemon, format("%slimits: {work-seconds: %f, wait-seconds: %f}",
	                                      config, cost / 0.8, 6 * cost / 0.8));
	REQUIRE(strcmp(socket_ask(fd, "RELOAD"), "OK 0\n") == 0);

	static int fds[MAX_CLIENTS];
	const size_t count = (size_t)(EXCESS * SECONDS * (double)cores / cost);
	REQUIRE(count <= MAX_CLIENTS);
	const double before = process_cpu_seconds(daemon.pid);
	const double start = seconds_now();
	for (size_t i = 0; i < count; i++) {
		sleep_seconds(MAX(start + SECONDS * (double)i / (double)count - seconds_now(), 0));
		send_from_processes(&daemon, &fds[i], 1, work_of(offset));
	}
	const size_t answers = count_answers(fds, count);
	const double spent = process_cpu_seconds(daemon.pid) - before;
	/* The machine's speed drifts, so the cost is measured again. The lower of the two gives the
	 * more modest result. */
	const double cost_after = cost_with_a_client_a_core(&daemon, cores, offset);
	report_target(format("%zu requests of %.2f s over %d s, %zu answered; processor time that "
	                     "ends in an answer",
	                     count, cost, SECONDS, answers),
	              100 * MIN(cost, cost_after) * (double)answers / spent, "%", AT_LEAST, 70);
	close(fd);
	daemon_stop(&daemon);
}

/* Returns how many of the requests join the slow queue. Each is asked on a new connection, since a
 * connection that has joined the queue is held up. */
static uint64_t count_queued(const struct daemon *daemon, const char *const *requests, size_t count)
{
	static int fds[MAX_CLIENTS];
	const uint64_t before = reply_number(daemon_ask(daemon, "STATS"), "working");
	for (size_t i = 0; i < count; i++)
		socket_send(fds[i] = socket_connect(daemon->socket), text_of(requests[i]));
	/* A process's connections take their turns in order. */
	daemon_ask(daemon, "PING");
	const uint64_t after = reply_number(daemon_ask(daemon, "STATS"), "working");
	for (size_t i = 0; i < count; i++)
		close(fds[i]);
	daemon_await_stats(daemon, format(" working=%ju ", (uintmax_t)before));
	return after - before;
}

/* Checks that a process's quick requests stay out of the slow queue, however many slow ones it has.
 * A request is quick if the loop answers it while only a few slow ones wait. */
static void among_its_own_slow_requests(size_t cores)
{
	enum { SLOW = 1000, QUICK = 200 };
	const struct daemon daemon = daemon_start("distance-cache: 0\nlimits: {work-seconds: 600}\n"
	                                          "dictionaries: {a: " WHOLE(ENGLISH_PATH) "}");
	static int hogs[SLOW];
	const size_t few = 2 * cores; /* One process may run this many, so the next would wait. */
	for (size_t i = 0; i < few; i++)
		socket_send(hogs[i] = socket_connect(daemon.socket), text_of(work_of(SIZE_MAX)));
	daemon_await_stats(&daemon, format(" working=%zu ", few));

	struct corpus corpus;
	corpus_open(&corpus, ENGLISH_PATH, LIST_HIDDEN, NULL, 4);
	const char *quick[QUICK];
	for (size_t count = 0; count < QUICK;) {
		struct buffer request = {0};
		corpus.verb = count % 2 ? "COMPOSE" : "LADDER";
		corpus_request(&corpus, corpus_draw(&corpus), count % 2 ? " steps=7" : "",
		               &request);
		quick[count] = keep_string(&request);
		if (count_queued(&daemon, &quick[count], 1) == 0)
			count++;
	}
	corpus_close(&corpus);

	for (size_t i = few; i < SLOW; i++)
		socket_send(hogs[i] = socket_connect(daemon.socket), text_of(work_of(SIZE_MAX)));
	daemon_await_stats(&daemon, " working=1000 ");
	report_target("of 200 quick requests of a process with 1,000 slow ones, in the slow queue",
	              (double)count_queued(&daemon, quick, QUICK), "requests", AT_MOST, 0);
	for (size_t i = 0; i < SLOW; i++)
		close(hogs[i]);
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
	count_answers(hogs, REQUESTS);
	report_target("32 slow requests on wpolish, peak",
	              (double)process_memory(daemon.pid, "VmHWM") / 1e6, "MB", AT_MOST,
	              (double)(uint64_t)((catalog + REPLY_MEMORY) / 1e6));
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
	in_a_lasting_overload(process_cores());
	among_its_own_slow_requests(process_cores());
	beside_slow_requests(latencies);
	beside_many_processes(latencies);
	on_a_large_list();
	beside_unread_replies(latencies);
}
