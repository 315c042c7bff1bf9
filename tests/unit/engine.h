/* A catalog in process, asked through the command layer. */
#ifndef TESTS_UNIT_ENGINE_H
#define TESTS_UNIT_ENGINE_H

#include "../harness/harness.h"
#include "ladder/command/command.h"

struct engine {
	struct catalog *catalog; /* NULL if loading failed */
	struct error error;
	struct buffer remarks;
	struct workspace workspace;
	struct reply reply;
	uint64_t max_rows;
};

/* How many a load may use. */
extern size_t engine_threads;

/* `dictionary` is the YAML of one dictionary, whose paths start in the scratch folder. */
void engine_try(struct engine *engine, const char *dictionary);
void engine_open(struct engine *engine, const char *dictionary);

/* Opens a plain list of these words. */
void engine_open_words(struct engine *engine, const char *words);

void engine_close(struct engine *engine);

/* Leaves the reply unwritten. */
enum outcome engine_execute(struct engine *engine, const char *request);
const char *engine_ask(struct engine *engine, const char *request);

/* Gives every component a table. */
void engine_build_tables(struct engine *engine);

/* The words in byte order, with spaces between. */
const char *engine_words(const struct engine *engine);

#endif
