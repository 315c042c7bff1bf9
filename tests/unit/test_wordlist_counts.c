/* The numbers that say how often a word is used are found, and give it its rarity. */
#include "lists.h"

/* Returns the rarities of hot, dot, dog, lot, log and cog, or the error. */
static const char *rarities(const char *dictionary)
{
	struct engine engine;
	engine_try(&engine, dictionary);
	const char *result = engine.catalog ? "" : format("error: %s", engine.error.text);
	for (struct text rest = text_of("hot dot dog lot log cog"), word;
	     engine.catalog && text_cut(&rest, ' ', &word);) {
		const struct lexicon *lexicon = &engine.catalog->dictionaries[0]->graph->lexicon;
		result = format("%s%s%u", result, *result ? " " : "",
		                lexicon_rarity(lexicon, word_table_find(&lexicon->words, word)));
	}
	engine_close(&engine);
	return result;
}

static const char *as_frequency(const char *path, const char *keys)
{
	return rarities(format("{words: %s, frequency: {path: %s, %s}}",
	                       case_path("same/clean.txt"), path, keys));
}

#define BY_COUNT "0 2 3 6 10 15"
#define BY_PLACE "0 1 1 2 2 2"
#define UNKNOWN "0 0 0 0 0 0"

TEST(counts_ranks_and_zipf_values_are_told_apart)
{
	const char *const cases[][3] = {
		{"id-beside-counts.tsv", "", BY_COUNT},
		{"ranks-bare.csv", "", BY_PLACE},
		{"ranks-named.csv", "", BY_PLACE},
		{"zipf-named.csv", "", BY_PLACE},
		{"zipf-twice.csv", "", BY_PLACE},
		{"doubtful-total.tsv", "counts: corpus", BY_COUNT},
		{"doubtful-total.tsv", "counts: 4, scale: zipf", BY_PLACE},
		{"doubtful-lemma.tsv", "counts: freqform", "0 2 2 6 10 15"},
	};
	for (size_t i = 0; i < COUNT_OF(cases); i++) {
		const char *path = case_path(format("counts/%s", cases[i][0]));
		assert_string_equal(format("%s %s", path, as_frequency(path, cases[i][1])),
		                    format("%s %s", path, cases[i][2]));
		assert_string_equal(
			load(format("{words: {path: %s, top: 1, %s}}", path, cases[i][1])), "hot");
	}
	assert_string_equal(as_frequency(case_path("counts/ranks-bare.csv"), "scale: counts"),
	                    "2 1 1 0 0 0");
}

TEST(doubt_refuses_a_list_only_where_its_numbers_are_needed)
{
	const char *path = case_path("counts/doubtful-lemma.tsv");
	assert_contains(as_frequency(path, ""),
	                ":1: set counts to the column that says how often a word is used: 2 "
	                "(\"freqlemma\"), 3 (\"freqform\")");
	assert_contains(
		load(format("{words: {path: %s, top: 1}}", case_path("counts/doubtful-total.tsv"))),
		"set counts");
	assert_string_equal(rarities(path), UNKNOWN);
	assert_string_equal(as_frequency(path, "rarity: 3"), "3 3 3 3 3 3");
}

TEST(keys_that_name_no_numbers_are_refused)
{
	const char *table = "word,note\nhot,warm\n";
	assert_contains(load_with("a.csv", table, "counts: n"), "no column \"n\"; set counts");
	assert_contains(load_with("a.csv", table, "counts: note"),
	                "column 2, which has no numbers");
	assert_contains(load_with("a.txt", "hot\ndot\n", "scale: ranks"), "scale is set, but");
	assert_contains(load_with("a.json", "[\"hot\"]", "counts: n"), "counts is set, but");
}

/* Fills in a line for each of the six: $1 is its word, $2 its place and $3 its count. */
static const char *write_table(const char *name, const char *head, const char *line,
                               const char *order)
{
	const char *path = scratch_file(name, head);
	assert_result(shell("printf 'hot 1 64000\\ndot 2 9000\\ndog 3 8000\\nlot 4 900\\nlog 5 "
	                    "60\\ncog 6 1\\n' | %s | awk '{ print %s }' >>%s",
	                    order, line, path),
	              0, "");
	return path;
}

TEST(only_sure_counts_in_the_words_serve_as_their_frequency)
{
	/* Each has write_table's arguments, and the rarities when the file is the frequency list
	 * and when it is the word list. */
	const char *const cases[][6] = {
		{"a.txt", "", "$1, $3", "cat", BY_COUNT, BY_COUNT},
		{"a.txt", "", "$1, $3", "sort", BY_COUNT, UNKNOWN},
		{"a.txt", "", "$3, $1", "tac", BY_COUNT, UNKNOWN},
		{"a.txt", "", "$1, $2", "sort", BY_PLACE, UNKNOWN},
		{"a.txt", "the\n", "$1, $2 + 1 \".0\"", "sort", BY_PLACE, UNKNOWN},
		{"a.txt", "", "$1, 7 - $2", "cat", "0 0 0 1 1 2", "0 0 0 1 1 2"},
		{"a.txt", "", "$2, $1", "cat", BY_PLACE, UNKNOWN},
		{"a.txt", "", "11110 + $2, $1", "cat", BY_PLACE, UNKNOWN},
		{"a.txt", "", "100 + 2 * $2, $1, $3", "cat", BY_COUNT, BY_COUNT},
		{"a.txt", "", "$1, 1", "cat", UNKNOWN, UNKNOWN},
		{"a.txt", "", "$1, 0 - $2", "cat", BY_PLACE, BY_PLACE},
		{"a.txt", "word Raw_Freq\n", "$1, $3", "sort", BY_COUNT, BY_COUNT},
		{"a.txt", "word LogFreq\n", "$1, 9 - $2", "sort", BY_PLACE, UNKNOWN},
		{"a.txt", "word FREQcount\n", "$1, $3", "sort", BY_COUNT, BY_COUNT},
		{"a.txt", "word wordCount\n", "$1, $3", "sort", BY_COUNT, BY_COUNT},
		{"a.txt", "word discount\n", "$1, $3", "sort", BY_COUNT, UNKNOWN},
		{"a.txt", "word account_no\n", "$1, 2 ^ $2", "cat", "error", UNKNOWN},
		{"a.txt", "word rank\n", "$1, $2", "cat", BY_PLACE, UNKNOWN},
		{"a.txt", "word letter_count n\n", "$1, $2, $3", "sort", BY_COUNT, UNKNOWN},
		{"a.txt", "freq_rank word wordFreq\n", "$2, $1, $3", "sort", BY_COUNT, BY_COUNT},
		{"a.txt", "word freq zipf lemma_freq\n", "$1, $3, 9 - $2, $2", "sort", BY_COUNT,
	         BY_COUNT},
		{"a.txt", "word count subtl_freq\n", "$1, $2, $3", "sort", "error", UNKNOWN},
		{"a.yaml", "", "$1 \": {length: 3, uses: \" $3 \"}\"", "cat", BY_COUNT, BY_COUNT},
	};
	for (size_t i = 0; i < COUNT_OF(cases); i++) {
		const char *const *row = cases[i];
		const char *path = write_table(row[0], row[1], row[2], row[3]);
		assert_starts(format("%zu: %s", i, as_frequency(path, "")),
		              format("%zu: %s", i, row[4]));
		assert_string_equal(format("%zu: %s", i, rarities(path)),
		                    format("%zu: %s", i, row[5]));
	}
}

TEST(what_is_left_out_of_the_words_does_not_change_their_rarities)
{
	const char *path = write_table("a.txt", "because 256000\nBob 128000\n", "$1, $3", "cat");
	scratch_file("out", "bob\n");
	assert_string_equal(
		rarities(format("{words: {path: %s, top: 6}, longest: 3, exclude: out}", path)),
		"2 4 5 8 12 17");
	assert_string_equal(rarities(format("{words: %s, frequency: %s}", path,
	                                    case_path("counts/ranks-bare.csv"))),
	                    BY_PLACE);
}

TEST(numbers_that_are_no_counts_rank_no_words)
{
	/* Each has a file, and its rarities as the word list and as the frequency list. */
	const char *const cases[][3] = {
		{"country-code.csv", UNKNOWN, BY_PLACE},
		{"few-rows-counted.tsv", UNKNOWN, "0 2 4 6 8 10"},
		{"frq-is-a-rank.csv", UNKNOWN, "may be counts or ranks; set scale"},
		{"row-numbers.jsonl", UNKNOWN, "2 2 2 1 1 0"},
	};
	for (size_t i = 0; i < COUNT_OF(cases); i++) {
		const char *path = case_path(format("not-counts/%s", cases[i][0]));
		assert_string_equal(rarities(path), cases[i][1]);
		assert_contains(as_frequency(path, ""), cases[i][2]);
	}
	const char *rare = scratch_file("a.txt", format("%scog\t1\nhot\t8\n", chinese_words(9000)));
	assert_string_equal(as_frequency(rare, ""), "0 4 4 4 4 3");
}

TEST(counts_may_name_an_empty_column)
{
	const char *const lists[][2] = {{"a.csv", "hot,,3\ndot,,2\n"},
	                                {"a.tsv", "word\t\tn\nhot\t\t3\ndot\t\t2\n"},
	                                {"a.json", "[[\"hot\", null, 3], [\"dot\", null, 2]]"}};
	for (size_t i = 0; i < COUNT_OF(lists); i++) {
		assert_contains(load_with(lists[i][0], lists[i][1], "counts: '2,3'"),
		                "set counts to the column");
		assert_contains(load_with(lists[i][0], lists[i][1], "counts: 2"), "has no numbers");
	}
}

TEST(few_numbers_are_no_rival_and_many_ties_no_ranks)
{
	const char *const sparse[][3] = {
		{"a.tsv", "", "$1 \"\\t\" $3 (NR == 2 ? \"\\t1\" : \"\")"},
		{"a.csv", "word,sense,n\n", "$1 \",\" (NR < 3 ? NR : \"\") \",\" $3"},
	};
	for (size_t i = 0; i < COUNT_OF(sparse); i++)
		assert_string_equal(
			as_frequency(write_table(sparse[i][0], sparse[i][1], sparse[i][2], "cat"),
		                     ""),
			BY_COUNT);
	assert_string_equal(as_frequency(write_table("a.csv", "word,sense\n",
	                                             "$1 \",\" (NR < 3 ? NR : \"\")", "cat"),
	                                 ""),
	                    BY_PLACE);

	const char *table =
		"(echo word,%s; echo hot,%d; echo dot,%d; grep -x '[a-z]\\{5\\}' " ENGLISH_PATH
		" | awk '{ print $0 \",\" 1 + NR * 7 %% %d }') >%s";
	const char *path = scratch_path("ties.csv");
	assert_result(shell(table, "frequency", 100, 25, 100, path), 0, "");
	assert_starts(as_frequency(path, ""), "0 2 ");
	assert_result(shell(table, "frequency", 5, 1, 5, path), 0, "");
	assert_contains(as_frequency(path, ""), "may be counts or ranks");
	assert_result(shell(table, "grade", 100, 25, 100, path), 0, "");
	assert_contains(as_frequency(path, ""), "may be counts or ranks");
}

TEST(top_keeps_the_most_frequent_distinct_words)
{
	const char *const cases[][2] = {
		{"a.txt", "hot\nHot\ndog's\ndot\ncog\n"},
		{"a.csv", "rank,word,count\n3,cog,5\n2,hot,900\n1,dot,5000\n"},
		{"a.csv", "word,count\nhot,9\ndot,5\ncog,5\n"},
		{"a.csv", "word,count\ncog,6\nhot,4\nHot,4\ndot,7\n"},
		{"a.csv", "word,count\ncog,999\nhot,\"1,200\"\ndot,\"1,000,000\"\n"},
		{"a.csv", "word;per million\ncog;9,5\nhot;1.200,5\ndot;10,25\n"},
		{"a.csv", "word;count\ncog;999\nhot;1.200\ndot;1\u00a0000\n"},
		{"a.csv", "word,share\ncog,0.002\nhot,1.5e-1\ndot,0.01\nlog,n/a\n"},
		{"a.csv", "word,rank\ncog,30\nhot,1\ndot,2\n"},
		{"a.csv", "word,length,freq\ncog,9,1\nhot,3,7\ndot,3,8\n"},
		{"a.txt", "cog 1\nhot 20\ndot 30\n"},
		{"a.txt", "1 cog\n2 hot\n3 dot\n90 hot\n"},
		{"a.json", "{\"cog\": 1, \"hot\": 30, \"dot\": 4}"},
		{"a.json", "[{\"word\": \"cog\", \"count\": 1}, {\"word\": \"hot\", \"count\": "
	                   "30}, {\"word\": \"dot\", \"count\": 4}]"},
	};
	for (size_t i = 0; i < COUNT_OF(cases); i++)
		assert_string_equal(
			format("%s%s", cases[i][1], load_with(cases[i][0], cases[i][1], "top: 2")),
			format("%sdot hot", cases[i][1]));
}

TEST(a_total_changes_no_rarity)
{
	struct engine engine;
	engine_open(
		&engine,
		scratch_file(
			"a.csv",
			"word,count\nhot,900\ndot,450\ncog,300\nlog,200\nlot,100\nTotal,1950\n"));
	assert_contains(engine_ask(&engine, "WORDS"), "\nlot 3 0 yes 3");
	engine_close(&engine);
	assert_string_equal(load_with("a.csv", "easy,hard,n\nhot,dot,9\nlog,lot,8\ncog,Total,17\n",
	                              "column: [easy, hard]"),
	                    "cog dot hot log lot");
}

int main(void)
{
	const struct CMUnitTest tests[] = {
		CASE(counts_ranks_and_zipf_values_are_told_apart),
		CASE(doubt_refuses_a_list_only_where_its_numbers_are_needed),
		CASE(keys_that_name_no_numbers_are_refused),
		CASE(only_sure_counts_in_the_words_serve_as_their_frequency),
		CASE(what_is_left_out_of_the_words_does_not_change_their_rarities),
		CASE(numbers_that_are_no_counts_rank_no_words),
		CASE(counts_may_name_an_empty_column),
		CASE(few_numbers_are_no_rival_and_many_ties_no_ranks),
		CASE(top_keeps_the_most_frequent_distinct_words),
		CASE(a_total_changes_no_rarity),
	};
	return cmocka_run_group_tests(tests, NULL, NULL);
}
