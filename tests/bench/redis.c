/* This compares computing a ladder with fetching the same bytes from Redis. */
#include "bench.h"

#include <fcntl.h>
#include <spawn.h>
#include <stdlib.h>
#include <sys/wait.h>
#include <unistd.h>

enum {
	SINGLE_REQUESTS = 8000,
	DEEP_REQUESTS = 400 * DEPTH,
	CLIENTS = 50,
	CROWD_REQUESTS = 50000,
};

/* A real cache is not asked in the order in which it was filled. In that order Redis reads its
 * memory from front to back, which is its best case. */
enum order {
	ORDER_SHUFFLED,
	ORDER_AS_FILLED,
};

struct server {
	const char *socket;
	int fd;
	struct script script;
};

static void add_bulk(struct buffer *out, struct text text)
{
	buffer_printf(out, "$%zu\r\n", text.size);
	buffer_add(out, text);
	buffer_add_string(out, "\r\n");
}

/* Writes the Redis command for a request's pair, and returns the size of the value as a reply. */
static size_t write_command(struct buffer *command, bool stores, struct text request,
                            struct text reply)
{
	buffer_clear(command);
	buffer_add_string(command, stores ? "*3\r\n$3\r\nSET\r\n" : "*2\r\n$3\r\nGET\r\n");
	add_bulk(command, text_skip(text_head(request, request.size - 1), strlen("LADDER ")));
	const size_t before_value = command->size;
	add_bulk(command, reply);
	const size_t value_size = command->size - before_value;
	if (!stores)
		command->size = before_value;
	return value_size;
}

static void prepare(struct corpus *corpus, struct server servers[2], enum order order)
{
	static struct pair pairs[ROUNDS * (SINGLE_REQUESTS + DEEP_REQUESTS) + CROWD_REQUESTS];
	struct buffer request = {0};
	struct buffer command = {0};
	struct script filling = {0};
	for (size_t i = 0; i < COUNT_OF(pairs); i++) {
		const struct pair pair = corpus_draw(corpus);
		const size_t place =
			order == ORDER_SHUFFLED ? random_below(&corpus->random, i + 1) : i;
		pairs[i] = pairs[place];
		pairs[place] = pair;
		corpus_request(corpus, pair, "", &request);
		write_command(&command, true, buffer_text(&request),
		              corpus_answer(corpus, buffer_text(&request)));
		script_add(&filling, buffer_text(&command), strlen("+OK\r\n"));
	}
	script_run(&filling, servers[1].fd, COUNT_OF(pairs), 8);

	for (size_t i = 0; i < COUNT_OF(pairs); i++) {
		corpus_request(corpus, pairs[i], "", &request);
		const struct text reply = corpus_answer(corpus, buffer_text(&request));
		const size_t value_size =
			write_command(&command, false, buffer_text(&request), reply);
		script_add(&servers[0].script, buffer_text(&request), reply.size);
		script_add(&servers[1].script, buffer_text(&command), value_size);
	}
	script_free(&filling);
	buffer_free(&request);
	buffer_free(&command);
}

static void compare_rates(struct server servers[2], size_t requests, size_t depth)
{
	double seconds[2][ROUNDS];
	double ratios[ROUNDS];
	for (size_t round = 0; round < ROUNDS; round++) {
		for (size_t i = 0; i < 2; i++)
			seconds[i][round] =
				script_run(&servers[i].script, servers[i].fd, requests, depth);
		ratios[round] = seconds[1][round] / seconds[0][round];
	}
	report_figure(format("%zu deep, LADDER %.2f us, GET %.2f us", depth,
	                     median(seconds[0], ROUNDS) * 1e6, median(seconds[1], ROUNDS) * 1e6),
	              median(ratios, ROUNDS), "times Redis's rate");
}

static void compare_latencies(struct server servers[2])
{
	static double latencies[CROWD_REQUESTS];
	for (size_t i = 0; i < 2; i++) {
		script_run_together(&servers[i].script, servers[i].socket, CLIENTS, CROWD_REQUESTS,
		                    latencies);
		report("%d clients, %s: p50 %.0f us, p99 %.0f us", CLIENTS,
		       i == 0 ? "ladderd" : "Redis", median(latencies, CROWD_REQUESTS) * 1e6,
		       percentile(latencies, CROWD_REQUESTS, 0.99) * 1e6);
	}
}

static double time_process(char *const *arguments)
{
	posix_spawn_file_actions_t actions;
	posix_spawn_file_actions_init(&actions);
	posix_spawn_file_actions_addopen(&actions, STDOUT_FILENO, "/dev/null", O_WRONLY, 0);
	pid_t pid;
	int status;
	const double start = seconds_now();
	REQUIRE(posix_spawnp(&pid, arguments[0], &actions, NULL, arguments, environ) == 0);
	REQUIRE(waitpid(pid, &status, 0) == pid && status == 0);
	const double seconds = seconds_now() - start;
	posix_spawn_file_actions_destroy(&actions);
	return seconds;
}

static void compare_clients(const char *redis_socket)
{
	enum { RUNS = 201 };
	const struct daemon daemon = serve_list(ENGLISH_PATH, ", capitalized: skip", "64M");
	double seconds[2][RUNS];
	for (size_t run = 0; run < RUNS; run++) {
		seconds[0][run] = time_process(
			(char *[]){"ladderctl", "-s", (char *)daemon.socket, "hit", "cog", NULL});
		seconds[1][run] = time_process(
			(char *[]){"redis-cli", "-s", (char *)redis_socket, "ping", NULL});
	}
	const double ours = median(seconds[0], RUNS);
	const double theirs = median(seconds[1], RUNS);
	report_figure(format("ladderctl hit cog %.2f ms, redis-cli ping %.2f ms", ours * 1e3,
	                     theirs * 1e3),
	              ours / theirs, "times");
}

static void compare(enum order order)
{
	const struct daemon daemon = serve_list(knuth_path(), "", "64M");
	struct server servers[] = {{.socket = daemon.socket},
	                           {.socket = scratch_path("redis.sock")}};
	process_start(
		format("exec redis-server --port 0 --unixsocket %s --save '' --dir %s >/dev/null",
	               servers[1].socket, scratch_path("")));
	for (size_t i = 0; i < 2; i++)
		servers[i].fd = socket_connect(servers[i].socket);
	struct corpus corpus;
	corpus_open(&corpus, knuth_path(), LIST_HIDDEN, NULL, 5);
	prepare(&corpus, servers, order);
	corpus_close(&corpus);

	report("asked in %s",
	       order == ORDER_SHUFFLED ? "a random order" : "the order in which Redis was filled");
	compare_rates(servers, SINGLE_REQUESTS, 1);
	compare_rates(servers, DEEP_REQUESTS, DEPTH);
	if (order == ORDER_SHUFFLED) {
		compare_latencies(servers);
		compare_clients(servers[1].socket);
	}
	for (size_t i = 0; i < 2; i++) {
		close(servers[i].fd);
		script_free(&servers[i].script);
	}
}

void bench_redis(void)
{
	compare(ORDER_SHUFFLED);
	support_clean_up();
	compare(ORDER_AS_FILLED);
}
