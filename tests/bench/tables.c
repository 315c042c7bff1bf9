/* This measures what the distance tables save where they cannot be used directly, and what an
 * unlisted end costs. */
#include "bench.h"

#include <unistd.h>

enum { REQUESTS = 100 * DEPTH, LENGTH = 5 };

/* Changes a letter of the word at `word` until it is not listed. */
static void misspell(struct corpus *corpus, char *word, size_t size)
{
	const size_t at = random_below(&corpus->random, size);
	while (word_table_find(&corpus->graph->lexicon.words, (struct text){word, size}) != NO_WORD)
		word[at] = (char)('a' + random_below(&corpus->random, 26));
}

static void add_requests(struct corpus *corpus, struct script *script, size_t count,
                         bool unlisted_begin, bool unlisted_end)
{
	enum { BEGIN_AT = sizeof "LADDER", END_AT = BEGIN_AT + LENGTH + 1 };
	struct buffer request = {0};
	for (size_t i = 0; i < count; i++) {
		corpus_request(corpus, corpus_draw(corpus), " end=any", &request);
		if (unlisted_begin)
			misspell(corpus, request.data + BEGIN_AT, LENGTH);
		if (unlisted_end)
			misspell(corpus, request.data + END_AT, LENGTH);
		script_add(script, buffer_text(&request),
		           corpus_answer(corpus, buffer_text(&request)).size);
	}
	buffer_free(&request);
}

static double time_round(struct script *script, const struct daemon *daemon)
{
	const int fd = socket_connect(daemon->socket);
	const double seconds = script_run(script, fd, REQUESTS, DEPTH);
	close(fd);
	return seconds;
}

static void compare(const char *name, const char *hidden, bool unlisted_begin, bool unlisted_end)
{
	struct corpus corpus;
	struct script script = {0};
	struct script listed = {0};
	corpus_open(&corpus, knuth_path(), LIST_HIDDEN, hidden, LENGTH);
	add_requests(&corpus, &script, (size_t)2 * ROUNDS * REQUESTS, unlisted_begin, unlisted_end);
	add_requests(&corpus, &listed, (size_t)ROUNDS * REQUESTS, false, false);

	const char *keys = hidden ? format(", hidden: %s", hidden) : "";
	const struct daemon daemons[] = {serve_list(knuth_path(), keys, "0"),
	                                 serve_list(knuth_path(), keys, "64M")};
	double seconds[2][ROUNDS];
	double ratios[ROUNDS];
	for (size_t round = 0; round < ROUNDS; round++) {
		for (size_t i = 0; i < COUNT_OF(daemons); i++)
			seconds[i][round] = time_round(&script, &daemons[i]);
		ratios[round] = seconds[1][round] / time_round(&listed, &daemons[1]);
	}
	report("%s: %.2f us by search, %.2f us with tables", name, median(seconds[0], ROUNDS) * 1e6,
	       median(seconds[1], ROUNDS) * 1e6);
	if (unlisted_begin || unlisted_end)
		report_figure("  with tables", median(ratios, ROUNDS), "times listed ends");
	daemon_stop(&daemons[0]);
	daemon_stop(&daemons[1]);
	script_free(&script);
	script_free(&listed);
	corpus_close(&corpus);
}

void bench_tables(void)
{
	const char *hidden = scratch_path("hidden.txt");
	REQUIRE(shell("zcat %s | cut -c 1-5 | awk 'NR %% 50 == 0' >%s", knuth_path(), hidden)
	                .status == 0);
	compare("one word in fifty hidden", hidden, false, false);
	compare("unlisted begin", NULL, true, false);
	compare("unlisted end", NULL, false, true);
	compare("both unlisted", NULL, true, true);
}
