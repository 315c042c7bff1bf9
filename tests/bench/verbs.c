/* This times every verb against a plain LADDER, and each way to print against plain text. */
#include "bench.h"

#include <stdlib.h>
#include <unistd.h>

enum { PAIRS = 100 * DEPTH };

/* Each pair's values stand in for the capitals that follow a dollar sign in a request. */
struct sample {
	const char *begin, *end, *second, *steps_and_two, *number;
};

static const char *const requests[] = {
	"LADDER $B $E",
	"LADDER $B $E order=best limit=1",
	"GRAPH $B $E",
	"HINT $B $E",
	"EASIEST $B $E",
	"COMPOSE $B $E steps=$T",
	"NEIGHBOURS $B",
	"DISTANCES $B limit=20",
	"CHECK $B,$S to=$E",
	"PUZZLE",
	"PUZZLE seed=a offset=$N",
	"PUZZLE seed=a offset=0",
	"PUZZLE steps=max avoid=$B",
	"WORDS length=5 limit=20",
	"EDGES length=5 limit=20",
	"INFO",
	"DICTS",
	"STATS",
	"HELP",
	"PING",
	"RELOAD",
};

struct trial {
	int fd;
	struct sample samples[PAIRS];
	size_t sample_count;
};

/* Returns a file of seeded bytes, so that each run draws the same words. */
static const char *random_bytes(void)
{
	static uint64_t numbers[4 * PAIRS];
	uint64_t state = 1;
	for (size_t i = 0; i < COUNT_OF(numbers); i++)
		numbers[i] = random_next(&state);
	return scratch_bytes("random", (struct text){(const char *)numbers, sizeof numbers});
}

/* Draws pairs of the largest component that have a ladder. */
static void draw_samples(struct trial *trial, const struct daemon *daemon)
{
	char *words = format("%s", shell("ladderctl -s %s --words | awk '$3 == 0 { print $1 }' | "
	                                 "shuf -r -n %d --random-source=%s",
	                                 daemon->socket, 4 * PAIRS, random_bytes())
	                                   .out);
	while (trial->sample_count < COUNT_OF(trial->samples) && *words != '\0') {
		struct sample *sample = &trial->samples[trial->sample_count];
		sample->begin = strsep(&words, "\n");
		sample->end = strsep(&words, "\n");
		const char *hint = socket_ask(
			trial->fd, format("HINT %s %s limit=1", sample->begin, sample->end));
		if (!text_starts(text_of(hint), "OK 1 "))
			continue;
		const char *row = strchr(hint, '\n') + 1;
		sample->second = format("%.*s", (int)strcspn(row, "\n"), row);
		sample->steps_and_two = format("%ju", (uintmax_t)reply_number(hint, "steps") + 2);
		sample->number = format("%zu", trial->sample_count++);
	}
	REQUIRE(trial->sample_count == PAIRS);
}

static void write_request(struct buffer *out, const char *pattern, const struct sample *sample)
{
	static const char names[] = "BESTN";
	const char *const values[] = {sample->begin, sample->end, sample->second,
	                              sample->steps_and_two, sample->number};
	for (; *pattern != '\0'; pattern++) {
		if (*pattern == '$')
			buffer_add_string(out, values[strchr(names, *++pattern) - names]);
		else
			buffer_add_byte(out, *pattern);
	}
	buffer_add_byte(out, '\n');
}

/* Reads and discards replies, none of which may be an error. */
static void skip_replies(int fd, size_t replies)
{
	static char bytes[1 << 18];
	size_t kept = 0;
	for (size_t rows = 0; replies > 0 || rows > 0;) {
		const ssize_t got = read(fd, bytes + kept, sizeof bytes - kept);
		REQUIRE(got > 0);
		struct text rest = {bytes, kept + (size_t)got};
		for (size_t size; (size = text_find(rest, '\n')) < rest.size;
		     rest = text_skip(rest, size + 1)) {
			if (rows > 0) {
				rows--;
				continue;
			}
			REQUIRE(text_starts(rest, "OK "));
			rows = strtoul(rest.data + strlen("OK "), NULL, 10);
			replies--;
		}
		kept = rest.size;
		memmove(bytes, rest.data, kept);
	}
}

/* Asks about the next `count` pairs, and returns the seconds for each. */
static double time_requests(const struct trial *trial, const char *pattern, size_t *next,
                            size_t count)
{
	struct buffer batch = {0};
	double seconds = 0;
	for (size_t left = count; left > 0;) {
		const size_t depth = MIN(left, DEPTH);
		buffer_clear(&batch);
		for (size_t i = 0; i < depth; i++)
			write_request(&batch, pattern, &trial->samples[(*next)++ % PAIRS]);
		const double start = seconds_now();
		socket_send(trial->fd, buffer_text(&batch));
		skip_replies(trial->fd, depth);
		seconds += seconds_now() - start;
		left -= depth;
	}
	buffer_free(&batch);
	return seconds / (double)count;
}

static void time_verb(const struct trial *trial, const char *pattern)
{
	/* This limit keeps all the rounds together within a year of a calendar, or within the
	 * pairs. */
	const size_t most = strstr(pattern, "$N") ? 365 / ROUNDS : PAIRS / ROUNDS;
	size_t next = 0;
	size_t next_ladder = 0;
	time_requests(trial, pattern, &next, 1);
	const double once = time_requests(trial, pattern, &next, 1);
	const size_t count = (size_t)MIN(0.03 / once + 1, (double)most);
	const size_t rounds = once < 1 ? ROUNDS : 1;
	double seconds[ROUNDS];
	double ratios[ROUNDS];
	for (size_t round = 0; round < rounds; round++) {
		seconds[round] = time_requests(trial, pattern, &next, count);
		ratios[round] = seconds[round] /
		                time_requests(trial, requests[0], &next_ladder, (size_t)4 * DEPTH);
	}
	report_figure(format("%s, %.2f us", pattern, median(seconds, rounds) * 1e6),
	              median(ratios, rounds), "times");
}

static void time_verbs(struct trial *trial, const struct daemon *daemon)
{
	daemon_await_stats(daemon, "tables-ready=yes");
	trial->fd = socket_connect(daemon->socket);
	trial->sample_count = 0;
	draw_samples(trial, daemon);
	for (size_t i = 0; i < COUNT_OF(requests); i++)
		time_verb(trial, requests[i]);
	close(trial->fd);
}

static double time_command(const struct daemon *daemon, const char *flags, const char *input)
{
	const double start = seconds_now();
	REQUIRE(shell("ladderctl -s %s %s <%s >/dev/null", daemon->socket, flags, input).status ==
	        0);
	return seconds_now() - start;
}

static void time_printing(const struct daemon *daemon, const char *plain, const char *other,
                          const char *input)
{
	double seconds[ROUNDS];
	double ratios[ROUNDS];
	for (size_t round = 0; round < ROUNDS; round++) {
		seconds[round] = time_command(daemon, other, input);
		ratios[round] = seconds[round] / time_command(daemon, plain, input);
	}
	report_figure(format("ladderctl %s, %.1f ms", other, median(seconds, ROUNDS) * 1e3),
	              median(ratios, ROUNDS), "times plain text");
}

static void time_client(const struct trial *trial, const struct daemon *daemon)
{
	struct buffer rows = {0};
	for (size_t i = 0; i < 100000; i++)
		write_request(&rows, "$B $E", &trial->samples[i % PAIRS]);
	const char *input = scratch_file("rows", keep_string(&rows));
	const char *const forms[][2] = {
		{"--words", "--words --json"},
		{"--edges", "--edges --json"},
		{"--batch -n 1 --order best", "--batch -n 1 --order best --json"},
		{"--batch -n 1 --order best", "--batch --worksheet"},
		{"lion lamb --steps 12 -n 100000", "lion lamb --steps 12 -n 100000 --json"},
		{"order chaos", "order chaos --dot"},
	};
	for (size_t i = 0; i < COUNT_OF(forms); i++)
		time_printing(daemon, forms[i][0], forms[i][1], input);
}

void bench_verbs(void)
{
	static struct trial trial;
	const struct daemon shipped = daemon_start_shipped();
	report("family");
	time_verbs(&trial, &shipped);
	time_client(&trial, &shipped);
	daemon_stop(&shipped);

	const struct daemon large =
		daemon_start("limits: {rows: 100000000, work-seconds: 60}\n"
	                     "dictionaries: {a: {words: " POLISH_PATH
	                     ", capitalized: keep, moves: [change, add-remove]}}");
	report("wpolish with add-remove");
	time_verbs(&trial, &large);
	daemon_stop(&large);
}
