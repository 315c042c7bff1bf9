/* This compares words=, through the socket, with the textbook search in process. */
#include "bench.h"

#include <unistd.h>

enum { WORDS = 500, LENGTH = 5, LISTS = 100, UNSEEN = UINT16_MAX };

struct list {
	char words[WORDS][LENGTH]; /* The first and the last word are the ends. */
	uint64_t ladders;
};

/* Counts the ladders with a hash set, and a search by levels that tries a to z at each place.
 * Unlike the daemon, it need not write them. */
static uint64_t count_by_textbook(const struct list *list)
{
	struct word_set set = {0};
	uint16_t steps[WORDS];
	uint64_t ways[WORDS] = {1};
	word_id queue[WORDS] = {0};
	REQUIRE(word_set_expect(&set, WORDS));
	for (size_t i = 0; i < WORDS; i++) {
		word_set_add(&set, (struct text){list->words[i], LENGTH});
		steps[i] = i == 0 ? 0 : UNSEEN;
	}
	for (size_t head = 0, tail = 1; head < tail && steps[queue[head]] < steps[WORDS - 1];
	     head++) {
		const word_id word = queue[head];
		for (size_t at = 0; at < LENGTH; at++) {
			char changed[LENGTH];
			memcpy(changed, list->words[word], LENGTH);
			for (changed[at] = 'a'; changed[at] <= 'z'; changed[at]++) {
				const word_id next =
					word_set_find(&set, (struct text){changed, LENGTH});
				if (next != NO_WORD && steps[next] == UNSEEN)
					steps[queue[tail++] = next] = (uint16_t)(steps[word] + 1);
				if (next != NO_WORD && steps[next] == steps[word] + 1)
					ways[next] += ways[word];
			}
		}
	}
	word_set_free(&set);
	return ways[WORDS - 1];
}

/* A joined list grows by a random neighbour of a random member, so that its ends have a ladder. */
static void draw_list(struct corpus *corpus, struct list *list, bool is_joined)
{
	word_id ids[WORDS];
	for (size_t count = 0; count < WORDS;) {
		word_id id = corpus->component.first +
		             (word_id)random_below(&corpus->random, corpus->component.size);
		if (is_joined && count > 0) {
			const struct id_span next = id_lists_at(
				&corpus->graph->edges, ids[random_below(&corpus->random, count)]);
			id = next.ids[random_below(&corpus->random, next.count)];
		}
		ids[count] = id;
		size_t first = 0;
		while (ids[first] != id)
			first++;
		memcpy(list->words[count], graph_word(corpus->graph, id).data, LENGTH);
		if (first == count)
			count++;
	}
}

static void compare(struct corpus *corpus, int fd, bool is_joined)
{
	static struct list lists[LISTS];
	double seconds[2][ROUNDS];
	double ratios[ROUNDS];
	for (size_t round = 0; round < ROUNDS; round++) {
		struct script script = {0};
		for (struct list *list = lists; list < lists + LISTS; list++) {
			struct buffer request = {0};
			draw_list(corpus, list, is_joined);
			buffer_printf(&request, "LADDER %.5s %.5s words=", list->words[0],
			              list->words[WORDS - 1]);
			for (size_t i = 0; i < WORDS; i++)
				buffer_printf(&request, "%.5s%c", list->words[i],
				              i + 1 < WORDS ? ',' : '\n');
			const struct text reply = corpus_answer(corpus, buffer_text(&request));
			list->ladders =
				reply_number(format("%.*s", (int)reply.size, reply.data), "count");
			script_add(&script, buffer_text(&request), reply.size);
			buffer_free(&request);
		}
		seconds[0][round] = script_run(&script, fd, LISTS, 1);
		const double start = seconds_now();
		for (const struct list *list = lists; list < lists + LISTS; list++)
			REQUIRE(count_by_textbook(list) == list->ladders);
		seconds[1][round] = (seconds_now() - start) / LISTS;
		ratios[round] = seconds[1][round] / seconds[0][round];
		script_free(&script);
	}
	report_figure(format("500 %s: words= %.0f us, textbook %.0f us",
	                     is_joined ? "words that hold a ladder" : "random words",
	                     median(seconds[0], ROUNDS) * 1e6, median(seconds[1], ROUNDS) * 1e6),
	              median(ratios, ROUNDS), "times its rate");
}

void bench_own_list(void)
{
	struct corpus corpus;
	const struct daemon daemon = serve_list(knuth_path(), "", "0");
	const int fd = socket_connect(daemon.socket);
	corpus_open(&corpus, knuth_path(), LIST_HIDDEN, NULL, LENGTH);
	compare(&corpus, fd, true);
	compare(&corpus, fd, false);
	corpus_close(&corpus);
	close(fd);
	daemon_stop(&daemon);
}
