/* What the distance tables save where they cannot be used directly. */
#include "bench.h"

#include <unistd.h>

enum { REQUESTS = 100 * DEPTH };

/* Changes a letter of the word at `word` until it is not listed. */
static void misspell(struct corpus *corpus, char *word, size_t size)
{
	const size_t at = random_below(&corpus->random, size);
	while (word_set_find(&corpus->graph->lexicon.words, (struct text){word, size}) != NO_WORD)
		word[at] = (char)('a' + random_below(&corpus->random, 26));
}

static void compare(const char *name, const char *hidden, bool unlisted_begin, bool unlisted_end)
{
	enum { LENGTH = 5, BEGIN_AT = sizeof "LADDER", END_AT = BEGIN_AT + LENGTH + 1 };
	struct corpus corpus;
	struct buffer request = {0};
	struct script script = {0};
	corpus_open(&corpus, knuth_path(), LIST_HIDDEN, hidden, LENGTH);
	for (size_t i = 0; i < (size_t)2 * ROUNDS * REQUESTS; i++) {
		corpus_request(&corpus, corpus_draw(&corpus), " end=any", &request);
		if (unlisted_begin)
			misspell(&corpus, request.data + BEGIN_AT, LENGTH);
		if (unlisted_end)
			misspell(&corpus, request.data + END_AT, LENGTH);
		script_add(&script, buffer_text(&request),
		           corpus_answer(&corpus, buffer_text(&request)).size);
	}

	const char *keys = hidden ? format(", hidden: %s", hidden) : "";
	const struct daemon daemons[] = {serve_list(knuth_path(), keys, "0"),
	                                 serve_list(knuth_path(), keys, "64M")};
	double seconds[2][ROUNDS];
	for (size_t turn = 0; turn < (size_t)2 * ROUNDS; turn++) {
		const int fd = socket_connect(daemons[turn % 2].socket);
		seconds[turn % 2][turn / 2] = script_run(&script, fd, REQUESTS, DEPTH);
		close(fd);
	}
	const double searched = median(seconds[0], ROUNDS);
	const double looked_up = median(seconds[1], ROUNDS);
	report("%s: %.2f us by search, %.2f us with tables: %.1f times", name, searched * 1e6,
	       looked_up * 1e6, searched / looked_up);
	daemon_stop(&daemons[0]);
	daemon_stop(&daemons[1]);
	script_free(&script);
	buffer_free(&request);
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
