/* This loads a catalog from YAML, and runs requests on it with no daemon. */
#include "engine.h"

#include "daemon/config/config.h"

static void record_remark(enum remark kind, const char *text, void *remarks)
{
	buffer_printf(remarks, "%s%s\n", kind == REMARK_WARNING ? "warning: " : "", text);
}

size_t engine_threads = 2;

void engine_try(struct engine *engine, const char *dictionary)
{
	struct config config;
	*engine = (struct engine){.max_rows = DEFAULT_MAX_ROWS};
	if (config_parse(&config, scratch_path("config"),
	                 text_of(format("dictionaries: {test: %s}", dictionary)), &engine->error))
		engine->catalog = config_load(
			&config, engine_threads,
			(struct load_order){
				.observer =
					&(struct observer){record_remark, &engine->remarks, false}},
			&engine->error);
	buffer_add_byte(&engine->remarks, '\0');
	config_free(&config);
}

void engine_open(struct engine *engine, const char *dictionary)
{
	engine_try(engine, dictionary);
	if (!engine->catalog)
		support_fail(__FILE__, __LINE__, engine->error.text);
}

void engine_open_words(struct engine *engine, const char *words)
{
	engine_open(engine, scratch_file("words.txt", words));
}

void engine_close(struct engine *engine)
{
	catalog_release(engine->catalog);
	buffer_free(&engine->remarks);
	workspace_free(&engine->workspace);
	reply_free(&engine->reply);
}

enum outcome engine_execute(struct engine *engine, const char *request)
{
	const struct context context = {.catalog = engine->catalog,
	                                .workspace = &engine->workspace,
	                                .max_rows = engine->max_rows};
	engine->workspace.budget = budget_lasting(0, NULL);
	return command_execute(&context, text_of(request), &engine->reply);
}

const char *engine_ask(struct engine *engine, const char *request)
{
	struct buffer out = {0};
	/* Asking for little at a time makes every cursor stop and go on. */
	if (engine_execute(engine, request) != OUTCOME_BLANK)
		while (!reply_write(&engine->reply, &out, out.size + 16))
			REQUIRE(!out.failed);
	return keep_string(&out);
}

void engine_build_tables(struct engine *engine)
{
	struct budget budget = budget_lasting(0, NULL);
	REQUIRE(catalog_build_tables(engine->catalog, UINT64_MAX, 2, &budget));
}

const char *engine_words(const struct engine *engine)
{
	const struct word_table *words = &engine->catalog->dictionaries[0]->graph->lexicon.words;
	struct id_list order = {0};
	struct buffer out = {0};
	for (word_id id = 0; id < words->count; id++)
		REQUIRE(id_list_add(&order, id));
	struct budget budget = budget_lasting(0, NULL);
	REQUIRE(word_table_sort(words, order.ids, order.count, &budget));
	for (size_t i = 0; i < order.count; i++) {
		buffer_add_string(&out, i > 0 ? " " : "");
		buffer_add(&out, word_table_text(words, order.ids[i]));
	}
	id_list_free(&order);
	return keep_string(&out);
}
