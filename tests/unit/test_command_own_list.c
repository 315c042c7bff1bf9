/* These test the list that a request brings with it in words=. */
#include "trial.h"

enum { LISTS = 600 };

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

TEST(a_callers_own_list_is_indexed_as_far_as_its_ends_reach)
{
	/* The cases go past eight letters, across widths and combining marks, and where all is read
	 * as typed. */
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
		CASE(a_callers_own_list_agrees_with_a_naive_model),
		CASE(a_callers_own_list_is_checked_and_charged),
		CASE(a_callers_own_list_is_indexed_as_far_as_its_ends_reach),
	};
	return cmocka_run_group_tests(tests, NULL, NULL);
}
