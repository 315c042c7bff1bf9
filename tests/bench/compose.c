/* This measures how long a person waits for a first page of COMPOSE. */
#include "bench.h"

#include <unistd.h>

enum { PAIRS = 200, MOST_EXTRA_STEPS = 6 };

struct trial {
	int fd;
	struct corpus corpora[2]; /* These have words of four and of five letters. */
	double seconds[PAIRS * (MOST_EXTRA_STEPS + 1)];
	size_t count;
	size_t without_fit;
};

static const char *word_of(const struct corpus *corpus, word_id id)
{
	const struct text word = graph_word(corpus->graph, id);
	return format("%.*s", (int)word.size, word.data);
}

static void time_page(struct trial *trial, const char *request)
{
	const double start = seconds_now();
	const char *reply = socket_ask(trial->fd, request);
	trial->seconds[trial->count++] = seconds_now() - start;
	REQUIRE(text_starts(text_of(reply), "OK "));
	if (strstr(reply, "no-fit"))
		trial->without_fit++;
}

static void measure(struct trial *trial, const char *order, bool has_via, size_t least_extra,
                    size_t most_extra)
{
	trial->count = trial->without_fit = 0;
	for (size_t i = 0; i < PAIRS; i++) {
		struct corpus *corpus = &trial->corpora[i % 2];
		const struct pair pair = corpus_draw(corpus);
		word_id via = pair.begin;
		while (via == pair.begin || via == pair.end)
			via = corpus_draw(corpus).end;
		const char *ends =
			format("%s %s", word_of(corpus, pair.begin), word_of(corpus, pair.end));
		const size_t shortest = reply_number(
			socket_ask(trial->fd, format("LADDER %s limit=0", ends)), "steps");
		for (size_t extra = least_extra; extra <= most_extra; extra++)
			time_page(trial, has_via ? format("COMPOSE %s order=%s via=%s", ends, order,
			                                  word_of(corpus, via))
			                         : format("COMPOSE %s order=%s steps=%zu", ends,
			                                  order, shortest + extra));
	}
	const double middle = median(trial->seconds, trial->count);
	report_figure(format("order=%s, %s: worst %.1f ms, %zu without a fit, median", order,
	                     has_via ? "a via word"
	                             : format("%zu to %zu steps more", least_extra, most_extra),
	                     trial->seconds[trial->count - 1] * 1e3, trial->without_fit),
	              middle * 1e3, "ms");
}

void bench_compose(void)
{
	static struct trial trial;
	const struct daemon daemon = daemon_start_shipped();
	daemon_await_stats(&daemon, "tables-ready=yes");
	/* Pairs come from the words that the daemon shows, so that each has a ladder. */
	const char *shown = scratch_path("shown.txt");
	const struct result listing =
		shell("ladderctl -s %s --words | cut -d' ' -f1 >%s", daemon.socket, shown);
	REQUIRE(listing.status == 0);
	trial.fd = socket_connect(daemon.socket);
	for (size_t i = 0; i < 2; i++)
		corpus_open(&trial.corpora[i], shown, LIST_HIDDEN, NULL, 4 + i);
	for (size_t i = 0; i < 2; i++) {
		const char *order = i == 0 ? "bytes" : "best";
		measure(&trial, order, false, 0, MOST_EXTRA_STEPS - 1);
		measure(&trial, order, false, MOST_EXTRA_STEPS, MOST_EXTRA_STEPS);
		measure(&trial, order, true, 0, 0);
	}
	for (size_t i = 0; i < 2; i++)
		corpus_close(&trial.corpora[i]);
	close(trial.fd);
	daemon_stop(&daemon);
}
