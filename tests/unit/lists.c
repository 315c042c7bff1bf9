#include "lists.h"

#include <stdlib.h>

static const char *last_remarks;

const char *case_path(const char *name)
{
	char *folder = realpath("tests/data/wordlists", NULL);
	const char *path = format("%s/%s", folder, name);
	free(folder);
	return path;
}

const char *load(const char *dictionary)
{
	struct engine engine;
	engine_try(&engine, dictionary);
	last_remarks = format("%s", engine.remarks.data);
	const char *result =
		engine.catalog ? engine_words(&engine) : format("error: %s", engine.error.text);
	engine_close(&engine);
	return result;
}

const char *load_with(const char *name, const char *contents, const char *keys)
{
	return load(format("{words: {path: %s, %s}}", scratch_file(name, contents), keys));
}

const char *remarks(void)
{
	return last_remarks;
}
