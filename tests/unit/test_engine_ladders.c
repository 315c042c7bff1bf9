/* These test shortest ladders against known answers, by search and with distance tables. The
 * answers Those for real lists were computed independently, by plain breadth-first search and
 * igraph on Debian 12's lists. */
#include "engine.h"

#include "ladder/base/document.h"

static struct engine engine;
static struct document cases;

static const char *string_at(const struct node *node)
{
	return document_text(&cases, node).data;
}

static const struct node *field(const struct node *mapping, const char *name)
{
	FOR_EACH_KEY (key, mapping)
		if (strcmp(string_at(key), name) == 0)
			return key + 1;
	support_fail(__FILE__, __LINE__, name);
}

static const char *as_lines(const struct node *list)
{
	struct buffer lines = {0};
	FOR_EACH_CHILD (item, list)
		buffer_printf(&lines, "%s\n", string_at(item));
	return keep_string(&lines);
}

TEST(the_small_cases_give_their_ladders)
{
	struct error error;
	size_t count = 0;
	REQUIRE(document_read_yaml(&cases, text_of(read_file("tests/data/ladders.json")), &error));
	FOR_EACH_CHILD (one, cases.nodes) {
		const char *request =
			format("LADDER %s %s end=%s", string_at(field(one, "begin")),
		               string_at(field(one, "end")), string_at(field(one, "end_rule")));
		engine_open_words(&engine, as_lines(field(one, "words")));
		const char *searched = engine_ask(&engine, request);
		assert_string_equal(strchr(searched, '\n') + 1, as_lines(field(one, "ladders")));
		engine_build_tables(&engine);
		assert_string_equal(engine_ask(&engine, request), searched);
		engine_close(&engine);
		count++;
	}
	assert_true(count >= 15);
	document_free(&cases);
}

TEST(english_has_its_known_figures)
{
	engine_open(&engine, "{words: " ENGLISH_PATH ", capitalized: skip}");
	assert_starts(engine_ask(&engine, "LADDER hit cog"), "OK 2 steps=3 count=2\n");
	assert_starts(engine_ask(&engine, "LADDER head tail"), "OK 8 steps=5 count=8\n");
	assert_starts(engine_ask(&engine, "LADDER summer tiling"), "OK 330 steps=26 count=330\n");
	assert_contains(engine_ask(&engine, "INFO"), " words=63993 ");
	assert_contains(engine_ask(&engine, "INFO"),
	                " edges=51947 components=40770 isolated=34743 largest=3534 diameter=46 ");
	engine_close(&engine);
}

TEST(knuths_words_have_their_known_figures)
{
	engine_open(&engine, knuth_path());
	assert_starts(engine_ask(&engine, "LADDER chaos order"), "OK 37 steps=12 count=37\n");
	assert_starts(engine_ask(&engine, "LADDER words graph"), "OK 3 steps=7 count=3\n");
	assert_starts(engine_ask(&engine, "LADDER diddy split"), "OK 1467 steps=19 count=1467\n");
	assert_string_equal(
		engine_ask(&engine, "LADDER pound marks"),
		"OK 0 count=0 reason=not-connected begin-reaches=16 end-reaches=4492\n");
	assert_contains(engine_ask(&engine, "INFO"),
	                "length=5 words=5757 edges=14135 components=853 isolated=671 largest=4493 "
	                "diameter=29 ");
	engine_close(&engine);
}

TEST(german_has_its_known_figures)
{
	engine_open(&engine, "/usr/share/dict/ngerman");
	assert_contains(engine_ask(&engine, "INFO"),
	                "length=5 words=4538 edges=8931 components=921 isolated=725 largest=3188 "
	                "diameter=28 ");
	engine_close(&engine);
}

/* The components of the naive model's lists all fit in one block of a table. */
TEST(tables_of_many_blocks_agree_with_the_search)
{
	struct engine searching;
	const char *hidden = scratch_path("hidden.txt");
	assert_result(shell("zcat %s | cut -c 1-5 | awk 'NR %% 20 == 0' >%s", knuth_path(), hidden),
	              0, "");
	engine_open(&searching, format("{words: %s, hidden: %s}", knuth_path(), hidden));
	engine_open(&engine, format("{words: %s, hidden: %s}", knuth_path(), hidden));
	engine_build_tables(&engine);
	const struct graph *graph = engine.catalog->dictionaries[0]->graph;
	uint64_t random = 1;
	for (size_t i = 0; i < 4000; i++) {
		char *ends[2];
		for (size_t end = 0; end < 2; end++) {
			ends[end] = format(
				"%.5s",
				graph_word(graph, (word_id)random_below(&random,
			                                                graph->lexicon.words.count))
					.data);
			if (random_below(&random, 3) == 0)
				ends[end][random_below(&random, 5)] = 'q';
		}
		const char *request = format("LADDER %s %s end=any limit=30", ends[0], ends[1]);
		assert_string_equal(engine_ask(&engine, request), engine_ask(&searching, request));
	}
	engine_close(&searching);
	engine_close(&engine);
}

/* A row is followed in one way from words of up to 32 neighbours, and in another from the rest. */
TEST(tables_agree_with_the_search_where_words_have_dozens_of_neighbours)
{
	enum { LETTERS = 16 };
	struct engine searching;
	struct buffer list = {0};
	uint64_t random = 1;
	for (int i = 0; i < LETTERS * LETTERS * LETTERS; i++)
		if (random_below(&random, 10) < 7)
			buffer_printf(&list, "%c%c%c\n", 'a' + i / LETTERS / LETTERS,
			              'a' + i / LETTERS % LETTERS, 'a' + i % LETTERS);
	const char *words = keep_string(&list);
	engine_open_words(&searching, words);
	engine_open_words(&engine, words);
	engine_build_tables(&engine);
	assert_non_null(engine.catalog->dictionaries[0]->graph->derived->tables[0]);
	const size_t count = text_count(text_of(words), '\n');
	for (size_t i = 0; i < 500; i++) {
		const char *begin = words + 4 * random_below(&random, count);
		const char *end = words + 4 * random_below(&random, count);
		const char *request = format("LADDER %.3s %.3s", begin, end);
		assert_string_equal(engine_ask(&engine, request), engine_ask(&searching, request));
	}
	engine_close(&searching);
	engine_close(&engine);
}

TEST(a_reply_is_the_same_however_it_is_cut_into_writes)
{
	const char *const request = "LADDER diddy split offset=7 limit=1400";
	engine_open(&engine, knuth_path());
	const char *whole = engine_ask(&engine, request);
	for (size_t step = 1; step < 1000; step *= 3) {
		struct buffer out = {0};
		assert_int_equal(engine_execute(&engine, request), OUTCOME_REPLY);
		for (bool is_complete = false; !is_complete;) {
			const size_t enough = out.size + step;
			is_complete = reply_write(&engine.reply, &out, enough);
			assert_true(out.size < enough + 20 * strlen("diddy "));
		}
		assert_string_equal(keep_string(&out), whole);
	}
	engine_close(&engine);
}

TEST(tables_keep_to_their_budget_largest_first)
{
	const struct {
		uint64_t budget;
		bool has_largest;
	} trials[] = {{0, false}, {1 << 20, false}, {4 << 20, true}};
	for (size_t i = 0; i < COUNT_OF(trials); i++) {
		struct budget budget = budget_lasting(0, NULL);
		engine_open(&engine, "{words: " ENGLISH_PATH ", capitalized: skip}");
		assert_true(catalog_build_tables(engine.catalog, trials[i].budget,
		                                 CATALOG_TABLE_MIN_WORDS, &budget));
		assert_in_range(reply_number(engine_ask(&engine, "STATS"), "table-bytes"),
		                trials[i].budget / 2, trials[i].budget);
		assert_int_equal(engine.catalog->dictionaries[0]
		                                 ->graph->derived->tables[0][TABLE_SHOWN_WORDS] !=
		                         NULL,
		                 trials[i].has_largest);
		engine_close(&engine);
	}
}

TEST(counts_are_exact_past_64_bits)
{
	engine_open_words(&engine, doubling_words(12, SIZE_MAX));
	assert_string_equal(
		engine_ask(&engine, "LADDER aaaaaaaaaaaa zzzzzzzzzzzz limit=0"),
		"OK 0 steps=300 count=1427247692705959881058285969449495136382746624\n");
	const char *refusal = engine_ask(&engine, "LADDER aaaaaaaaaaaa zzzzzzzzzzzz");
	assert_starts(refusal, "ERR too-many ");
	assert_contains(refusal, "limit=");
	assert_contains(refusal, "1427247692705959881058285969449495136382746624");
	engine_close(&engine);
}

TEST(the_last_of_exactly_two_to_the_64_ladders_can_be_reached)
{
	engine_open_words(&engine, doubling_words(6, 64));
	const char *last = engine_ask(&engine, "LADDER aaaaaa wwvvvv offset=18446744073709551615");
	assert_starts(last,
	              "OK 1 steps=128 count=18446744073709551616\naaaaaa baaaaa bbaaaa bbbaaa ");
	assert_contains(last, " vvvvvv wvvvvv wwvvvv\n");
	assert_starts(engine_ask(&engine, "LADDER aaaaaa wwvvvv offset=18446744073709551612"),
	              "OK 4 ");
	engine_close(&engine);

	engine_open_words(&engine, doubling_words(6, 65));
	assert_starts(
		engine_ask(&engine, "LADDER aaaaaa wwwwvv offset=18446744073709551615 limit=3"),
		"OK 3 steps=130 count=36893488147419103232\n");
	engine_close(&engine);
}

TEST(a_huge_clique_is_not_spelled_out_as_edges)
{
	engine_open_words(&engine, chinese_words(20000));
	const struct graph *graph = engine.catalog->dictionaries[0]->graph;
	assert_int_equal(graph->edges.starts[graph->linked_count], 0);
	assert_string_equal(engine_ask(&engine, "LADDER 一 丁"), "OK 1 steps=1 count=1\n一 丁\n");
	assert_string_equal(engine_ask(&engine, "LADDER 一 丁 limit=0 avoid=七"),
	                    "OK 0 steps=1 count=1\n");
	assert_contains(engine_ask(&engine, "INFO"),
	                " edges=199990000 components=1 isolated=0 largest=20000 diameter=1 ");
	engine_close(&engine);
}

TEST(ladders_that_fork_between_a_clique_and_an_edge_are_sorted)
{
	struct buffer words = {0};
	for (struct text rest = text_of(chinese_words(70)), letter; text_cut(&rest, '\n', &letter);)
		buffer_printf(&words, "%.*sab\n", (int)letter.size, letter.data);
	buffer_add_string(&words, "丁aa\n丁bb\n一bb\n");
	engine_open_words(&engine, keep_string(&words));
	assert_string_equal(engine_ask(&engine, "LADDER 丁aa 一bb"),
	                    "OK 2 steps=3 count=2\n丁aa 丁ab 一ab 一bb\n丁aa 丁ab 丁bb 一bb\n");
	engine_close(&engine);
}

TEST(searches_stay_right_when_stamps_wrap_around)
{
	engine_open_words(&engine, EXAMPLE_WORDS);
	assert_string_equal(engine_ask(&engine, "LADDER hit cog"), HIT_COG);
	const char *distances = engine_ask(&engine, "DISTANCES hit");
	engine.workspace.next_stamp = UINT32_MAX - 50;
	/* A label is one byte. A detour leaves labels that would mislead if they came back. */
	for (size_t i = 0; i < 300; i++) {
		if (i < 20)
			assert_string_equal(engine_ask(&engine, "DISTANCES hit"), distances);
		assert_string_equal(engine_ask(&engine, "LADDER hit cog"), HIT_COG);
		if (i % 7 == 0)
			assert_starts(engine_ask(&engine, "LADDER cog hot avoid=dog,lot"), "OK 0 ");
	}
	assert_true(engine.workspace.next_stamp < 3000);
	engine_close(&engine);
}

TEST(tables_for_grading_come_last_and_spare_it_any_search)
{
	const char *dictionary = format("{words: %s, hidden: %s}", knuth_path(),
	                                scratch_file("hidden", "shore\nstare\n"));
	const char *const request = "CHECK chaos,chaps to=order";
	engine_open(&engine, dictionary);
	const char *searched = engine_ask(&engine, request);
	const int64_t left_by_search = engine.workspace.budget.left;
	const struct graph *graph = engine.catalog->default_dictionary->graph;
	struct budget budget = budget_lasting(0, NULL);
	for (size_t tables = 1; tables <= TABLE_KINDS; tables++) {
		const uint64_t room = tables * 5200000;
		assert_true(catalog_build_tables(engine.catalog, room, 1000, &budget));
		assert_in_range(catalog_table_bytes(engine.catalog), room - 100000, room);
		assert_non_null(graph->derived->tables[0][TABLE_SHOWN_WORDS]);
		assert_int_equal(graph->derived->tables[0][TABLE_ALL_WORDS] != NULL,
		                 tables == TABLE_KINDS);
		assert_string_equal(engine_ask(&engine, request), searched);
	}
	const int64_t whole = budget_lasting(0, NULL).left;
	assert_true(4 * (whole - engine.workspace.budget.left) < whole - left_by_search);
	engine_close(&engine);
}

int main(void)
{
	const struct CMUnitTest tests[] = {
		CASE(the_small_cases_give_their_ladders),
		CASE(english_has_its_known_figures),
		CASE(knuths_words_have_their_known_figures),
		CASE(german_has_its_known_figures),
		CASE(tables_of_many_blocks_agree_with_the_search),
		CASE(tables_agree_with_the_search_where_words_have_dozens_of_neighbours),
		CASE(a_reply_is_the_same_however_it_is_cut_into_writes),
		CASE(tables_keep_to_their_budget_largest_first),
		CASE(counts_are_exact_past_64_bits),
		CASE(the_last_of_exactly_two_to_the_64_ladders_can_be_reached),
		CASE(a_huge_clique_is_not_spelled_out_as_edges),
		CASE(ladders_that_fork_between_a_clique_and_an_edge_are_sorted),
		CASE(searches_stay_right_when_stamps_wrap_around),
		CASE(tables_for_grading_come_last_and_spare_it_any_search),
	};
	return cmocka_run_group_tests(tests, NULL, NULL);
}
