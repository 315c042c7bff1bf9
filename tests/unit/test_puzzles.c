/* Seeded puzzle sequences and checksums are promised to stay as they are: a failure here is a break
 * for every game that relies on them. Fairness is checked by the property test. */
#include "engine.h"

static struct engine engine;

TEST(checksums_are_pinned)
{
	scratch_file("words", EXAMPLE_WORDS);
	scratch_file("two", "dot\ndog\n");
	const char *const cases[][2] = {
		{"words", "5fa5c59e4e2fc5ba"},
		{"{words: words, common: words, capitalized: skip, alphabet: cdghlot}",
	         "5fa5c59e4e2fc5ba"},
		{"{words: words, common: two}", "50e6679ab7308363"},
		{"{words: words, hidden: two}", "737704854230a413"},
		{"{words: words, moves: [anagram, change]}", "e8c843de04d65661"},
	};
	for (size_t i = 0; i < COUNT_OF(cases); i++) {
		engine_open(&engine, cases[i][0]);
		assert_contains(engine_ask(&engine, "DICTS"), format(" checksum=%s ", cases[i][1]));
		engine_close(&engine);
	}
}

TEST(seeded_sequences_are_pinned)
{
	const char *const cases[][2] = {
		{"PUZZLE steps=4 seed=golden limit=3",
	         "molls moles mores bores borer\nwarts wares waves laves laver\nfever fiver firer "
	         "fires fares\n"},
		{"PUZZLE steps=4 seed=golden offset=20000", "scowl scows shows shots shuts\n"},
		{"PUZZLE steps=6 length=5 unique=yes seed=1 limit=2",
	         "spies shies ships chips chaps craps crass\noffed offen often oaten paten paren "
	         "pared\n"},
		{"PUZZLE steps=3 from=words seed=a limit=2",
	         "words works wonks wonky\nwords wards bards bares\n"},
		{"PUZZLE steps=3 to=graph seed=a limit=2",
	         "prate grate grape graph\nbraze graze grape graph\n"},
	};
	engine_open(&engine, knuth_path());
	for (size_t i = 0; i < COUNT_OF(cases); i++)
		assert_string_equal(strchr(engine_ask(&engine, cases[i][0]), '\n') + 1,
		                    cases[i][1]);
	engine_close(&engine);
}

TEST(seeded_sequences_with_dials_are_pinned)
{
	const char *const cases[][2] = {
		{"max-rarity=6 steps=4",
	         "lakes likes lines mines minds\ntaken takes lakes likes liked\n"},
		{"detour=2 steps=5",
	         "peeps peeks perks porks pores poses\nattic antic antis antes anted acted\n"},
		{"steps=max length=5 max-rarity=8 detour=3",
	         "weave leave lease cease chase chose whose whole while white write wrote\n"},
	};
	engine_open(&engine, format("{words: %s, frequency: %s}", knuth_path(), knuth_path()));
	for (size_t i = 0; i < COUNT_OF(cases); i++) {
		const char *request = format("PUZZLE seed=golden limit=2 %s", cases[i][0]);
		assert_string_equal(strchr(engine_ask(&engine, request), '\n') + 1, cases[i][1]);
	}
	engine_close(&engine);
}

TEST(the_order_of_a_list_does_not_change_its_puzzles)
{
	const char *request = "PUZZLE steps=6 seed=order limit=50";
	engine_open(&engine, knuth_path());
	const char *expected = engine_ask(&engine, request);
	engine_close(&engine);
	engine_open_words(&engine, shell("zcat %s | grep -v '^[*]' | cut -c 1-5 | rev | sort | rev",
	                                 knuth_path())
	                                   .out);
	assert_starts(expected, "OK 50 ");
	assert_string_equal(engine_ask(&engine, request), expected);
	engine_close(&engine);
}

TEST(a_year_of_puzzles_is_varied)
{
	engine_open(&engine, "{words: " ENGLISH_PATH ", capitalized: skip}");
	struct text rest = text_of(
		strchr(engine_ask(&engine, "PUZZLE steps=5 length=4 seed=year limit=365"), '\n') +
		1);
	struct word_set ends[2] = {0};
	for (struct text row; text_cut(&rest, '\n', &row);) {
		word_set_add(&ends[0], text_head(row, 4));
		word_set_add(&ends[1], text_skip(row, row.size - 4));
	}
	assert_int_equal(ends[0].count, 365);
	assert_true(ends[1].count > 300);
	word_set_free(&ends[0]);
	word_set_free(&ends[1]);

	assert_string_not_equal(engine_ask(&engine, "PUZZLE steps=5 limit=5"),
	                        engine_ask(&engine, "PUZZLE steps=5 limit=5"));
	assert_starts(engine_ask(&engine, "PUZZLE steps=47"), "OK 0 steps=47 ");
	assert_starts(engine_ask(&engine, "PUZZLE steps=46"), "OK 1 steps=46 ");
	assert_starts(engine_ask(&engine, "PUZZLE steps=18446744073709551615"), "OK 0 ");
	engine_close(&engine);
}

int main(void)
{
	const struct CMUnitTest tests[] = {
		CASE(checksums_are_pinned),
		CASE(seeded_sequences_are_pinned),
		CASE(seeded_sequences_with_dials_are_pinned),
		CASE(the_order_of_a_list_does_not_change_its_puzzles),
		CASE(a_year_of_puzzles_is_varied),
	};
	return cmocka_run_group_tests(tests, NULL, NULL);
}
