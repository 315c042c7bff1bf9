/* This compares ladderd, through its socket, with igraph in process. */
#include "bench.h"

#include <igraph.h>
#include <unistd.h>

enum { REQUESTS = 300 * DEPTH };

/* Builds igraph's graph from the words alone, so that igraph's counts check the index too. */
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

/* Returns igraph's seconds per query. Both daemons must count as many ladders as it finds. */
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
	corpus_open(&corpus, contest->path, LIST_HIDDEN, NULL, contest->length);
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
		report_figure(measure, median(ratios[mode], ROUNDS), "times igraph");
	}
	igraph_destroy(&peer);
	script_free(&script);
	corpus_close(&corpus);
}

/* Returns the seconds per query of igraph's Dijkstra. Its weights are on edges, so each gets half
 * of what its two words cost. Each ladder must cost as much as the daemon's. */
static double run_dijkstra(struct corpus *corpus, const igraph_t *peer,
                           const igraph_vector_t *weights, int daemon)
{
	enum { QUERIES = 200 };
	const struct lexicon *lexicon = &corpus->graph->lexicon;
	const word_id first = corpus->component.first;
	struct buffer request = {0};
	igraph_vector_int_t path;
	igraph_vector_int_init(&path, 0);
	double seconds = 0;
	for (size_t i = 0; i < QUERIES; i++) {
		const struct pair pair = corpus_draw(corpus);
		const double start = seconds_now();
		igraph_get_shortest_path_dijkstra(peer, &path, NULL, pair.begin - first,
		                                  pair.end - first, weights, IGRAPH_ALL);
		seconds += seconds_now() - start;

		corpus_request(corpus, pair, "", &request);
		socket_send(daemon, buffer_text(&request));
		struct text row = text_of(strchr(socket_reply(daemon), '\n'));
		unsigned costs[2] = {0};
		for (struct text word; text_token(&row, " \n", &word);)
			costs[0] +=
				1 + lexicon_rarity(lexicon, word_table_find(&lexicon->words, word));
		for (igraph_integer_t step = 0; step < igraph_vector_int_size(&path); step++)
			costs[1] +=
				1 + lexicon_rarity(lexicon, first + (word_id)VECTOR(path)[step]);
		REQUIRE(costs[0] == costs[1]);
	}
	igraph_vector_int_destroy(&path);
	buffer_free(&request);
	return seconds / QUERIES;
}

void bench_ranking(void)
{
	enum { PLAIN, BEST, EASIEST, KINDS, COUNT = 50 * DEPTH };
	const struct daemon daemon =
		serve_list(knuth_path(), format(", frequency: %s", knuth_path()), "64M");
	const int fd = socket_connect(daemon.socket);
	struct corpus corpus;
	struct script scripts[KINDS] = {0};
	corpus_open(&corpus, knuth_path(), LIST_FREQUENCY, knuth_path(), 5);
	corpus_script(&corpus, &scripts[PLAIN], (size_t)ROUNDS * COUNT, " limit=20");
	corpus_script(&corpus, &scripts[BEST], (size_t)ROUNDS * COUNT, " order=best limit=20");
	corpus.verb = "EASIEST";
	corpus_script(&corpus, &scripts[EASIEST], (size_t)ROUNDS * COUNT, "");

	igraph_t peer;
	igraph_vector_t weights;
	build_peer_graph(&corpus, &peer);
	igraph_vector_init(&weights, igraph_ecount(&peer));
	for (igraph_integer_t edge = 0; edge < igraph_ecount(&peer); edge++)
		VECTOR(weights)
	[edge] = 1 + (lexicon_rarity(&corpus.graph->lexicon,
	                             corpus.component.first + (word_id)IGRAPH_FROM(&peer, edge)) +
	              lexicon_rarity(&corpus.graph->lexicon,
	                             corpus.component.first + (word_id)IGRAPH_TO(&peer, edge))) /
	                     2.0;

	double seconds[KINDS + 1][ROUNDS];
	double ratios[2][ROUNDS];
	for (size_t round = 0; round < ROUNDS; round++) {
		seconds[KINDS][round] = run_dijkstra(&corpus, &peer, &weights, fd);
		for (size_t kind = 0; kind < KINDS; kind++)
			seconds[kind][round] = script_run(&scripts[kind], fd, COUNT, DEPTH);
		ratios[0][round] = seconds[KINDS][round] / seconds[EASIEST][round];
		ratios[1][round] = seconds[BEST][round] / seconds[PLAIN][round];
	}
	report_figure(format("EASIEST %.1f us, Dijkstra %.0f us",
	                     median(seconds[EASIEST], ROUNDS) * 1e6,
	                     median(seconds[KINDS], ROUNDS) * 1e6),
	              median(ratios[0], ROUNDS), "times igraph");
	report("limit=20: %.2f us in best order, %.2f us in byte order: %.1f times as long",
	       median(seconds[BEST], ROUNDS) * 1e6, median(seconds[PLAIN], ROUNDS) * 1e6,
	       median(ratios[1], ROUNDS));
	igraph_vector_destroy(&weights);
	igraph_destroy(&peer);
	for (size_t kind = 0; kind < KINDS; kind++)
		script_free(&scripts[kind]);
	corpus_close(&corpus);
	close(fd);
	daemon_stop(&daemon);
}

void bench_igraph(void)
{
	const char *six = scratch_path("six.txt");
	REQUIRE(shell("LC_ALL=C grep -x '[a-z]\\{6\\}' /usr/share/dict/american-english-insane >%s",
	              six)
	                .status == 0);
	compare(&(struct contest){"Knuth's words", knuth_path(), 5, "64M", 100});
	compare(&(struct contest){"wamerican-insane, six letters", six, 6, "256M", 12});
}
