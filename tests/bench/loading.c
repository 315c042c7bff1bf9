/* This measures the time and memory that it takes to load a list. */
#include "bench.h"

#include <sys/resource.h>

struct load {
	double seconds;
	double resident; /* This and the peak are in MB. */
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

static double time_command(const char *command)
{
	const double start = seconds_now();
	REQUIRE(shell("%s >/dev/null", command).status == 0);
	return seconds_now() - start;
}

enum measure { SORT, ONE_CORE, TWO_CORES, CLIENT, TENTH, MEASURES };

static void report_against_sort(const char *name, const double *seconds, const double *sort)
{
	double copy[ROUNDS];
	double ratios[ROUNDS];
	for (size_t round = 0; round < ROUNDS; round++) {
		copy[round] = seconds[round];
		ratios[round] = seconds[round] / sort[round];
	}
	report_figure(format("wpolish, %s %.2f s", name, median(copy, ROUNDS)),
	              median(ratios, ROUNDS), "times sort");
}

static double processor_seconds(const char *command)
{
	struct rusage usages[2];
	getrusage(RUSAGE_CHILDREN, &usages[0]);
	REQUIRE(shell("%s >/dev/null", command).status == 0);
	getrusage(RUSAGE_CHILDREN, &usages[1]);
	double seconds = 0;
	for (size_t i = 0; i < COUNT_OF(usages); i++)
		seconds = (double)(usages[i].ru_utime.tv_sec + usages[i].ru_stime.tv_sec) +
		          (double)(usages[i].ru_utime.tv_usec + usages[i].ru_stime.tv_usec) / 1e6 -
		          seconds;
	return seconds;
}

void bench_hunspell(void)
{
	double ours[ROUNDS];
	double ratios[ROUNDS];
	double russian[ROUNDS];
	for (size_t round = 0; round < ROUNDS; round++) {
		ours[round] = processor_seconds("ladderctl -v -f /usr/share/hunspell/pl_PL.dic");
		ratios[round] =
			ours[round] /
			processor_seconds("unmunch /usr/share/hunspell/pl_PL.dic "
		                          "/usr/share/hunspell/pl_PL.aff | LC_ALL=C sort -u");
		russian[round] =
			time_command("ladderctl -f /usr/share/hunspell/ru_RU.dic слово книга");
	}
	report_figure(format("all forms of pl_PL, indexed, %.2f s of processor time",
	                     median(ours, ROUNDS)),
	              median(ratios, ROUNDS), "times unmunch | sort -u");
	report("ladderctl -f ru_RU.dic for five-letter words: %.2f s", median(russian, ROUNDS));
}

/* Writes small lists, and returns their paths. Each is a stretch of an English list, and so has
 * words of most lengths. */
static const char *small_sources(void)
{
	enum { SOURCES = 25, LINES = 1000 };
	const char *paths = NULL;
	for (size_t i = 1; i <= SOURCES; i++) {
		const char *path = scratch_path(format("small-%zu.txt", i));
		REQUIRE(shell("tail -n %zu /usr/share/dict/american-english | head -n %d >%s",
		              3 * i * LINES, LINES, path)
		                .status == 0);
		paths = paths ? format("%s, %s", paths, path) : path;
	}
	return paths;
}

void bench_sources(void)
{
	const char *small = small_sources();
	double after[ROUNDS];
	double ratios[ROUNDS];
	for (size_t round = 0; round < ROUNDS; round++) {
		after[round] = load(format(WHOLE("[%s, %s]"), POLISH_PATH, small), "LADDER bal bat")
		                       .seconds;
		ratios[round] = after[round] / load(format(WHOLE("[%s, %s]"), small, POLISH_PATH),
		                                    "LADDER bal bat")
		                                       .seconds;
	}
	report_figure(format("wpolish and then 25 small sources, %.2f s", median(after, ROUNDS)),
	              median(ratios, ROUNDS), "times the other order");
}

void bench_loading(void)
{
	const char *tenth = scratch_path("tenth.txt");
	REQUIRE(shell("head -n $(($(wc -l <%s) / 10)) %s >%s", POLISH_PATH, POLISH_PATH, tenth)
	                .status == 0);

	struct load whole;
	struct load part;
	double seconds[MEASURES][ROUNDS];
	for (size_t round = 0; round < ROUNDS; round++) {
		seconds[CLIENT][round] = time_command("ladderctl --capitalized keep -f " POLISH_PATH
		                                      " dościgana uściśliło -n 1");
		seconds[ONE_CORE][round] = load(WHOLE(POLISH_PATH), "LADDER bal bat").seconds;
		seconds[SORT][round] = time_command("LC_ALL=C sort --parallel=1 " POLISH_PATH);
		pin_to_both_cores();
		whole = load(WHOLE(POLISH_PATH), "LADDER bal bat");
		pin_to_core(false);
		part = load(format(WHOLE("%s"), tenth), "LADDER bal bat");
		seconds[TWO_CORES][round] = whole.seconds;
		seconds[TENTH][round] = part.seconds;
	}
	report_against_sort("start to first answer on one core", seconds[ONE_CORE], seconds[SORT]);
	report_against_sort("the same on two", seconds[TWO_CORES], seconds[SORT]);
	report_against_sort("ladderctl -f for one ladder", seconds[CLIENT], seconds[SORT]);
	report("sort: %.2f s", median(seconds[SORT], ROUNDS));
	report_figure("wpolish, resident", whole.resident, "MB");
	report_figure("wpolish, peak", whole.peak, "MB");
	report("its first tenth: %.2f s, %.0f MB resident, %.0f MB peak",
	       median(seconds[TENTH], ROUNDS), part.resident, part.peak);
	const struct load five =
		load("{words: " POLISH_PATH ", capitalized: keep, longest: 5}", "LADDER bal bat");
	report("with longest: 5, %.2f s, %.0f MB resident, %.0f MB peak", five.seconds,
	       five.resident, five.peak);
	report_figure("20,000 Chinese characters, peak",
	              load(scratch_file("han.txt", chinese_words(20000)), "LADDER 一 丁").peak,
	              "MB");
}
