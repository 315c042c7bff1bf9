/* WORDS, EDGES and words= against the naive model. */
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
		count += is_selected(selection, word);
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
			neighbours += model.adjacent[word][other] &&
			              model_passes(&model, &selection->filter, other);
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

/* The daemon's own dictionary, whose keys must have no effect, is the model as it was made. */
TEST(a_callers_own_list_agrees_with_a_naive_model)
{
	size_t ladders = 0;
	for (uint64_t seed = 1; seed <= LISTS; seed++) {
		trial_open(seed);
		struct buffer list = {0};
		model_use_default_keys(&model);
		for (size_t word = 0; word < model.count; word++)
			if (model.words[word].listed)
				buffer_printf(&list, "%s%s", list.size > 0 ? "," : "",
				              text_at(word));
		const struct question question = pick_question();
		const char *request = format("%s words=%s", question.arguments, keep_string(&list));
		struct solution solution = {.steps = FAR};
		if (question.end_allowed)
			model_solve(&model, &question.filter, question.begin, question.end,
			            &solution);
		const char *header = ladder_keys(&question, &solution);
		expect_page(format("LADDER %s", request), header, &solution.ladders);
		expect_page(format("LADDER %s order=best", request), header, &solution.ladders);
		expect_page(format("GRAPH %s", request), header, &solution.moves);
		expect_page(format("HINT %s", request), header, &solution.hints);
		ladders += solution.ladders.count;
		solution_free(&solution);
		trial_close();
	}
	assert_true(ladders > 200);
}

TEST(a_callers_own_list_is_checked_and_charged)
{
	const char *const cases[][2] = {
		{"LADDER hit cog words=hot,DOT,dog,lot,log,cog,hot", HIT_COG},
		{"LADDER hit cog words=", "OK 0 count=0 reason=end-not-listed unlisted=hit,cog\n"},
		{"LADDER hit cog words= end=any",
	         "OK 0 count=0 reason=not-connected unlisted=hit,cog "},
		{"LADDER hit cog words=hot,d0t", "ERR bad-word \"d0t\""},
		{"LADDER hit cog words=hot,", "ERR bad-word \"\""},
		{"LADDER hit cog test words=hot", "ERR bad-request words= takes the place"},
		{"LADDER hit cog nowhere words=hot", "ERR bad-request words= takes the place"},
		{"NEIGHBOURS hit words=hot", "ERR bad-request NEIGHBOURS has no option"},
	};
	engine_open(&engine, format("{words: %s, alphabet: xyz}", scratch_file("words", "xyz\n")));
	for (size_t i = 0; i < COUNT_OF(cases); i++)
		assert_starts(engine_ask(&engine, cases[i][0]), cases[i][1]);

	char *words = format("%s", chinese_words(2000));
	for (char *at = words; (at = strchr(at, '\n'));)
		*at = at[1] != '\0' ? ',' : '\0';
	const size_t small = reply_bytes(&engine.reply);
	assert_starts(engine_ask(&engine, format("LADDER a 一 words=%s", words)), "OK 1 steps=1 ");
	assert_true(reply_bytes(&engine.reply) > small + strlen(words));
	assert_true(engine.workspace.budget.left < BUDGET_SLICE - 2000 * 64);

	/* A budget that is never renewed shows all that was spent, and these ends need no search.
	 */
	const struct context context = {engine.catalog, &engine.workspace, .max_rows = 1};
	engine.workspace.budget = budget_brief(BUDGET_SLICE);
	command_execute(&context, text_of(format("LADDER a bb words=%s", words)), &engine.reply);
	assert_int_equal(engine.reply.error, ERROR_NONE);
	assert_true(engine.workspace.budget.left < BUDGET_SLICE / 2);
	engine_close(&engine);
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

TEST(a_callers_own_list_is_indexed_as_far_as_its_ends_reach)
{
	/* Past eight letters, across widths and marks, and where all is read as typed. */
	const char *const cases[][2] = {
		{"aaaaaaaaaa baaaaaaabb words=baaaaaaabb,baaaaaaaba,baaaaaaaaa", "OK 1 steps=3 "},
		{"aaaaaaaaaa baaaaaaaba words=baaaaaaaba", "OK 0 count=0 reason=not-connected "},
		{"cat 語éq́ words=語éq́,CéQ́,caq́", "OK 1 steps=3 "},
		{"hit cog words=HOT,dot,DOG,cog,zzz,zza", "OK 1 steps=4 "},
		{"hit cog words=hot,cog,cot avoid=cot,zzz", "OK 0 count=0 reason=not-connected "},
	};
	engine_open_words(&engine, "xyz\n");
	for (size_t i = 0; i < COUNT_OF(cases); i++)
		assert_starts(engine_ask(&engine, format("LADDER %s", cases[i][0])), cases[i][1]);

	engine_ask(&engine, "LADDER hit hot words=hot");
	const size_t bytes = reply_bytes(&engine.reply);
	char *words = format("%s", chinese_words(2000));
	for (char *at = words; (at = strchr(at, '\n'));)
		*at = at[1] != '\0' ? ',' : '\0';
	assert_starts(engine_ask(&engine, format("LADDER hit hot words=hot,%s", words)),
	              "OK 1 steps=1 ");
	assert_int_equal(reply_bytes(&engine.reply), bytes);
	memset(words, 'a', WORD_MAX_LETTERS + 1);
	assert_starts(engine_ask(&engine, format("LADDER hit hot words=hot,%.65s", words)),
	              "ERR bad-word a word has at most");
	engine_close(&engine);
}

int main(void)
{
	const struct CMUnitTest tests[] = {
		CASE(exports_agree_with_a_naive_model),
		CASE(a_callers_own_list_agrees_with_a_naive_model),
		CASE(a_callers_own_list_is_checked_and_charged),
		CASE(an_export_holds_no_more_for_a_large_dictionary),
		CASE(a_callers_own_list_is_indexed_as_far_as_its_ends_reach),
	};
	return cmocka_run_group_tests(tests, NULL, NULL);
}
