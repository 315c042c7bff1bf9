/* `bench [PART]...` runs the named parts of the benchmark, or all. It fails on a wrong answer, but
 * only reports a missed target. */
#include "bench.h"

#include <sched.h>
#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>
#include <sys/resource.h>

static size_t missed;
static cpu_set_t allowed_cores;

void support_fail(const char *file, int line, const char *condition)
{
	fprintf(stderr, "%s:%d: failed: %s\n", file, line, condition);
	support_clean_up();
	exit(EXIT_FAILURE);
}

void report(const char *pattern, ...)
{
	va_list arguments;
	va_start(arguments, pattern);
	fputs("  ", stdout);
	vprintf(pattern, arguments);
	va_end(arguments);
	putchar('\n');
	fflush(stdout);
}

void report_figure(const char *measure, double value, const char *unit)
{
	report("%s: %.*f %s", measure, value < 10 ? 2 : 0, value, unit);
}

void report_target(const char *measure, double value, const char *unit, enum bound bound,
                   double target)
{
	const bool met = bound == AT_LEAST ? value >= target : value <= target;
	missed += !met;
	report("%s: %.*f %s (target %s %g: %s)", measure, value < 10 ? 2 : 0, value, unit,
	       bound == AT_LEAST ? "at least" : "at most", target, met ? "met" : "MISSED");
}

static int compare_values(const void *a, const void *b)
{
	return ORDER(*(const double *)a, *(const double *)b);
}

double percentile(double *values, size_t count, double share)
{
	qsort(values, count, sizeof *values, compare_values);
	return values[(size_t)(share * (double)count)];
}

double median(double *values, size_t count)
{
	return percentile(values, count, 0.5);
}

static void pin(bool to_first, bool to_last)
{
	size_t first = 0;
	size_t last = CPU_SETSIZE - 1;
	while (!CPU_ISSET(first, &allowed_cores))
		first++;
	while (!CPU_ISSET(last, &allowed_cores))
		last--;
	cpu_set_t cores;
	CPU_ZERO(&cores);
	CPU_SET(to_first ? first : last, &cores);
	CPU_SET(to_last ? last : first, &cores);
	REQUIRE(sched_setaffinity(0, sizeof cores, &cores) == 0);
}

void pin_to_core(bool first)
{
	pin(first, !first);
}

void pin_to_both_cores(void)
{
	pin(true, true);
}

int main(int argc, char **argv)
{
	static const struct {
		const char *name;
		void (*run)(void);
	} parts[] = {
		{"igraph", bench_igraph},       {"ranking", bench_ranking},
		{"compose", bench_compose},     {"own-list", bench_own_list},
		{"redis", bench_redis},         {"instructions", bench_instructions},
		{"tables", bench_tables},       {"loading", bench_loading},
		{"sources", bench_sources},     {"hunspell", bench_hunspell},
		{"big-lists", bench_big_lists}, {"fairness", bench_fairness},
		{"overload", bench_overload},   {"puzzles", bench_puzzles},
		{"verbs", bench_verbs},
	};
	REQUIRE(sched_getaffinity(0, sizeof allowed_cores, &allowed_cores) == 0);
	struct rlimit descriptors; /* Some trials hold thousands of connections. */
	REQUIRE(getrlimit(RLIMIT_NOFILE, &descriptors) == 0);
	descriptors.rlim_cur = descriptors.rlim_max;
	REQUIRE(setrlimit(RLIMIT_NOFILE, &descriptors) == 0);
	printf("processor: %s", shell("LC_ALL=C lscpu | sed -n 's/^Model name: *//p'").out);
	size_t ran = 0;
	for (size_t i = 0; i < COUNT_OF(parts); i++) {
		bool wanted = argc == 1;
		for (int j = 1; j < argc; j++)
			wanted |= strcmp(argv[j], parts[i].name) == 0;
		if (!wanted)
			continue;
		puts(parts[i].name);
		pin_to_core(false);
		parts[i].run();
		support_clean_up();
		ran++;
	}
	REQUIRE(ran > 0);
	printf("%zu targets missed\n", missed);
	return EXIT_SUCCESS;
}
