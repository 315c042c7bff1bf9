/* This times what a daily game asks of the default dictionary. */
#include "bench.h"

#include <unistd.h>

enum { REQUESTS = 100 * DEPTH, DAYS = 365 };

static void time_first_year(int fd, size_t length)
{
	double seconds[ROUNDS];
	for (size_t round = 0; round < ROUNDS; round++) {
		const char *request =
			format("PUZZLE length=%zu seed=%zu limit=%d", length, round, DAYS);
		const double start = seconds_now();
		REQUIRE(text_starts(text_of(socket_ask(fd, request)), "OK 365 "));
		seconds[round] = seconds_now() - start;
	}
	report_target(format("a first year with %zu letters", length),
	              median(seconds, ROUNDS) * 1e3, "ms", AT_MOST, 50);
}

static void add_request(struct script *script, int fd, const char *request)
{
	script_add(script, text_of(format("%s\n", request)), strlen(socket_ask(fd, request)));
}

/* Players ask for the last `days` days at random, and for the ladders of the year's puzzles. */
static void time_days_asked_lately(int fd, size_t days)
{
	enum { ROW_BYTES = sizeof "cold cord card ward warm worm" };
	const char *year = strchr(socket_ask(fd, "PUZZLE seed=2027 limit=365"), '\n') + 1;
	struct script scripts[2] = {0};
	uint64_t random = 1;
	for (size_t i = 0; i < REQUESTS; i++) {
		const char *row = year + i % DAYS * ROW_BYTES;
		add_request(&scripts[0], fd, format("LADDER %.4s %.4s", row, row + ROW_BYTES - 5));
		add_request(
			&scripts[1], fd,
			format("PUZZLE seed=2027 offset=%zu", 300 - random_below(&random, days)));
	}
	double seconds[2][ROUNDS];
	double ratios[ROUNDS];
	for (size_t round = 0; round < ROUNDS; round++) {
		for (size_t i = 0; i < 2; i++) {
			scripts[i].asked = 0;
			seconds[i][round] = script_run(&scripts[i], fd, REQUESTS, DEPTH);
		}
		ratios[round] = seconds[1][round] / seconds[0][round];
	}
	report_target(format("one of %zu days that were asked lately %.2f us, LADDER %.2f us", days,
	                     median(seconds[1], ROUNDS) * 1e6, median(seconds[0], ROUNDS) * 1e6),
	              median(ratios, ROUNDS), "times", AT_MOST, 2);
	script_free(&scripts[0]);
	script_free(&scripts[1]);
}

void bench_puzzles(void)
{
	const struct daemon daemon = daemon_start_shipped();
	daemon_await_stats(&daemon, "tables-ready=yes");
	const int fd = socket_connect(daemon.socket);
	time_first_year(fd, 4);
	time_first_year(fd, 5);
	time_days_asked_lately(fd, 1);
	time_days_asked_lately(fd, 300);
	close(fd);
	daemon_stop(&daemon);
}
