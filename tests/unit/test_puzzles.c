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
	         "canto cants canes banes bones\nslats flats flags flogs frogs\nterra terry berry "
	         "burry curry\n"},
		{"PUZZLE steps=4 seed=golden offset=20000", "busts busks bulks bulky bully\n"},
		{"PUZZLE steps=6 length=5 unique=yes seed=1 limit=2",
	         "dives rives riles rills rials reals rears\ngusts lusts lasts lases laser layer "
	         "payer\n"},
		{"PUZZLE steps=3 from=words seed=a limit=2",
	         "words woods goods goons\nwords cords cores cotes\n"},
		{"PUZZLE steps=3 to=graph seed=a limit=2",
	         "grata grate grape graph\nglade grade grape graph\n"},
	};
	engine_open(&engine, format("{words: %s, frequency: {path: %s, rarity: 0}}", knuth_path(),
	                            knuth_path()));
	for (size_t i = 0; i < COUNT_OF(cases); i++)
		assert_string_equal(strchr(engine_ask(&engine, cases[i][0]), '\n') + 1,
		                    cases[i][1]);
	engine_close(&engine);
}

TEST(seeded_sequences_of_hard_puzzles_are_pinned)
{
	const char *const cases[][2] = {
		{"max-rarity=6 steps=4",
	         "liked likes lakes takes taken\nboots boats beats bears tears\n"},
		{"detour=2 steps=5",
	         "brook brood blood blond bland blank\nearns warns wares fares faces races\n"},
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
	engine_open_words(&engine,
	                  shell("zcat %s | grep -v '^[*]' | rev | sort | rev", knuth_path()).out);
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
	assert_true(ends[0].count > 280);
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

static const char *year_on(const char *words, const char *hidden)
{
	const char *bands = "[{path: /usr/share/dict/scowl/english-words.10, rarity: 0}, {path: "
			    "/usr/share/dict/scowl/english-words.20, rarity: 2}, {path: "
			    "/usr/share/dict/scowl/english-words.35, rarity: 6}]";
	engine_open(&engine,
	            format("{words: [" ENGLISH_PATH
	                   ", %s], capitalized: skip, frequency: %s, hidden: %s}",
	                   scratch_file("more", words), bands, scratch_file("hidden", hidden)));
	assert_int_equal(reply_number(engine_ask(&engine, "INFO"), "everyday"), 2);
	const char *rows = strchr(engine_ask(&engine, "PUZZLE seed=2027 limit=365"), '\n') + 1;
	engine_close(&engine);
	return rows;
}

TEST(a_calendar_survives_edits)
{
	enum { ROW_BYTES = sizeof "cold cord card ward warm worm", BANS = 9 };
	const char *year = year_on("cold", "zzz");
	struct word_set first_words = {0};
	assert_int_equal(strlen(year), 365 * ROW_BYTES);
	for (size_t day = 0; day < 365; day++)
		word_set_add(&first_words, (struct text){year + day * ROW_BYTES, 4});
	assert_true(first_words.count >= 200);
	word_set_free(&first_words);
	assert_string_equal(year_on("antiestablish", "planet"), year);

	size_t mild_bans = 0;
	for (size_t ban = 0; ban < BANS; ban++) {
		const char *word = format("%.4s", year + 40 * ban * ROW_BYTES + 5 * (ban % 6));
		const char *edited = year_on("cold", word);
		size_t changed = 0;
		assert_null(strstr(edited, word));
		for (size_t at = 0; at < (size_t)365 * ROW_BYTES; at += ROW_BYTES)
			changed += !memmem(year + at, ROW_BYTES, word, 4) &&
			           memcmp(year + at, edited + at, ROW_BYTES) != 0;
		mild_bans += changed <= 3;
	}
	assert_true(mild_bans > BANS / 2);
}

TEST(everyday_words_end_at_the_middle_word_within_bounds)
{
	/* Without counts, a rarity is log2 of the place. */
	static const size_t cases[][2] = {
		{300, 8}, {3000, 10}, {9000, 12}, {17000, 13}, {40000, 13}};
	for (size_t i = 0; i < COUNT_OF(cases); i++) {
		const char *list =
			shell("grep -x '[a-z]*' " ENGLISH_PATH " | rev | sort | rev | head -n %zu",
		              cases[i][0])
				.out;
		const char *path = scratch_file("list", list);
		engine_open(&engine,
		            format("{words: {path: %s, top: 5}, frequency: %s}", path, path));
		assert_int_equal(reply_number(engine_ask(&engine, "INFO"), "everyday"),
		                 cases[i][1]);
		engine_close(&engine);
	}
}

int main(void)
{
	const struct CMUnitTest tests[] = {
		CASE(checksums_are_pinned),
		CASE(seeded_sequences_are_pinned),
		CASE(seeded_sequences_of_hard_puzzles_are_pinned),
		CASE(the_order_of_a_list_does_not_change_its_puzzles),
		CASE(a_year_of_puzzles_is_varied),
		CASE(a_calendar_survives_edits),
		CASE(everyday_words_end_at_the_middle_word_within_bounds),
	};
	return cmocka_run_group_tests(tests, NULL, NULL);
}
