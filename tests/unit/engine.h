/* This gives a test a catalog in process, asked through the command layer. */
#ifndef TESTS_UNIT_ENGINE_H
#define TESTS_UNIT_ENGINE_H

#include "../harness/harness.h"
#include "ladder/command/command.h"

struct engine {
	struct catalog *catalog; /* This is NULL if loading failed. */
	struct error error;
	struct buffer remarks;
	struct workspace workspace;
	struct reply reply;
	uint64_t max_rows;
};

/* A load may use this many threads. */
extern size_t engine_threads;

/* These load a catalog; where that fails, engine_open fails the test. `dictionary` is the YAML of
 * one dictionary, whose paths start in the scratch folder. */
void engine_try(struct engine *engine, const char *dictionary);
void engine_open(struct engine *engine, const char *dictionary);

/* Opens a plain list of these words. */
void engine_open_words(struct engine *engine, const char *words);

void engine_close(struct engine *engine);

/* Runs a request, and leaves its reply unwritten. */
enum outcome engine_execute(struct engine *engine, const char *request);
const char *engine_ask(struct engine *engine, const char *request);

/* Gives every component a table. */
void engine_build_tables(struct engine *engine);

/* Returns the words in byte order, with spaces between. */
const char *engine_words(const struct engine *engine);

#endif
