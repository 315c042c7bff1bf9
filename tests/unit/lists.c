/* Loads lists for the tests, and checks their words and warnings. */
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

void expect_lists(list_case *lists, size_t count)
{
	for (size_t i = 0; i < count; i++) {
		const char *const text = lists[i][1];
		const char *const words = lists[i][2];
		const char *const warning = lists[i][3];
		const char *result = load_with(lists[i][0], text, "");
		const bool is_refused = text_starts(text_of(result), "error: ");
		if (is_refused ? !strstr(result, words) : strcmp(result, words) != 0)
			fail_msg("%s\ngives %s", text, result);
		if (warning ? !strstr(remarks(), warning) : strstr(remarks(), "warning") != NULL)
			fail_msg("%s\nbrings %s", text, remarks());
	}
}

const char *load_sample(const struct list_sample *sample)
{
	return load_with(sample->name, sample->contents, sample->keys ? sample->keys : "");
}

void assert_read_quietly(const struct list_sample *samples, size_t count, const char *words)
{
	for (const struct list_sample *sample = samples; sample < samples + count; sample++) {
		assert_string_equal(load_sample(sample), words);
		assert_null(strstr(remarks(), "lost "));
		assert_null(strstr(remarks(), "took "));
		if (sample->remark)
			assert_contains(remarks(), sample->remark);
	}
}
