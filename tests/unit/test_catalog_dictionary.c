/* These test how the keys frequency, top and exclude give a dictionary its words and rarities. */
#include "engine.h"

static struct engine engine;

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
	/* Each case ends with the rarities of hot, dot, dog, lot, log and cog. */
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

int main(void)
{
	const struct CMUnitTest tests[] = {
		CASE(knuths_counts_give_rarities_and_the_top_word),
		CASE(rarity_comes_from_counts_ranks_order_or_bands),
		CASE(excluded_words_were_never_there),
	};
	return cmocka_run_group_tests(tests, NULL, NULL);
}
