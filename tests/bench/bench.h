/* The benchmark's parts share these helpers. README.md beside this file gives the method. */
#ifndef TESTS_BENCH_BENCH_H
#define TESTS_BENCH_BENCH_H

#include "../support/support.h"
#include "ladder/command/command.h"

#define POLISH_PATH "/usr/share/dict/polish"

/* This configures a dictionary of all that a large list has, names too. */
#define WHOLE(words) "{words: " words ", capitalized: keep}"

/* Each measure is taken this many times, in turn with its peer's, and the median reported. */
enum { ROUNDS = 9 };

/* This many requests are in flight when pipelining. */
enum { DEPTH = 64 };

enum bound {
	AT_LEAST,
	AT_MOST,
};

PRINTF_LIKE(1) void report(const char *pattern, ...);
void report_figure(const char *measure, double value, const char *unit);
/* Reports a figure that the project promises, and whether it meets the target. */
void report_target(const char *measure, double value, const char *unit, enum bound bound,
                   double target);

/* Both sort `values` in place to find their result. */
double percentile(double *values, size_t count, double share);
double median(double *values, size_t count);

/* Pins this process, and those that it starts, to the first or the last core that it may use. */
void pin_to_core(bool first);
void pin_to_both_cores(void);

/* A script has requests and the size of each one's reply, which is all that the client knows of a
 * protocol. */
struct script {
	struct buffer requests;
	struct id_list request_ends;
	struct id_list reply_sizes;
	size_t asked;
};

void script_add(struct script *script, struct text request, size_t reply_size);
void script_free(struct script *script);

/* Asks the next `count` requests, `depth` at a time. Returns seconds per request. */
double script_run(struct script *script, int fd, size_t count, size_t depth);

/* Asks the next `count` requests, one at a time on each of `clients` connections, and records every
 * latency. */
void script_run_together(struct script *script, const char *socket, size_t clients, size_t count,
                         double *latencies);

/* A corpus is a word list loaded in process, to draw pairs from and to know the right replies. */
struct corpus {
	struct catalog *catalog;
	const struct graph *graph;
	struct component component; /* This is the largest component of the chosen length. */
	struct workspace workspace;
	struct reply reply;
	struct buffer answer;
	struct word_set drawn;
	uint64_t random;
	const char *verb; /* The verb is LADDER unless the caller changes it. */
};

/* Loads the words at `path`. `second` is a list for `role`, or NULL. */
void corpus_open(struct corpus *corpus, const char *path, enum list_role role, const char *second,
                 size_t length);
void corpus_close(struct corpus *corpus);

struct pair {
	word_id begin, end;
};

/* Draws a random pair from the component, and never the same pair twice. */
struct pair corpus_draw(struct corpus *corpus);

/* Writes "VERB begin end" with `options` and a line end. */
void corpus_request(const struct corpus *corpus, struct pair pair, const char *options,
                    struct buffer *request);

/* Returns the right reply to a request. It is valid until the next call. */
struct text corpus_answer(struct corpus *corpus, struct text request);

/* Adds to the script the requests for `count` fresh pairs. */
void corpus_script(struct corpus *corpus, struct script *script, size_t count, const char *options);

/* Starts ladderd on a list, with these dictionary keys, and waits for its tables. */
struct daemon serve_list(const char *path, const char *keys, const char *distance_cache);

/* Pauses for half a millisecond, and returns the seconds that a PING then takes. */
double time_ping(int fd);

void bench_igraph(void);
void bench_ranking(void);
void bench_compose(void);
void bench_puzzles(void);
void bench_verbs(void);
void bench_own_list(void);
void bench_redis(void);
void bench_instructions(void);
void bench_tables(void);
void bench_loading(void);
void bench_sources(void);
void bench_hunspell(void);
void bench_big_lists(void);
void bench_fairness(void);
void bench_overload(void);

#endif
