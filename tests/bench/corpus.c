/* This draws requests from a word list, works out their replies in process, and serves the list. */
#include "bench.h"

void corpus_open(struct corpus *corpus, const char *path, enum list_role role, const char *second,
                 size_t length)
{
	struct source sources[] = {{.path = format("%s", path)},
	                           {.path = second ? format("%s", second) : NULL}};
	struct dictionary_spec spec = {
		.name = format("list"), .lists = {{&sources[0], 1, 1}}, .knows_capitalized = true};
	spec.lists[role] = (struct sources){&sources[1], second != NULL, 1};
	struct error error;
	*corpus = (struct corpus){.random = 1, .verb = "LADDER"};
	corpus->catalog = catalog_load(&(struct load_order){&spec, .count = 1}, &error);
	REQUIRE(corpus->catalog);
	const struct graph *graph = corpus->graph = corpus->catalog->dictionaries[0]->graph;
	size_t index = 0;
	while (letters_count(graph_word(graph, graph_component(graph, index).first)) != length)
		index++;
	corpus->component = graph_component(graph, index);
}

void corpus_close(struct corpus *corpus)
{
	catalog_release(corpus->catalog);
	workspace_free(&corpus->workspace);
	reply_free(&corpus->reply);
	buffer_free(&corpus->answer);
	word_set_free(&corpus->drawn);
}

struct pair corpus_draw(struct corpus *corpus)
{
	const struct component component = corpus->component;
	for (;;) {
		const word_id begin =
			component.first + (word_id)random_below(&corpus->random, component.size);
		const word_id end =
			component.first + (word_id)random_below(&corpus->random, component.size);
		const word_id key[] = {begin < end ? begin : end, begin < end ? end : begin};
		const size_t known = corpus->drawn.count;
		if (begin != end &&
		    word_set_add(&corpus->drawn, (struct text){(const char *)key, sizeof key}) ==
		            known)
			return (struct pair){begin, end};
	}
}

void corpus_request(const struct corpus *corpus, struct pair pair, const char *options,
                    struct buffer *request)
{
	const struct text begin = graph_word(corpus->graph, pair.begin);
	const struct text end = graph_word(corpus->graph, pair.end);
	buffer_clear(request);
	buffer_printf(request, "%s %.*s %.*s%s\n", corpus->verb, (int)begin.size, begin.data,
	              (int)end.size, end.data, options);
}

struct text corpus_answer(struct corpus *corpus, struct text request)
{
	const struct context context = {.catalog = corpus->catalog,
	                                .workspace = &corpus->workspace,
	                                .max_rows = DEFAULT_MAX_ROWS};
	corpus->workspace.budget = budget_lasting(0, NULL);
	command_execute(&context, text_head(request, request.size - 1), &corpus->reply);
	buffer_clear(&corpus->answer);
	REQUIRE(corpus->reply.error == ERROR_NONE &&
	        reply_write(&corpus->reply, &corpus->answer, SIZE_MAX));
	return buffer_text(&corpus->answer);
}

void corpus_script(struct corpus *corpus, struct script *script, size_t count, const char *options)
{
	struct buffer request = {0};
	for (size_t i = 0; i < count; i++) {
		corpus_request(corpus, corpus_draw(corpus), options, &request);
		script_add(script, buffer_text(&request),
		           corpus_answer(corpus, buffer_text(&request)).size);
	}
	buffer_free(&request);
}

struct daemon serve_list(const char *path, const char *keys, const char *distance_cache)
{
	const struct daemon daemon =
		daemon_start(format("distance-cache: %s\nlimits: {rows: "
	                            "100000000}\ndictionaries:\n  list: {words: %s%s%s}\n",
	                            distance_cache, path, keys,
	                            strstr(keys, "capitalized") ? "" : ", capitalized: keep"));
	daemon_await_stats(&daemon, "tables-ready=yes");
	return daemon;
}
