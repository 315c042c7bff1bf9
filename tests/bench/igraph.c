/* ladderd through its socket against igraph in process. */
#include "bench.h"

#include <igraph/igraph.h>
#include <unistd.h>

enum { REQUESTS = 300 * DEPTH };

/* From the words alone, so that igraph's counts check the index too. */
static void build_peer_graph(const struct corpus *corpus, igraph_t *peer)
{
	const struct component component = corpus->component;
	igraph_vector_int_t edges;
	igraph_vector_int_init(&edges, 0);
	for (uint32_t a = 0; a < component.size; a++) {
		const struct text word = graph_word(corpus->graph, component.first + a);
		for (uint32_t b = 0; b < a; b++) {
			const struct text other = graph_word(corpus->graph, component.first + b);
			size_t differences = 0;
			REQUIRE(other.size == word.size);
			for (size_t i = 0; i < word.size; i++)
				differences += word.data[i] != other.data[i];
			if (differences == 1) {
				igraph_vector_int_push_back(&edges, a);
				igraph_vector_int_push_back(&edges, b);
			}
		}
	}
	igraph_create(peer, &edges, component.size, IGRAPH_UNDIRECTED);
	igraph_vector_int_destroy(&edges);
}

/* Returns seconds per query. Each count must be the daemons' too. */
static double run_peer(struct corpus *corpus, const igraph_t *peer, size_t queries,
                       const int daemons[2])
{
	struct buffer request = {0};
	igraph_vector_int_list_t paths;
	igraph_vector_int_list_init(&paths, 0);
	double seconds = 0;
	for (size_t i = 0; i < queries; i++) {
		const struct pair pair = corpus_draw(corpus);
		const word_id first = corpus->component.first;
		const double start = seconds_now();
		igraph_get_all_shortest_paths(peer, &paths, NULL, NULL, pair.begin - first,
		                              igraph_vss_1(pair.end - first), IGRAPH_ALL);
		seconds += seconds_now() - start;

		corpus_request(corpus, pair, "", &request);
		for (size_t j = 0; j < 2; j++) {
			socket_send(daemons[j], buffer_text(&request));
			REQUIRE(reply_number(socket_reply(daemons[j]), "count") ==
			        (uint64_t)igraph_vector_int_list_size(&paths));
		}
	}
	igraph_vector_int_list_destroy(&paths);
	buffer_free(&request);
	return seconds / (double)queries;
}

struct contest {
	const char *name;
	const char *path;
	size_t length;
	const char *distance_cache;
	size_t peer_queries;
	double targets[2]; /* by search and with tables; 0 for none */
};

static void compare(const struct contest *contest)
{
	static const char *const modes[] = {"by search", "with tables"};
	const struct daemon daemons[] = {serve_list(contest->path, "", "0"),
	                                 serve_list(contest->path, "", contest->distance_cache)};
	const int fds[] = {socket_connect(daemons[0].socket), socket_connect(daemons[1].socket)};
	struct corpus corpus;
	struct script script = {0};
	igraph_t peer;
	corpus_open(&corpus, contest->path, NULL, contest->length);
	corpus_script(&corpus, &script, (size_t)2 * ROUNDS * REQUESTS, "");
	build_peer_graph(&corpus, &peer);

	double theirs[ROUNDS];
	double ours[2][ROUNDS];
	double ratios[2][ROUNDS];
	for (size_t round = 0; round < ROUNDS; round++) {
		theirs[round] = run_peer(&corpus, &peer, contest->peer_queries, fds);
		for (size_t mode = 0; mode < 2; mode++) {
			ours[mode][round] = script_run(&script, fds[mode], REQUESTS, DEPTH);
			ratios[mode][round] = theirs[round] / ours[mode][round];
		}
	}
	report("%s, %u words: igraph %.2f ms a query; %zu counts agree", contest->name,
	       corpus.component.size, median(theirs, ROUNDS) * 1e3, ROUNDS * contest->peer_queries);
	for (size_t mode = 0; mode < 2; mode++) {
		const char *measure =
			format("  %s, %.2f us", modes[mode], median(ours[mode], ROUNDS) * 1e6);
		if (contest->targets[mode] > 0)
			report_target(measure, median(ratios[mode], ROUNDS), "times igraph",
			              AT_LEAST, contest->targets[mode]);
		else
			report("%s: %.0f times igraph", measure, median(ratios[mode], ROUNDS));
		close(fds[mode]);
		daemon_stop(&daemons[mode]);
	}
	igraph_destroy(&peer);
	script_free(&script);
	corpus_close(&corpus);
}

void bench_igraph(void)
{
	const char *six = scratch_path("six.txt");
	REQUIRE(shell("LC_ALL=C grep -x '[a-z]\\{6\\}' /usr/share/dict/american-english-insane >%s",
	              six)
	                .status == 0);
	compare(&(struct contest){"Knuth's words", knuth_path(), 5, "64M", 100, {400, 1200}});
	compare(&(struct contest){"wamerican-insane, six letters", six, 6, "256M", 12, {0, 2500}});
}
