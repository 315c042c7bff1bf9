/* Best and easiest ladders: against the naive model, and on real lists. */
#include "trial.h"

#include <stdlib.h>

static struct {
	size_t reordered, longer;
} seen;

static void expect_best_page(const char *request, const char *keys, const struct strings *rows)
{
	const struct page page = pick_page(rows->count);
	const char *body = page_text(page, rows);
	expect(format("%s order=best%s", request, page.options),
	       format("OK %zu%s%s\n%s", page.count, keys, uncommon_key(body), body));
}

static void check_best(const struct question *question, struct solution *solution)
{
	const char *keys = ladder_keys(question, solution);
	struct strings *ladders = &solution->ladders;
	expect_page(format("LADDER %s order=bytes", question->arguments), keys, ladders);
	const char *first_by_bytes = ladders->count > 0 ? ladders->items[0] : NULL;
	sort_best_first(ladders);
	seen.reordered += first_by_bytes && !strstr(ladders->items[0], first_by_bytes);
	expect_best_page(format("LADDER %s", question->arguments), keys, ladders);

	struct strings hints = {0};
	bool is_hinted[MODEL_MAX_WORDS] = {false};
	for (size_t i = 0; solution->steps > 0 && i < ladders->count; i++) {
		const char *second = strchr(strchr(ladders->items[i], '|'), ' ') + 1;
		const size_t word = model_find(&model, (struct text){second, strcspn(second, " ")});
		if (!is_hinted[word])
			strings_add(&hints, text_at(word));
		is_hinted[word] = true;
	}
	expect_best_page(format("HINT %s", question->arguments), keys, &hints);
	expect(format("HINT %s", question->arguments),
	       ask(format("HINT %s order=best", question->arguments)));
	strings_sort(&hints);
	expect_page(format("HINT %s order=bytes", question->arguments), keys, &hints);
	free(hints.items);
}

enum { UNCOMMON = 10000 };

/* Bellman and Ford. */
static size_t least_cost(const struct question *question)
{
	size_t costs[MODEL_MAX_WORDS];
	for (size_t word = 0; word < MODEL_MAX_WORDS; word++)
		costs[word] = word == question->begin ? 0 : SIZE_MAX / 2;
	for (bool changed = true; changed;) {
		changed = false;
		for (size_t to = 0; to < model.count; to++) {
			const struct model_word *word = &model.words[to];
			const size_t own =
				to == question->end
					? 0
					: 1 + word->rarity + (word->common ? 0 : UNCOMMON);
			if (to != question->end && !model_passes(&model, &question->filter, to))
				continue;
			for (size_t from = 0; from < model.count; from++) {
				if (model.adjacent[from][to] && costs[from] + own < costs[to]) {
					costs[to] = costs[from] + own;
					changed = true;
				}
			}
		}
	}
	return costs[question->end];
}

static void check_easiest(const struct question *question, const struct solution *solution)
{
	const char *request = format("EASIEST %s", question->arguments);
	if (solution->steps == FAR) {
		expect(request, format("OK 0%s\n", ladder_keys(question, solution)));
		return;
	}
	const char *body = strchr(ask(request), '\n') + 1;
	const char *row = format("%.*s", (int)strcspn(body, "\n"), body);
	const size_t steps = text_count(text_of(row), ' ');
	expect(request, format("OK 1 steps=%zu%s%s\n%s\n", steps, unlisted_key(question),
	                       uncommon_key(row), row));
	size_t last = FAR;
	for (struct text rest = text_of(row), text; text_cut(&rest, ' ', &text);) {
		const size_t word = model_find(&model, text);
		const bool fits =
			rest.size == 0
				? word == question->end
				: last == FAR || model_passes(&model, &question->filter, word);
		check(fits && (last == FAR ? word == question->begin : model.adjacent[last][word]),
		      request, row, "a ladder");
		last = word;
	}
	const struct ladder_cost cost = cost_of_row(row);
	check(cost.uncommon * UNCOMMON + cost.rarity + cost.words == least_cost(question), request,
	      row, "the least cost");
	seen.longer += steps > solution->steps;
}

static void check_questions(void)
{
	for (size_t i = 0; i < 6; i++) {
		const struct question question = pick_question();
		struct solution solution = {.steps = FAR};
		if (question.end_allowed)
			model_solve(&model, &question.filter, question.begin, question.end,
			            &solution);
		check_easiest(&question, &solution);
		check_best(&question, &solution);
		solution_free(&solution);
	}
}

TEST(best_and_easiest_agree_with_a_naive_model)
{
	for (uint64_t seed = 1; seed <= 1200; seed++) {
		trial_open(seed);
		trial_both_ways(check_questions);
		trial_close();
	}
	assert_true(seen.reordered > 300);
	assert_true(seen.longer > 100);
}

static unsigned rarity_of(const char *word)
{
	const struct lexicon *lexicon = &engine.catalog->dictionaries[0]->graph->lexicon;
	return lexicon_rarity(lexicon, word_table_find(&lexicon->words, text_of(word)));
}

TEST(knuths_counts_give_rarities_and_the_top_word)
{
	engine_open(&engine, format("{words: %s, frequency: %s}", knuth_path(), knuth_path()));
	assert_true(rarity_of("which") == 0 && rarity_of("words") == 1 && rarity_of("aargh") == 15);
	assert_string_equal(
		engine_ask(&engine, "LADDER words graph order=best limit=1"),
		"OK 1 steps=7 count=3\nwords woods goods goads grads grade grape graph\n");
	const char *dictionaries = engine_ask(&engine, "DICTS");
	engine_close(&engine);

	engine_open(&engine, knuth_path());
	assert_int_equal(rarity_of("aargh"), 15);
	assert_string_equal(engine_ask(&engine, "DICTS"), dictionaries);
	engine_close(&engine);

	engine_open(&engine, format("{words: {path: %s, top: 1}}", knuth_path()));
	assert_string_equal(engine_words(&engine), "which");
	engine_close(&engine);
}

TEST(rarity_comes_from_counts_ranks_order_or_bands)
{
	/* The rarities of hot, dot, dog, lot, log and cog. */
	const char *const cases[][3] = {
		{"a.csv", "word,count\nthe,64\nhot,20\nHot,12\ndot,31\ndog,0\nlot,1\n",
	         "1 1 7 6 7 7"},
		{"a.csv", "word,count\nhot,1e12\ndot,1\n", "0 30 31 31 31 31"},
		{"a.csv", "word,rank\ncog,900\nhot,10\ndot,20\ndog,30\n", "0 1 1 3 3 2"},
		{"a.csv", "word,zipf\ncog,2.5\nhot,5.1\ndot,4.2\ndog,4.1\n", "0 1 1 3 3 2"},
		{"a.txt", "hot\nhot\nthe\ndog\ncog\n", "0 3 1 3 3 2"},
		{"a.txt", "zzz\n", "0 0 0 0 0 0"},
	};
	scratch_file("words", EXAMPLE_WORDS);
	for (size_t i = 0; i < COUNT_OF(cases); i++) {
		engine_open(&engine, format("{words: words, frequency: %s}",
		                            scratch_file(cases[i][0], cases[i][1])));
		assert_string_equal(format("%u %u %u %u %u %u", rarity_of("hot"), rarity_of("dot"),
		                           rarity_of("dog"), rarity_of("lot"), rarity_of("log"),
		                           rarity_of("cog")),
		                    cases[i][2]);
		engine_close(&engine);
	}

	engine_try(&engine, "{words: words, frequency: " ENGLISH_PATH "}");
	assert_contains(engine.error.text, "alphabetical order");
	engine_close(&engine);
	scratch_file("one", "dog\n");
	engine_open(&engine, "{words: words, frequency: [{path: " ENGLISH_PATH
	                     ", rarity: 9}, {path: one, rarity: 4}]}");
	assert_true(rarity_of("dog") == 4 && rarity_of("hot") == 9);
	engine_close(&engine);
	engine_try(&engine, "{words: {path: words, rarity: 1}}");
	assert_contains(engine.error.text, "config:1: rarity describes a list of frequency");
	engine_close(&engine);
}

TEST(excluded_words_were_never_there)
{
	scratch_file("words", "zot\nzot\n" EXAMPLE_WORDS "hog\n");
	scratch_file("out", "ZOT\nhog\nelse\n");
	engine_open(&engine, "{words: {path: words, top: 6}, exclude: out}");
	assert_contains(
		engine_ask(&engine, "INFO"),
		" words=6 common=6 hidden=0 skipped=0 duplicates=0 checksum=5fa5c59e4e2fc5ba ");
	engine_close(&engine);
	engine_try(&engine, "{words: words, exclude: words}");
	assert_contains(engine.error.text, "exclude leaves none");
	engine_close(&engine);
}

TEST(any_page_of_best_order_is_reached_by_counting)
{
	scratch_file("words", doubling_words(6, SIZE_MAX));
	scratch_file("familiar", "baaaaa\n");
	engine_open(&engine, "{words: words, frequency: familiar}");
	assert_contains(engine_ask(&engine, "LADDER aaaaaa zzzzzz order=best limit=1"),
	                "\naaaaaa baaaaa bbaaaa bbabaa ");
	assert_starts(
		engine_ask(&engine,
	                   "LADDER aaaaaa zzzzzz order=best limit=2 offset=9000000000000000000"),
		"OK 2 ");
	assert_starts(
		engine_ask(&engine,
	                   "LADDER aaaaaa zzzzzz order=best limit=2 offset=18446744073709551615"),
		"ERR too-many ");
	engine_close(&engine);
}

int main(void)
{
	const struct CMUnitTest tests[] = {
		CASE(best_and_easiest_agree_with_a_naive_model),
		CASE(knuths_counts_give_rarities_and_the_top_word),
		CASE(rarity_comes_from_counts_ranks_order_or_bands),
		CASE(excluded_words_were_never_there),
		CASE(any_page_of_best_order_is_reached_by_counting),
	};
	return cmocka_run_group_tests(tests, NULL, NULL);
}
