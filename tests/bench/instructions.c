/* This counts the instructions and system calls of a query. Unlike times, they hardly depend on the
 * processor. */
#include "bench.h"

#include <signal.h>
#include <stdlib.h>
#include <unistd.h>

enum { REQUESTS = 100 * DEPTH };

static double count_instructions(struct corpus *corpus, const char *distance_cache)
{
	struct script script = {0};
	corpus_script(corpus, &script, REQUESTS, "");
	const char *profile = scratch_path("callgrind.out");
	const struct daemon daemon = daemon_start_with(
		format("valgrind --tool=callgrind --toggle-collect=event_base_loop "
	               "--callgrind-out-file=%s",
	               profile),
		format("distance-cache: %s\ndictionaries:\n  list: %s\n", distance_cache,
	               knuth_path()));
	daemon_await_stats(&daemon, "tables-ready=yes");
	REQUIRE(shell("callgrind_control --zero %d", daemon.pid).status == 0);

	const int fd = socket_connect(daemon.socket);
	script_run(&script, fd, REQUESTS, DEPTH);
	close(fd);
	daemon_stop(&daemon);
	script_free(&script);

	const char *summary = strstr(read_file(profile), "\nsummary:");
	REQUIRE(summary != NULL);
	return strtod(summary + strlen("\nsummary:"), NULL) / REQUESTS;
}

static double count_system_calls(struct corpus *corpus)
{
	enum { CLIENTS = 500, COUNT = 100 * CLIENTS };
	static double latencies[COUNT];
	struct script script = {0};
	corpus_script(corpus, &script, COUNT, "");
	const struct daemon daemon = serve_list(knuth_path(), "", "64M");
	const char *calls = scratch_path("calls");
	const pid_t tracer = process_trace(daemon.pid, calls);
	REQUIRE(tracer > 0);
	script_run_together(&script, daemon.socket, CLIENTS, COUNT, latencies);
	process_stop(tracer, SIGINT);
	daemon_stop(&daemon);
	script_free(&script);
	return strtod(shell("awk '/ total$/ { print $4 }' %s", calls).out, NULL) / COUNT;
}

void bench_instructions(void)
{
	struct corpus corpus;
	corpus_open(&corpus, knuth_path(), LIST_HIDDEN, NULL, 5);
	report("a pipelined ladder with tables: %.0f", count_instructions(&corpus, "64M"));
	report("by search: %.0f", count_instructions(&corpus, "0"));
	report_target("500 connections of one process, for each request",
	              count_system_calls(&corpus), "system calls", AT_MOST, 2.3);
	corpus_close(&corpus);
}
