/* Loads a list, and says what came of it. */
#ifndef TESTS_UNIT_LISTS_H
#define TESTS_UNIT_LISTS_H

#include "engine.h"

#define THREE "cog dot hot"
#define SIX "cog dog dot hot log lot"

/* Returns the path of a file under tests/data/wordlists. */
const char *case_path(const char *name);

/* These load a dictionary, or a list with some keys, and return its words or "error: ...". */
const char *load(const char *dictionary);
const char *load_with(const char *name, const char *contents, const char *keys);

/* Returns what the last load remarked on. */
const char *remarks(void);

/* A case is a file's name, its text, its words or part of its refusal, and part of its warning if
 * it has one. */
typedef const char *const list_case[4];

void expect_lists(list_case *lists, size_t count);

struct list_sample {
	const char *name, *contents;
	const char *keys;   /* They may be NULL. */
	const char *remark; /* The load's remarks must have this in them, unless it is NULL. */
};

const char *load_sample(const struct list_sample *sample);

/* Asserts that each sample gives `words`, with no warning of a loss or a guess. */
void assert_read_quietly(const struct list_sample *samples, size_t count, const char *words);

#endif
