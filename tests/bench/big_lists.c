/* This checks known answers on the lists that are too big for the tests, and times the slow
 * verbs. */
#include "bench.h"

#include <unistd.h>

/* Times the counting of ladders. igraph is no peer for this, since it would list them. */
static void time_counts(const struct daemon *daemon)
{
	enum { REQUESTS = 10 * DEPTH };
	const int fd = socket_connect(daemon->socket);
	struct corpus corpus;
	struct script script = {0};
	corpus_open(&corpus, POLISH_PATH, LIST_HIDDEN, NULL, 8);
	corpus_script(&corpus, &script, (size_t)ROUNDS * REQUESTS, " limit=0");
	double seconds[ROUNDS];
	for (size_t round = 0; round < ROUNDS; round++)
		seconds[round] = script_run(&script, fd, REQUESTS, DEPTH);
	report("wpolish, counts by search among %u eight-letter words: %.0f us",
	       corpus.component.size, median(seconds, ROUNDS) * 1e6);
	close(fd);
	script_free(&script);
	corpus_close(&corpus);
}

static void time_streaming(const struct daemon *daemon)
{
	static char sink[1 << 18];
	const int fd = socket_connect(daemon->socket);
	const double start = seconds_now();
	socket_send(fd, text_of("LADDER dościgana uściśliło\nQUIT\n"));
	REQUIRE(strcmp(socket_line(fd), "OK 1829685 steps=44 count=1829685") == 0);
	double bytes = 0;
	for (ssize_t got; (got = read(fd, sink, sizeof sink)) > 0;)
		bytes += (double)got;
	report("streaming 1,829,685 ladders, %.0f MB: %.0f MB/s", bytes / 1e6,
	       bytes / 1e6 / (seconds_now() - start));
	close(fd);
}

static double time_request(const struct daemon *daemon, const char *request, const char *expected)
{
	const double start = seconds_now();
	REQUIRE(strstr(daemon_ask(daemon, request), expected));
	return seconds_now() - start;
}

void bench_big_lists(void)
{
	const struct daemon polish = serve_list(POLISH_PATH, "", "0");
	report_figure("wpolish, INFO", time_request(&polish, "INFO", " words=4279620 "), "s");
	report("wpolish, an impossible PUZZLE: %.2f s",
	       time_request(&polish, "PUZZLE steps=500", "OK 0 "));
	time_streaming(&polish);
	time_counts(&polish);
	daemon_stop(&polish);

	const struct daemon ukrainian = serve_list("/usr/share/dict/ukrainian", "", "0");
	time_request(&ukrainian, "LADDER стелених наробімо limit=1",
	             " steps=97 count=29558808023040\n");
	report("the known counts of wpolish and wukrainian are right");
	daemon_stop(&ukrainian);
}
