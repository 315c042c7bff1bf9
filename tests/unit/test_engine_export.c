/* These test WORDS and EDGES, mostly against the naive model. */
#include "trial.h"

#include <stdlib.h>

enum { LISTS = 600 };

struct selection {
	struct filter filter;
	size_t length;
};

static bool is_selected(const struct selection *selection, size_t word)
{
	return model_passes(&model, &selection->filter, word) &&
	       (selection->length == 0 || model.words[word].length == selection->length);
}

/* Returns the rows as they came, having checked the header and a page of them. */
static struct strings fetch(const char *request, size_t count)
{
	char *rest = format("%s", ask(request));
	const char *header = format(" count=%zu", count);
	check(strcmp(strsep(&rest, "\n"), format("OK %zu%s", count, header)) == 0, request, rest,
	      header);
	struct strings rows = {0};
	for (size_t i = 0; i < count; i++)
		strings_add(&rows, strsep(&rest, "\n"));
	expect_page(request, header, &rows);
	return rows;
}

static void check_edges(const struct selection *selection, const char *options)
{
	struct strings expected = {0};
	for (size_t a = 0; a < model.listed_count; a++)
		for (size_t b = 0; b < model.listed_count; b++)
			if (model.adjacent[a][b] && is_selected(selection, a) &&
			    is_selected(selection, b) && strcmp(text_at(a), text_at(b)) < 0)
				strings_add(&expected, format("%s %s", text_at(a), text_at(b)));
	struct strings rows = fetch(format("EDGES%s", options), expected.count);
	strings_sort(&expected);
	strings_sort(&rows);
	assert_int_equal(rows.count, expected.count);
	for (size_t i = 0; i < rows.count; i++)
		check(strcmp(rows.items[i], expected.items[i]) == 0, options, rows.items[i],
		      expected.items[i]);
	free(rows.items);
	free(expected.items);
}

static void check_words(const struct selection *selection, const char *options)
{
	size_t count = 0;
	for (size_t word = 0; word < model.listed_count; word++)
		if (is_selected(selection, word))
			count++;
	const struct strings rows = fetch(format("WORDS%s", options), count);
	size_t words[MODEL_MAX_WORDS];
	const char *components[MODEL_MAX_WORDS];
	for (size_t i = 0; i < count; i++) {
		char *rest = format("%s", rows.items[i]);
		const size_t word = words[i] = model_find(&model, text_of(strsep(&rest, " ")));
		strsep(&rest, " ");
		components[i] = strsep(&rest, " ");
		size_t neighbours = 0;
		for (size_t other = 0; other < model.listed_count; other++)
			if (model.adjacent[word][other] &&
			    model_passes(&model, &selection->filter, other))
				neighbours++;
		const char *expected =
			format("%s %zu %s %s %zu", text_at(word), neighbours, components[i],
		               model.words[word].common ? "yes" : "no", model.words[word].rarity);
		check(is_selected(selection, word) && strcmp(rows.items[i], expected) == 0, options,
		      rows.items[i], expected);
		size_t distances[MODEL_MAX_WORDS];
		model_distances(&model, &(struct filter){.allow_hidden = true}, word, distances);
		for (size_t j = 0; j < i; j++)
			check(words[j] != word &&
			              (distances[words[j]] != FAR) ==
			                      (strcmp(components[j], components[i]) == 0),
			      options, rows.items[i], rows.items[j]);
	}
	free(rows.items);
}

TEST(exports_agree_with_a_naive_model)
{
	for (uint64_t seed = 1; seed <= LISTS; seed++) {
		trial_open(seed);
		const struct selection selection = {{.only_common = pick(3) == 0},
		                                    pick(3) > 0 ? 0 : 1 + pick(5)};
		const char *options =
			format("%s%s", selection.filter.only_common ? " only=common" : "",
		               selection.length > 0 ? format(" length=%zu", selection.length) : "");
		check_words(&selection, options);
		check_edges(&selection, options);
		trial_close();
	}
}

TEST(an_export_holds_no_more_for_a_large_dictionary)
{
	engine_open_words(&engine, chinese_words(20000));
	engine_execute(&engine, "EDGES limit=1000000 offset=5");
	assert_int_equal(engine.reply.rows, 1000000);
	assert_contains(format("%.*s", (int)engine.reply.header.size, engine.reply.header.data),
	                " count=199990000");
	engine_execute(&engine, "WORDS");
	assert_int_equal(engine.reply.rows, 20000);
	assert_true(reply_bytes(&engine.reply) < 4096);
	engine_close(&engine);
}

int main(void)
{
	const struct CMUnitTest tests[] = {
		CASE(exports_agree_with_a_naive_model),
		CASE(an_export_holds_no_more_for_a_large_dictionary),
	};
	return cmocka_run_group_tests(tests, NULL, NULL);
}
