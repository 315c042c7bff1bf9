/* Time and memory to load a list. */
#include "bench.h"

struct load {
	double seconds;
	double resident; /* MB */
	double peak;
};

static struct load load(const char *path, const char *request)
{
	const double start = seconds_now();
	const struct daemon daemon = daemon_start_with(
		"", format("distance-cache: 0\ndictionaries: {list: %s}\n", path));
	REQUIRE(reply_number(daemon_ask(&daemon, request), "count") > 0);
	const struct load load = {
		seconds_now() - start,
		(double)process_memory(daemon.pid, "VmRSS") / 1e6,
		(double)process_memory(daemon.pid, "VmHWM") / 1e6,
	};
	daemon_stop(&daemon);
	return load;
}

void bench_loading(void)
{
	const char *tenth = scratch_path("tenth.txt");
	REQUIRE(shell("head -n $(($(wc -l <%s) / 10)) %s >%s", POLISH_PATH, POLISH_PATH, tenth)
	                .status == 0);

	struct load whole;
	struct load part;
	double seconds[3][ROUNDS];
	double ratios[ROUNDS];
	for (size_t round = 0; round < ROUNDS; round++) {
		const double start = seconds_now();
		REQUIRE(shell("LC_ALL=C sort --parallel=1 %s >/dev/null", POLISH_PATH).status == 0);
		seconds[0][round] = seconds_now() - start;
		whole = load(POLISH_PATH, "LADDER bal bat");
		part = load(tenth, "LADDER bal bat");
		seconds[1][round] = whole.seconds;
		seconds[2][round] = part.seconds;
		ratios[round] = whole.seconds / seconds[0][round];
	}
	report_target(format("wpolish, start to first answer %.2f s, sort %.2f s",
	                     median(seconds[1], ROUNDS), median(seconds[0], ROUNDS)),
	              median(ratios, ROUNDS), "times", AT_MOST, 2);
	report_target("wpolish, resident", whole.resident, "MB", AT_MOST, 200);
	report_target("wpolish, peak", whole.peak, "MB", AT_MOST, 350);
	report("its first tenth: %.2f s, %.0f MB resident, %.0f MB peak",
	       median(seconds[2], ROUNDS), part.resident, part.peak);
	report_target("20,000 Chinese characters, peak",
	              load(scratch_file("han.txt", chinese_words(20000)), "LADDER 一 丁").peak,
	              "MB", AT_MOST, 50);
}
