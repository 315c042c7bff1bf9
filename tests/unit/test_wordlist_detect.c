/* A list's format, its title and the meaning of its blanks are found, or the list is refused. */
#include "lists.h"

static const char *const forms_of_hot_dot_cog[][2] = {
	{"a.txt", "hot # warm\ndot // spot\ncog\n"},
	{"a.txt", "\"hot\",\n\"dot\",\n'cog'\n"},
	{"a.txt", "hot\ndot\ta spot\ncog\n\x1a"},
	{"a.txt", "hot\n\ufeffdot\u00a0\n\u3000cog\n"},
	{"a.txt", "\u00a0hot\ndot\u00a0\ncog\u202f\n"},
	{"a.txt", "[nouns]\nhot\ndot\ncog\n"},
	{"a.txt", "My words\n========\nhot\ndot\ncog\n"},
	{"a.txt", "hot\nhog wash\ndot\nice cream\ncog\n"},
	{"a.txt", "```\nhot\ndot\ncog\n```\n"},
	{"a.md", "# Words\n\n- hot\n- dot\n- cog\n"},
	{"a.md", "* hot\n* dot\n* cog\n"},
	{"a.md", "| word | count |\n|------|-------|\n| hot | 3 |\n| dot | 2 |\n| cog | 1 |\n"},
	{"a.txt", "1. hot\n2. dot\n3. cog\n"},
	{"a.txt", "hot;dot;cog"},
	{"a.txt", "hot\u00a0dot\u00a0cog"},
	{"a.txt", "hot, hog wash, dot, cog\n"},
	{"a.txt", "Club Word List (2024)\n\nhot dot cog\n"},
	{"a.txt", "My words:\nhot dot\ncog hot\n"},
	{"a.txt", "hot 12\nhog wash 7\ndot 5\ncog 1\n"},
	{"a.txt", "12 hot\n7 hog wash\n5 dot\n1 cog\n"},
	{"a.txt", "word count\nhot 12\ndot 5\ncog 1\n"},
	{"a.txt", "hot 1,200\ndot 1,100\ncog 1,000\n"},
	{"a.txt", "hot of high temperature\ndot a small spot\ncog the tooth of a wheel\n"},
	{"a.txt", "hot - very warm\nhog wash - nonsense\ndot - small spot\ncog - tooth\n"},
	{"a.txt", "hot: very warm\ndot: spot\ncog: tooth\n"},
	{"a.txt",
         "Club Word List (2024), with definitions.\n\nHOT very warm\nDOT a spot\nCOG a tooth\n"},
	{"a.txt", "Club Word List\nHOT very warm\nICE CREAM a dessert\nDOT a spot\nCOG a "
                  "tooth\nCOG a ship\n"},
	{"a.txt",
         "Club Word List (2024), 3 words.\n\nHOT\t\"very\" warm\nDOT\ta spot\nCOG\ta \"tooth\n"},
	{"a.txt", "HOT\u00a0very\u00a0warm\nDOT a spot\nCOG a tooth\n"},
	{"a.csv",
         "Frequency "
         "list\nExported,2024-01-01\nRows,3\n\nWord,Count\nhot,3\ndot,2\ncog,1\nTotal,6\n"},
	{"a.csv", "sep=;\nword;n\nhot;3\ndot;2\ncog;1\n;\n"},
	{"a.csv", "word,count\nhot,2.3E+10\ndot,9.0E+03\ncog,8.0E+02\n"},
	{"a.csv", "word,count\nhot,n/a\ndot,2\ncog,1\n"},
	{"a.csv", "rank,word\n#N/A,hot\n2,dot\n3,cog\n"},
	{"a.csv", "#,word\n1,hot\n2,dot\n3,cog\n"},
	{"a.csv", "vocable,tally\nhot,3\ndot,2\ncog,1\n"},
	{"a.csv", "pos,word,lemma\nadj,hot,heat\nnoun,dot,spot\nverb,cog,gear\n"},
	{"a.csv", "word,definition\nhot,\"very\nwarm\"\ndot,spot\ncog,tooth\n"},
	{"a.csv", "definition,word\n\"warm, very\",hot\na spot,dot\na tooth,cog\n"},
	{"a.csv", "Vocable\nhot\ndot\ncog\n"},
	{"a.csv", "when,vocable\n2021-06-19,hot\n2021-06-20,dot\n2021-06-21,cog\n"},
	{"a.json", "{\"c\": {\"cog\": 1}, \"d\": {\"dot\": 2}, \"h\": {\"hot\": 3}}"},
	{"a.csv", "hot\ndot\ncog\n"},
	{"a.csv", "hot,dot,cog\n"},
	{"a.csv", ",hot,\n,dot,\n,cog,\n"},
	{"a.dic", "3\n\tA comment\nhot/SM po:adj\ndot po:noun\ncog\n"},
	{"a.json", "{\"version\": 2, \"name\": \"mine\", \"words\": [\"hot\", \"dot\", \"cog\"]}"},
	{"a.json", "{\"meta\": {\"name\": \"mine\"}, \"answers\": [\"hot\", \"dot\", \"cog\"]}"},
	{"a.json", "{\"words\": {\"hot\": 3, \"dot\": NaN, \"cog\": 1}}"},
	{"a.json", "{\"hot\": \"very warm\", \"dot\": \"spot\", \"cog\": \"tooth\"}"},
	{"a.json", "{\"hot\": [\"very warm\"], \"dot\": [\"a spot\"], \"cog\": [\"a tooth\"]}"},
	{"a.json", "{\"hot\": {\"pos\": \"adj\"}, \"dot\": {\"pos\": \"noun\"}, \"cog\": {}}"},
	{"a.json", "{\"c\": [\"cog\"], \"d\": [\"dot\"], \"h\": [\"hot\"]}"},
	{"a.json", "{\"3\": [\"hot\", \"dot\", \"cog\"], \"4\": []}"},
	{"a.json", "{\"0\": \"hot\", \"1\": \"dot\", \"2\": \"cog\"}"},
	{"a.json", "[[\"hot\", 3], [\"dot\", 2], [\"cog\", 1]]"},
	{"a.json", "[[\"hot\", \"dot\"], [\"cog\"]]"},
	{"a.json", "[{\"pos\": \"adj\", \"word\": \"hot\"}, {\"word\": \"dot\"}, {\"word\": "
                   "\"cog\", \"n\": 1}]"},
	{"a.json", "// mine\n[\"h\\u006ft\", true, null, 7, \"dot\", \"cog\",]"},
	{"a.jsonl", "{\"word\": \"hot\"}\n{\"word\": \"dot\"}\n{\"word\": \"cog\"}\n"},
	{"a.txt", "[\"hot\", \"dot\", \"cog\"]"},
	{"a.ts", "/* [words] */\nexport const WORDS: string[] = ['hot', `dot`, \"cog\", 'dog\\'s'] "
                 "as const;\n"},
	{"a.js", "'use strict';\nmodule.exports = {words: ['hot', 'dot', 'cog']};\n"},
	{"a.py", "# mine\nWORDS = [\n    'hot',\n    'dot',  # a spot\n    'cog',\n]\n"},
	{"a.yaml", "name: mine\nwords:\n  - hot\n  - \"dot\"\n  - cog\n"},
	{"a.yml", "- word: hot\n  count: 3\n- word: dot\n  count: 2\n- word: cog\n  count: 1\n"},
	{"a.yaml", "hot: 3\ndot: 2\ncog: 1\n"},
};

TEST(each_way_of_writing_a_list_gives_the_same_words)
{
	for (size_t i = 0; i < COUNT_OF(forms_of_hot_dot_cog); i++) {
		const char *contents = forms_of_hot_dot_cog[i][1];
		const char *path = scratch_file(forms_of_hot_dot_cog[i][0], contents);
		const char *expected = format("%s=> cog dot hot", contents);
		assert_string_equal(format("%s=> %s", contents, load(path)), expected);
		if (text_ends(text_of(contents), "\n")) {
			assert_result(
				shell("sed 's/$/\\r/' %s | iconv -f UTF-8 -t UTF-16 | gzip >%s.gz",
			              path, path),
				0, "");
			assert_string_equal(
				format("%s=> %s", contents, load(format("%s.gz", path))), expected);
		}
	}
}

TEST(lists_that_resemble_doubtful_ones_are_read_whole)
{
	const char *const cases[][2] = {
		{"a.csv", "hot,9\n\"a,8\ndot,7\ncog,6\n"},
		{"a.csv", "\",9\nhot,8\ndot,7\nb\",6\ncog,5\n"},
		{"a.csv", "word,note\nhot,5\" wide\ndot,\"a spot\nspeck\"\ncog,\"see also, "
	                  "wheel\nand so, gear\nend\"\n"},
		{"a.csv", "n,word\n1,hot\n2,\"a\n3,dot\n4,b\"\n5,cog\n"},
		{"a.csv",
	         "note,word\n\"warm,\nvery,much\nso,there\",hot\n\"a spot\",dot\nx y,cog\n"},
		{"a.tsv", "hot\t\"very warm\ndot\ta spot\ncog\ta tooth\"\n"},
		{"a.json", "{\"solutions\": [\"hot\"], \"allowed_guesses\": [\"dot\", \"cog\"]}"},
		{"a.json", "{\"words\": [\"hot\"], \"every\": [\"HOT\", \"dot\", \"cog\"], \"x\": "
	                   "[\"cog\"]}"},
		{"a.json", "{\"words\": {\"hot\": 3, \"dot\": 2}, \"valid\": [\"cog\"], "
	                   "\"answers\": [\"hot\"]}"},
		{"a.json", "{\"1\": {\"id\": 7, \"word\": \"hot\"}, \"2\": {\"word\": \"dot\"}, "
	                   "\"3\": {\"word\": \"cog\"}}"},
		{"a.ts",
	         "export const WORDS = ['hot'];\nexport const VALIDGUESSES = ['dot', 'cog'];\n"},
		{"a.js", "const q = /['\\/[{]/, h = n / 2, o = {r: /[\"}]/, words: ['hot', 'dot', "
	                 "'cog']}, k = n / 3;\n"},
		{"a.yaml",
	         "a: &a {hot: 1}\nb: &b {dot: 1, hot: 2}\nwords: {<<: [*a, *b], cog: 1}\n"},
		{"a.yaml", "<<: {hot: 1, <<: {dot: 2}}\ncog: 3\n"},
		{"a.csv", ",0\n0,hot\n1,dot\n2,cog\n"},
		{"a.tsv", "n.\thot\nv.\tdot\nn.\tcog\n"},
		{"a.txt", "ho\u00adt\n\u200fdot\u200e\n\u202bcog\u202c\n"},
		{"a.json", "[\"ho\\u00adt\", \"dot\", \"cog\"]"},
		{"a.json",
	         "{\"answers\": [\"hot\", \"dot\", \"cog\"], \"data\": {\"source\": \"school\"}}"},
		{"a.json", "{\"words\": [\"hot\"], \"words\": [\"dot\", \"cog\"]}"},
		{"a.js", "import {x} from 'y';\nconst a = [...x, 'hot', 'dot', "
	                 "`cog`];\nconst o = {a, b() { return [1]; }, c: a[0], d : [1].map(f), e: "
	                 "1 + 2};\ng([]);\n"},
		{"a.py", "import os\n\ndef f(x):\n    return x\n\nWORDS = ['hot', 'dot', "
	                 "'cog']\nprint({k: 1 for k in WORDS})\n"},
		{"a.kt", "val words = listOf(\"hot\", \"dot\", \"cog\")\n"},
		{"a.c", "#include <a.h>\nconst char *w[] = {\"hot\", \"dot\", \"cog\", NULL};\n"},
		{"a.txt", "words <- c(\"hot\", \"dot\", \"cog\")\n"},
		{"a.py", "WORDS = \"\"\"\nhot\ndot\ncog\n\"\"\".split()\n"},
		{"a.js", "export const w = [{word: 'hot', n: 1}, {word: 'dot'}, {word: 'cog'}];"},
		{"a.json", "[{\"hot\": 3}, {\"dot\": 2}, {\"cog\": 1}]"},
		{"a.json", "[{\"name\": \"warm\", \"words\": [\"hot\"]}, {\"name\": \"small\", "
	                   "\"words\": [\"dot\", \"cog\"]}]"},
		{"a.json", "[{\"word\": \"hot\", \"like\": [{\"word\": \"warm\"}]}, {\"word\": "
	                   "\"dot\"}, {\"word\": \"cog\"}]"},
		{"a.txt", "5\nHot\ndot\nkm/h\ncog\nhe/she\n"},
		{"a.csv", "Exported today\n\nword\nhot\ndot\ncog\n"},
		{"a.csv", "\"x\",\"\"\n\"hot\",\"1\"\n\"dot\",\"2\"\n\"cog\",\"3\"\n"},
		{"a.java",
	         "package a;\nclass A {\n  static String[] W = {\"hot\", \"dot\", \"cog\"};\n}\n"},
		{"a.txt",
	         "Cog A tooth on a wheel.\nDot A very small spot.\nHot Of a high temperature.\n"},
	};
	for (size_t i = 0; i < COUNT_OF(cases); i++)
		assert_string_equal(
			format("%s=> %s", cases[i][1], load_with(cases[i][0], cases[i][1], "")),
			format("%s=> cog dot hot", cases[i][1]));
	assert_string_equal(load_with("a.csv", "hot,3\ndot,2\nword,count\ncog,1\n", ""),
	                    "cog dot hot word");
	assert_contains(
		load_with("a.txt",
	                  "#separator:tab\n#html:true\n<b>hot</b>\theiß\n<b>dog</b>\tHund\n", ""),
		"marks or notes on its words");
}

TEST(doubtful_lists_give_their_words_or_the_true_cause)
{
	/* Each has a file, what is said of it, and keys that then give these words. */
	const char *const cases[][4] = {
		{"bold-bullets.md", "like \"**hot**\"; save the words as a plain list"},
		{"bold-table.md", "marks or notes on its words, like \"**hot**\""},
		{"folded-text.yaml", ":2: the words of \"list\" are one string"},
		{"groups-by-language.json", "words are in each of 1 (\"be\"), 2", "column: 2", SIX},
		{"some-meanings-in-lists.json", "words are in each of", "column: 1", SIX},
		{"labelled-rows.txt", "save the words as a plain list"},
		{"trie.js", "no list or column of words"},
		{"template-string.js", "6 kept", "", SIX},
		{"pos-after-word-noheader.tsv",
	         "column 1 has marks or notes on its words, like \"hot (n.)\""},
		{"prose.txt", "reads as prose", "format: table", "far it nobody one the then"},
		{"split-string.js", "source code, and its words are not in a list"},
		{"spread.ts", "each of \"first\", \"rest\"; set column", "column: [first, rest]",
	         SIX},
		{"synonyms.csv", "; set column", "column: 1", SIX},
		{"android.combined", "column 1 repeats its words"},
		{"block-of-text.yaml", ":1: the words of \"words\" are one string"},
		{"words-in-a-string.json", "are one string and not a list"},
		{"quizlet-oneline.txt", "rows between semicolons, like \"hot,very warm\""},
		{"slice.go", "6 kept", "", SIX},
		{"title-then-count.txt", "2 title lines: 6 kept", "", SIX},
		{"lemma-counts.txt", "6 kept", "", SIX},
		{"plus-equals.py", "6 kept", "", SIX},
		{"set.py", "6 kept", "", SIX},
		{"title-and-letter-headings.txt", "6 title lines: 6 kept", "", SIX},
		{"../header-like-row.csv", ":1: words are in each of 1 (\"hot\"), 2", "column: 1",
	         SIX " name"},
	};
	for (size_t i = 0; i < COUNT_OF(cases); i++) {
		const char *path = case_path(format("doubtful/%s", cases[i][0]));
		const char *result = load(path);
		assert_contains(format("%s\n%s", result, remarks()), cases[i][1]);
		if (!cases[i][2])
			continue;
		assert_string_equal(load(format("{words: {path: %s, %s}}", path, cases[i][2])),
		                    cases[i][3]);
		assert_null(strstr(remarks(), "set column"));
	}
	assert_contains(load(format("{words: %s, hidden: %s}", case_path("same/clean.txt"),
	                            case_path("doubtful/synonyms.csv"))),
	                "words are in each of");
}

TEST(a_real_list_gives_the_same_words_however_it_is_laid_out)
{
	const char *const layouts[] = {"paste -s -d ' '",
	                               "paste -s -d ,",
	                               "fmt -72",
	                               "fmt -2000",
	                               "paste - - - - - - - -",
	                               "cat -n",
	                               "sed 's/$/ 12/'",
	                               "sed 's/$/ - the meaning/'"};
	const char *plain = scratch_path("plain");
	assert_result(shell("awk 'NR < 50 || NR %% 20 == 0' " ENGLISH_PATH " >%s", plain), 0, "");
	const char *expected = load(plain);
	for (size_t i = 0; i < COUNT_OF(layouts); i++) {
		assert_result(shell("%s <%s >%s.txt", layouts[i], plain, plain), 0, "");
		if (strcmp(load(format("%s.txt", plain)), expected) != 0)
			fail_msg("%s gives %.200s", layouts[i], load(format("%s.txt", plain)));
	}
	assert_string_equal(load_with("a.txt", "NATO hot dot\n", ""), "dot hot nato");
}

TEST(a_wrapped_list_with_commas_is_not_a_table)
{
	assert_string_equal(load_with("a.txt", "pear, fig, apple,\nplum, ice cream\n", ""),
	                    "apple fig pear plum");
}

/* Writes SCOWL's sorted words through an awk program, and returns the file's path. */
static const char *made_from(const char *name, const char *program)
{
	const char *path = scratch_path(name);
	assert_result(shell("LC_ALL=C grep -x '[a-z]*' /usr/share/dict/scowl/english-words.20 | "
	                    "awk '%s' >%s",
	                    program, path),
	              0, "");
	return path;
}

TEST(rows_with_and_without_definitions_mix_and_phrases_stay_whole)
{
	const char *const programs[] = {
		"{ print toupper($0) (NR % 5 ? \"\" : \" a thing, or so [n -S]\") }",
		"{ print $0 (NR % 3 ? \"\" : \"\\tone thing\") }",
		"{ print $0 (NR % 2 ? \"\" : \" (n.) a thing\") }",
		"{ print $0 (NR % 2 ? \"\" : \"|a thing\") }",
		"{ print $0 \": a thing\\nzany \" $0 \": another\\nzesty old \" $0 \": more\" }",
		"{ print $0 \" — a thing\"; print \"zany \" $0 \" — another\" }",
		"{ print 9000 - NR, $0; print 9000 - NR, \"zany\", $0 }",
		"{ print $0, NR; print \"zany\", $0, NR; print \"zesty old\", $0, NR }",
		"{ print $0, \"noun\", 9000 - NR }",
	};
	const char *expected = load(made_from("plain", "1"));
	for (size_t i = 0; i < COUNT_OF(programs); i++)
		if (strcmp(load(made_from("a.txt", programs[i])), expected) != 0)
			fail_msg("%s gives %.200s", programs[i], load(scratch_path("a.txt")));
}

TEST(each_rule_of_detection_has_a_list_that_needs_it)
{
	static list_case lists[] = {
		{"a.txt",
	         "hot of high temperature, really.\ndot a small round spot.\ncog a tooth of a "
	         "wheel.\n",
	         THREE, "gave the first word"},
		{"a.txt", "nouns:\nhot - very warm\ndot - a spot\ncog - a tooth\n", THREE},
		{"a.txt", "kick the bucket\npear fig kiwi lime\nplum nut\ndate yam\nleek kale\n",
	         "lines hold several words"},
		{"a.txt",
	         "Some fruit: pear fig kiwi lime plum nut date yam leek kale\nWild animals: ant "
	         "bee cat elk fox gnu hen owl pig rat\n",
	         "lines hold several words"},
		{"a.txt", "---\nwords:\n  - hot\n  - dot\n  - cog\nsize: 3\n", THREE},
		{"a.txt", "4\nhot/SM\ndot\ncog\n", THREE, "stems only"},
		{"a.txt", "to learn:\nhot\ndot\ncog\n", THREE},
		{"a.txt", "HOT big red sun ray\nDOT wee ink pen tip\nCOG old tin car bit\n", THREE},
		{"a.txt", "ant bear\ncat dingo\nelk ferret\n", "ant bear cat dingo elk ferret"},
		{"a.txt", "pear fig apple plum kiwi\nlime nut date yam leek\n",
	         "apple date fig kiwi leek lime nut pear plum yam"},
		{"a.md", "| vocable | tally |\n| hot | 3 |\n| dot | 2 |\n| cog | 1 |\n", THREE,
	         "took \"vocable\" on line 1 for a header"},
		{"a.csv", "hot,n/a\ndot,3\ncog,2\n", THREE},
		{"a.csv", "hot\ndot\nice cream\nhog wash\nfree lunch\ncog,a tooth\n", THREE,
	         "entries as not words"},
		{"a.csv", "good day,guten Tag\nsee you,bis bald\n",
	         "column 1 holds phrases, like \"good day\""},
	};
	expect_lists(lists, COUNT_OF(lists));
	load_with("a.md", "| word | n |\n|---|--:|\n| hot | 3 |\n", "");
	assert_contains(remarks(), " 0 skipped");
	struct buffer rows = {0};
	for (size_t i = 0; i < 26; i++)
		buffer_printf(&rows, "food,%cot\n", 'a' + (int)i);
	assert_starts(load_with("a.csv", keep_string(&rows), ""), "aot bot cot ");
	assert_contains(remarks(), "took column 2, and not the one before it with \"food\"");
}

TEST(a_title_takes_no_entry_with_it)
{
	static list_case lists[] = {
		{"a.txt", "Hot - very warm\ndot - a spot\n\ncog - a tooth\n", THREE},
		{"a.txt", "My words:\nhot (adj.) warm\ndot (n.) spot\n\ncog (n.) tooth\n", THREE},
		{"a.txt", "1) list (n.) a series\n2) dot (n.) spot\n\n3) cog (n.) tooth\n",
	         "cog dot list"},
		{"a.txt", "Week 3 words\n\nHot - very warm\n\nDot - a spot\nCog - a tooth\n",
	         THREE},
		{"a.txt", "Spelling test\n\nhot\ndot\n\ncog\n", THREE},
		{"a.txt", "Week 3\n\nhot 9\ndot 8\ncog 7\n", THREE,
	         "took \"Week 3\" on line 1 for a title"},
		{"a.txt", "Berlin\nhot 9\ndot 8\ncog 7\n", THREE,
	         "took \"Berlin\" on line 1 for a title"},
	};
	expect_lists(lists, COUNT_OF(lists));
	assert_string_equal(load_with("a.txt", "Berlin\nhot 9\ndot 8\n", "header: false"),
	                    "berlin dot hot");
}

TEST(entries_between_a_title_and_a_blank_line_are_kept)
{
	static list_case lists[] = {
		{"a.txt", "My words:\nhot 9\ndot 8\n\ncog 7\nlog 6\n", "cog dot hot log"},
	};
	expect_lists(lists, COUNT_OF(lists));
}

TEST(numbered_headings_give_no_word)
{
	static list_case lists[] = {
		{"a.txt", "Week 1\nhot\ndot\n\nWeek 2\ncog\n", THREE, "\"Week 1\""},
		{"a.txt", "hot - very warm\nUNIT 1:\ndot - a spot\nUNIT 2:\ncog - a tooth\n", THREE,
	         "\"UNIT 1:\""},
		{"a.txt", "hot\nPage 1 of 2\ndot\ncog\nlog\nPage 2 of 2\n", "cog dot hot log",
	         "\"Page 1 of 2\""},
		{"a.txt", "Week 1\nhot, dot\nWeek 2\ncog, week\n", "lines hold several words"},
		{"a.txt", "cog\nHot 9\nlog\nDot 7\n", "cog dot hot log"},
		{"a.txt", "dot - a spot\nHot 2\ncog - a tooth\n", THREE},
		{"a.txt", "hot 1\ndot\nhot 2\ncog\n", THREE},
		{"a.txt", "Cog - a tooth\nHot 1 - warm\nHot 2 - spicy\nDot - a spot\n", THREE},
	};
	expect_lists(lists, COUNT_OF(lists));
}

int main(void)
{
	const struct CMUnitTest tests[] = {
		CASE(each_way_of_writing_a_list_gives_the_same_words),
		CASE(lists_that_resemble_doubtful_ones_are_read_whole),
		CASE(doubtful_lists_give_their_words_or_the_true_cause),
		CASE(a_real_list_gives_the_same_words_however_it_is_laid_out),
		CASE(a_wrapped_list_with_commas_is_not_a_table),
		CASE(rows_with_and_without_definitions_mix_and_phrases_stay_whole),
		CASE(each_rule_of_detection_has_a_list_that_needs_it),
		CASE(a_title_takes_no_entry_with_it),
		CASE(entries_between_a_title_and_a_blank_line_are_kept),
		CASE(numbered_headings_give_no_word),
	};
	return cmocka_run_group_tests(tests, NULL, NULL);
}
