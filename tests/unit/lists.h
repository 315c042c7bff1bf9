/* Loads a list, and says what came of it. */
#ifndef TESTS_UNIT_LISTS_H
#define TESTS_UNIT_LISTS_H

#include "engine.h"

#define SIX "cog dog dot hot log lot"

/* Of a file under tests/data/wordlists. */
const char *case_path(const char *name);

/* Returns the words, or "error: ...". */
const char *load(const char *dictionary);
const char *load_with(const char *name, const char *contents, const char *keys);

/* What the last load remarked on. */
const char *remarks(void);

#endif
