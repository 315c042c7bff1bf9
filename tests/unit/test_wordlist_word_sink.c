/* Entries become canonical words or are skipped, and a lost word is reported. */
#include "lists.h"

TEST(a_load_gives_its_account)
{
	struct engine engine;
	scratch_file("a.txt", "# mine\nhot\ndot\nhot\nhog wash\nBob\ncog\n");
	scratch_file("b.txt", "Hot\nzoo\n");
	engine_open(
		&engine,
		"{words: a.txt, capitalized: skip, common: [b.txt, {path: none, optional: true}]}");
	assert_contains(engine.remarks.data, "a.txt: format lines: 3 kept, 1 duplicates merged, 2 "
	                                     "skipped (first: \"hog wash\" on line 5)\n");
	assert_contains(engine.remarks.data, "\ntest: 1 of the 2 words of common are not listed");
	assert_contains(engine.remarks.data,
	                format("warning: test: %s: No such file", scratch_path("none")));
	assert_contains(engine_ask(&engine, "INFO"),
	                " words=3 common=1 hidden=0 skipped=2 duplicates=1 ");
	engine_close(&engine);

	engine_open(&engine, format("{words: %s, common: {path: none, optional: true}}",
	                            case_path("same/hunspell.dic")));
	assert_contains(engine.remarks.data, "stems only");
	assert_contains(engine_ask(&engine, "INFO"), " words=6 common=6 ");
	engine_close(&engine);
}

TEST(a_word_that_is_lost_is_told)
{
	static list_case lists[] = {
		{"a.txt", "hot;n.\n1. bark;n.\n2. bark;v.\ndot;n.\ncog;n.\n", THREE,
	         "lost 1 word, as in \"1. bark\" on line 2"},
		{"a.tsv", "hot\t9\ncard 8\ndot\t7\ncog\t6\n", THREE, "as in \"card 8\" on line 2"},
		{"a.tsv", "1\thot\n2 card\n3\tdot\n4\tcog\nward\n", THREE,
	         "lost 2 words, as in \"2 card\""},
		{"a.csv", "hot,A1\ngray/grey,A1\ndot,A2\ncog,B1\n", THREE, "as in \"gray/grey\""},
		{"a.json", "[\"hot\", \"(to) run\", \"dot\", \"<b>log</b>\", \"cog\"]", THREE,
	         "lost 2 words"},
		{"a.txt", "hot [x]\n1. bark [x]\ndot [x]\ncog [x]\n", THREE, "as in \"1. bark\""},
		{"a.csv", "hot\nhot (adj.)\nhot/SM\ndot\ndot\ndot\ndot\ndot\ncog\n", THREE},
		{"a.json", "[\"hot|warm\", \"log|trunk\", \"lot|heap\", \"dot\", \"cog\"]",
	         "most words have a number, note or sign"},
		{"a.tsv", "1) hot\theiß\n2) dot\tPunkt\n3) cog\tZahn\n",
	         "has marks or notes on its words, like \"1) hot\""},
	};
	expect_lists(lists, COUNT_OF(lists));

	const char *many = chinese_words(300);
	load_with("a.txt",
	          format("%sice cream\ndog's\nhot-rod\nMr.\n-ing\n2nd\nR&D\nbark2\n", many), "");
	assert_null(strstr(remarks(), "warning"));
	load_with("a.txt", format("%sbark2\ngray/grey\nhot*\n1.dot\n", many), "");
	assert_contains(remarks(), "lost 4 words, as in \"bark2\" on line 301");
	load_with("a.txt", format("%sbark2\ntoward(s)\n", many), "");
	assert_contains(remarks(), "lost 2 words, as in \"toward(s)\" on line 302");
	load_with("a.txt", format("%s%sqqq(s)\n", read_file(ENGLISH_PATH), many), "");
	assert_contains(remarks(),
	                format("\"qqq(s)\" on line %zu",
	                       text_count(text_of(read_file(ENGLISH_PATH)), '\n') + 301));
}

TEST(a_word_outside_its_column_is_counted_and_told)
{
	const struct list_sample samples[] = {
		{"a.csv", .contents = "1,hot\n2,dot\nlog\n4,cog\n"},
		{"a.csv", .contents = "1,hot\n2,dot\n3 log\n4,cog\n", .keys = "column: 2"},
		{"a.txt", .contents = "? ? hot\n? ? dot\n? log\n? ? cog\n",
	         .keys = "format: table"},
		{"a.md", .contents = "- log\n\n| word |\n|---|\n| hot |\n| dot |\n| cog |\n"},
	};
	for (size_t i = 0; i < COUNT_OF(samples); i++) {
		assert_string_equal(load_sample(&samples[i]), THREE);
		assert_contains(remarks(), "1 skipped");
		assert_contains(remarks(), "lost 1 word");
	}
}

TEST(a_large_plain_list_loses_its_names_unless_it_is_german)
{
	struct engine engine;
	const char *const cases[][3] = {
		{"cat " ENGLISH_PATH, "", "no"},
		{"gzip <" ENGLISH_PATH, "", "no"},
		{"cat " ENGLISH_PATH, ", capitalized: keep", "yes"},
		{"tail -n 9998 " ENGLISH_PATH "; echo Boston", "", "yes"},
		{"tail -n 9999 " ENGLISH_PATH "; echo Boston", "", "no"},
		{"tr a-z A-Z <" ENGLISH_PATH, "", "yes"},
		{"sed 's/$/,1/' " ENGLISH_PATH, "", "yes"},
		{"cat /usr/share/dict/ngerman", "", "yes"},
		{"LC_ALL=C grep -x '.\\{1,6\\}' /usr/share/dict/ngerman", "", "yes"},
	};
	for (size_t i = 0; i < COUNT_OF(cases); i++) {
		assert_result(shell("(%s) >%s", cases[i][0], scratch_path("list")), 0, "");
		engine_open(&engine, format("{words: list, longest: 6%s}", cases[i][1]));
		assert_contains(format("%zu %s", i, engine_ask(&engine, "NEIGHBOURS boston")),
		                format(" listed=%s", cases[i][2]));
		engine_close(&engine);
	}
}

TEST(true_and_false_from_a_spreadsheet_are_no_names)
{
	const char *const lists[][2] = {{"a.txt", "hot\nTRUE\nFALSE\nNATO\nTrue\n"},
	                                {"a.csv", "hot,3\nTRUE,2\nFALSE,2\nNATO,1\n"},
	                                {"a.json", "[\"hot\", \"TRUE\", \"FALSE\", \"NATO\"]"}};
	for (size_t i = 0; i < COUNT_OF(lists); i++)
		assert_string_equal(load(format("{words: %s, capitalized: skip}",
		                                scratch_file(lists[i][0], lists[i][1]))),
		                    "false hot true");
}

TEST(an_alphabet_of_digits_makes_numbers_words)
{
	assert_string_equal(load(format("{words: %s, alphabet: '0123456789'}",
	                                case_path("refused/no-words.txt"))),
	                    "12 34");
}

TEST(soft_hyphens_and_direction_marks_cost_a_request_no_word)
{
	struct engine engine;
	engine_open_words(&engine, EXAMPLE_WORDS);
	assert_string_equal(engine_ask(&engine, "LADDER h\u00adit \u200ecog\u200f"), HIT_COG);
	engine_close(&engine);
}

TEST(a_named_letter_loses_only_its_further_marks)
{
	/* Each has an alphabet, a list and its words. */
	const char *const cases[][3] = {
		{"іїжа", "ї\u0301жа\nі\u0301жа\n", "іжа їжа"},
		{"aâcmn", "cấm\ncận\ncán\n", "can câm cân"},
		{"uüǘl", "lǘ\u0323\nlǜ\nlù\n", "lu lü lǘ"},
	};
	for (size_t i = 0; i < COUNT_OF(cases); i++)
		assert_string_equal(load(format("{words: %s, accents: strip, alphabet: %s}",
		                                scratch_file("a.txt", cases[i][1]), cases[i][0])),
		                    cases[i][2]);
}

TEST(non_joiners_in_a_row_are_one)
{
	struct engine engine;
	engine_open_words(&engine, "a\u200cb a\u200c\u200cb a\u200c\u200c\u200cc");
	assert_string_equal(engine_words(&engine), "a\u200cb a\u200cc");
	assert_contains(engine_ask(&engine, "LADDER a\u200c\u00ad\u200cb a\u200c\u200cc"),
	                "a\u200cb a\u200cc");
	engine_close(&engine);
}

int main(void)
{
	const struct CMUnitTest tests[] = {
		CASE(a_load_gives_its_account),
		CASE(a_word_that_is_lost_is_told),
		CASE(a_word_outside_its_column_is_counted_and_told),
		CASE(a_large_plain_list_loses_its_names_unless_it_is_german),
		CASE(true_and_false_from_a_spreadsheet_are_no_names),
		CASE(an_alphabet_of_digits_makes_numbers_words),
		CASE(soft_hyphens_and_direction_marks_cost_a_request_no_word),
		CASE(a_named_letter_loses_only_its_further_marks),
		CASE(non_joiners_in_a_row_are_one),
	};
	return cmocka_run_group_tests(tests, NULL, NULL);
}
