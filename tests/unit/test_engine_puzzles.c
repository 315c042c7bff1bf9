/* These test seeded puzzles. Their sequences and checksums are promised to stay as they are: a
 * failure here is a break for every game that relies on them. Fairness is checked in
 * test_command_verbs.c. */
#include "engine.h"

#include "engine/puzzles/puzzles.h"

#include <pthread.h>
#include <stdio.h>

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
	         "seeps beeps beets belts felts\nboggy buggy bulgy bulky sulky\nbegot beget beret "
	         "buret burst\n"},
		{"PUZZLE steps=4 seed=golden offset=20000", "blocs blots boots books looks\n"},
		{"PUZZLE steps=6 length=5 unique=yes seed=1 limit=2",
	         "souls soils sails wails waits wafts rafts\nwatch patch parch perch peach peace "
	         "place\n"},
		{"PUZZLE steps=3 from=words seed=a limit=2",
	         "words lords loads toads\nwords wards wares waves\n"},
		{"PUZZLE steps=3 to=graph seed=a limit=2",
	         "drake drape grape graph\ngrata grate grape graph\n"},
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
	         "grade trade trace track trick\nboots boats beats bears tears\n"},
		{"detour=2 steps=5",
	         "sweet sweep steep steed speed spend\nclash flash flask flank blank bland\n"},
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

/* A place has 32 bits, so two words of a large list share one under some seeds. */
TEST(words_at_one_place_on_a_ring_stand_in_byte_order)
{
	engine_open(&engine, ENGLISH_PATH);
	const struct graph *graph = engine.catalog->dictionaries[0]->graph;
	size_t ties = 0;
	for (uint64_t seed = 0; seed < 20; seed++) {
		struct ring ring = {0};
		struct budget budget = budget_lasting(0, NULL);
		for (word_id word = 0; word < graph->lexicon.words.count; word++)
			assert_true(ring_add(&ring, graph, word, seed));
		assert_true(ring_sort(&ring, graph, &budget));
		for (size_t i = 1; i < ring.count; i++) {
			if (ring.words[i - 1].place != ring.words[i].place)
				continue;
			ties++;
			assert_true(text_compare(graph_word(graph, ring.words[i - 1].word),
			                         graph_word(graph, ring.words[i].word)) < 0);
		}
		ring_free(&ring);
	}
	assert_true(ties >= 3);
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

TEST(banned_words_are_in_no_puzzle_of_any_spelling_but_stay_listed)
{
	/* Each case has keys, and a chain of three words whose middle one is banned. */
	const char *const cases[][4] = {
		{"", "band", "baud", "laud"},
		{"", "ship", "shit", "slit"},
		{"", "pata", "PUTA", "pura"},
		{"", "рука", "сука", "сума"},
		{", accents: strip", "cede", "pede", "pese"},
		{", replace: {ö: oe}", "roese", "moese", "moere"},
	};
	for (size_t i = 0; i < COUNT_OF(cases); i++) {
		const char *const *words = cases[i] + 1;
		scratch_file("list", format("%s\n%s\n%s\n", words[0], words[1], words[2]));
		engine_open(&engine, format("{words: list%s}", cases[i][0]));
		assert_starts(engine_ask(&engine, format("LADDER %s %s", words[0], words[2])),
		              "OK 1 steps=2 ");
		assert_contains(engine_ask(&engine, "PUZZLE"), " reason=no-puzzle");
		assert_starts(
			engine_ask(&engine, format("PUZZLE from=%s to=%s", words[0], words[2])),
			"OK 0 ");
		assert_starts(engine_ask(&engine, format("PUZZLE from=%s limit=9", words[1])),
		              "OK 2 ");
		assert_starts(engine_ask(&engine, format("PUZZLE to=%s limit=9", words[1])),
		              "OK 2 ");
		engine_close(&engine);
	}
}

/* Together, these words have more puzzles than a request keeps in memory. */
TEST(no_pair_comes_twice_from_a_vast_stock)
{
	enum { WORDS = 4000, DAYS = 8000, LETTER_BYTES = 3 };
	struct buffer list = {0};
	for (int i = 0; i < WORDS; i++)
		buffer_printf(&list, "\xe5%c%c\n", 0x80 + i / 64, 0x80 + i % 64);
	engine_open_words(&engine, keep_string(&list));
	const char *reply = engine_ask(&engine, format("PUZZLE steps=1 seed=a limit=%d", DAYS));
	struct word_set pairs = {0};
	for (struct text rest = text_of(strchr(reply, '\n') + 1), row; text_cut(&rest, '\n', &row);)
		word_set_add(&pairs, row);
	assert_int_equal(pairs.count, DAYS);
	word_set_free(&pairs);
	engine_close(&engine);
}

static enum outcome ask_briefly(const char *request)
{
	const struct context context = {engine.catalog, .workspace = &engine.workspace,
	                                .max_rows = engine.max_rows};
	engine.workspace.budget = budget_brief(BUDGET_SLICE);
	return command_execute(&context, text_of(request), &engine.reply);
}

TEST(a_seeded_reply_is_remembered_while_it_is_asked_for)
{
	const char *const day = "PUZZLE seed=a offset=300 limit=2";
	const char *const other_day = "PUZZLE seed=b offset=300 limit=2";
	engine_open(&engine, knuth_path());
	assert_int_equal(ask_briefly(day), OUTCOME_SLOW);
	const char *reply = engine_ask(&engine, day);
	assert_string_not_equal(engine_ask(&engine, other_day), reply);
	for (size_t i = 0; i < 1000; i++) {
		engine_ask(&engine, format("PUZZLE seed=%zu steps=1 from=words", i));
		assert_int_equal(ask_briefly(day), OUTCOME_REPLY);
	}
	assert_int_equal(ask_briefly(other_day), OUTCOME_SLOW);
	assert_string_equal(engine_ask(&engine, day), reply);
	engine.max_rows = 1;
	assert_starts(engine_ask(&engine, day), "ERR too-many ");
	engine_close(&engine);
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

TEST(a_veto_has_a_memory_of_its_own_and_hides_nothing)
{
	const char *const day = "PUZZLE seed=a offset=300";
	engine_open(&engine, knuth_path());
	const char *row = strchr(engine_ask(&engine, day), '\n') + 1;
	const char *word = format("%.5s", row + strlen("first "));
	const char *vetoed = format("%s avoid=zzzzz,%s", day, word);
	assert_int_equal(ask_briefly(vetoed), OUTCOME_SLOW);
	const char *reply = engine_ask(&engine, vetoed);
	assert_starts(reply, "OK 1 ");
	assert_null(strstr(reply, word));
	assert_int_equal(ask_briefly(vetoed), OUTCOME_REPLY);
	assert_string_equal(engine_ask(&engine, vetoed), reply);
	assert_contains(engine_ask(&engine, day), row);
	assert_contains(engine_ask(&engine, format("%s avoid=zzzzz", day)), row);
	assert_contains(engine_ask(&engine, format("NEIGHBOURS %.5s", row)), word);
	assert_starts(engine_ask(&engine, "PUZZLE avoid=w0rd"), "ERR bad-word ");
	engine_close(&engine);
}

static const char *rarities_of(const char *keys)
{
	engine_open(&engine, format("{words: words%s}", keys));
	const char *value = format("%.26s", strstr(engine_ask(&engine, "DICTS"), " rarities="));
	assert_contains(engine_ask(&engine, "INFO"), value);
	assert_contains(engine_ask(&engine, "PUZZLE"), value);
	engine_close(&engine);
	return value;
}

TEST(the_checksum_of_rarities_follows_them_and_nothing_else)
{
	scratch_file("words", EXAMPLE_WORDS);
	scratch_file("two", "dot\ndog\n");
	scratch_file("counts", "hot 64\ndot 32\ndog 8\n");
	scratch_file("swapped", "dot 64\nhot 32\ndog 8\n");
	scratch_file("crowd", chinese_words(3000));
	const char *none = rarities_of("");
	const char *counted = rarities_of(", frequency: counts");
	assert_string_equal(none, " rarities=4dc5b0cc826f6703");
	assert_string_equal(counted, " rarities=746bdc9de408f5e8");
	assert_string_equal(rarities_of(", frequency: {path: words, rarity: 0}"), none);
	assert_string_equal(rarities_of(", frequency: counts, hidden: two, common: two"), counted);
	assert_string_not_equal(rarities_of(", frequency: swapped"), counted);
	/* Unlisted words that are used more often leave dog its rarity, but make it no everyday
	 * word. */
	assert_string_not_equal(rarities_of(", frequency: [counts, {path: crowd, rarity: 1}]"),
	                        counted);
	assert_string_equal(rarities_of(", frequency: [counts, {path: crowd, rarity: 3}]"),
	                    counted);
}

TEST(a_day_that_follows_known_ones_takes_little_work)
{
	engine_open(&engine, knuth_path());
	engine_ask(&engine, "PUZZLE seed=a offset=300");
	assert_int_equal(ask_briefly("PUZZLE seed=a offset=123 limit=100"), OUTCOME_REPLY);
	assert_int_equal(ask_briefly("PUZZLE seed=a offset=301"), OUTCOME_REPLY);
	assert_int_equal(ask_briefly("PUZZLE seed=a offset=301 avoid=words"), OUTCOME_SLOW);
	assert_int_equal(ask_briefly("PUZZLE steps=max"), OUTCOME_SLOW);
	const uint64_t most =
		reply_number(engine_ask(&engine, "PUZZLE steps=max limit=0"), "steps");
	assert_int_equal(reply_number(engine_ask(&engine, "PUZZLE steps=max seed=b"), "steps"),
	                 most);
	engine_close(&engine);
}

/* These words take 15 bytes each, and the page has 16,380 of them. */
TEST(a_full_page_is_remembered_in_any_script_and_however_late)
{
	const char *const pages[] = {"PUZZLE seed=a limit=2730",
	                             "PUZZLE seed=a offset=9000 limit=2730"};
	const char *list = shell("zcat -f %s | grep -v '^[*]' | cut -c 1-5 | LC_ALL=C.UTF-8 sed "
	                         "y/abcdefghijklmnopqrstuvwxyz/აბგდევზთიკლმნოპჟრსტუფქღყშჩ/",
	                         knuth_path())
	                           .out;
	engine_open_words(&engine, list);
	for (size_t i = 0; i < COUNT_OF(pages); i++) {
		const char *reply = engine_ask(&engine, pages[i]);
		assert_true(strlen(reply) > (size_t)16380 * 15);
		assert_int_equal(ask_briefly(pages[i]), OUTCOME_REPLY);
		assert_string_equal(engine_ask(&engine, pages[i]), reply);
	}
	engine_close(&engine);
}

enum { SHARED_DAYS = 120 };

struct asker {
	const char *options;
	uint64_t random;
	struct buffer days[SHARED_DAYS];
	pthread_t thread;
};

/* Asks for every day once, at random but mostly rising, so that the known days keep growing. */
static void *ask_days(void *argument)
{
	struct asker *asker = argument;
	struct workspace workspace = {0};
	struct reply reply = {0};
	const struct context context = {engine.catalog, &workspace, .max_rows = 1};
	const size_t shuffle = random_below(&asker->random, 8);
	for (size_t i = 0; i < SHARED_DAYS; i++) {
		char request[100];
		snprintf(request, sizeof request, "PUZZLE seed=a offset=%zu %s", i ^ shuffle,
		         asker->options);
		workspace.budget = budget_lasting(0, NULL);
		command_execute(&context, text_of(request), &reply);
		reply_write(&reply, &asker->days[i ^ shuffle], SIZE_MAX);
	}
	reply_free(&reply);
	workspace_free(&workspace);
	return NULL;
}

TEST(a_day_is_the_same_whatever_several_threads_asked_before)
{
	const char *const options[] = {"", "avoid=share,stare,shore", "from=words steps=3",
	                               "to=stone steps=2"};
	for (size_t i = 0; i < COUNT_OF(options); i++) {
		struct asker askers[4];
		engine_open(&engine, knuth_path());
		struct text rows =
			text_of(strchr(engine_ask(&engine, format("PUZZLE seed=a limit=%d %s",
		                                                  SHARED_DAYS, options[i])),
		                       '\n') +
		                1);
		engine_close(&engine);
		engine_open(&engine, knuth_path());
		for (size_t j = 0; j < COUNT_OF(askers); j++) {
			askers[j] = (struct asker){options[i], .random = j};
			assert_int_equal(
				pthread_create(&askers[j].thread, NULL, ask_days, &askers[j]), 0);
		}
		for (size_t j = 0; j < COUNT_OF(askers); j++)
			pthread_join(askers[j].thread, NULL);
		for (size_t day = 0; day < SHARED_DAYS; day++) {
			struct text row = text_of("");
			text_cut(&rows, '\n', &row);
			for (size_t j = 0; j < COUNT_OF(askers); j++)
				assert_string_equal(
					strchr(keep_string(&askers[j].days[day]), '\n') + 1,
					format("%.*s%s", (int)row.size, row.data,
				               row.size > 0 ? "\n" : ""));
		}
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
		CASE(words_at_one_place_on_a_ring_stand_in_byte_order),
		CASE(a_year_of_puzzles_is_varied),
		CASE(banned_words_are_in_no_puzzle_of_any_spelling_but_stay_listed),
		CASE(no_pair_comes_twice_from_a_vast_stock),
		CASE(a_seeded_reply_is_remembered_while_it_is_asked_for),
		CASE(everyday_words_end_at_the_middle_word_within_bounds),
		CASE(a_veto_has_a_memory_of_its_own_and_hides_nothing),
		CASE(the_checksum_of_rarities_follows_them_and_nothing_else),
		CASE(a_day_that_follows_known_ones_takes_little_work),
		CASE(a_full_page_is_remembered_in_any_script_and_however_late),
		CASE(a_day_is_the_same_whatever_several_threads_asked_before),
	};
	return cmocka_run_group_tests(tests, NULL, NULL);
}
