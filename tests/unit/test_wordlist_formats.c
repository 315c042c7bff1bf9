/* Lists that could be read in more than one way. None may be misread in silence. */
#include "lists.h"

TEST(doubtful_lists_give_their_words_or_the_true_cause)
{
	/* A file, what is said of it, and keys that then give these words. */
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

TEST(their_kin_are_read_whole)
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

TEST(what_was_left_aside_is_reported)
{
	assert_string_equal(load_with("a.csv", "very warm,hot\nsmall spot,dot\n", ""), "dot hot");
	assert_contains(remarks(), "took column 2, and not the one before it");
	assert_string_equal(load_with("a.csv", "word,n\nhot,\ndot,2\ncog,1\n", "top: 2"),
	                    "cog dot");
	assert_contains(remarks(), "1 word has no count, and so came last for top");
	load(format("{words: {path: " ENGLISH_PATH ", top: 9}}"));
	assert_contains(remarks(), "no counts, so top goes by file order");
	assert_string_equal(
		load_with("a.json", "{\"words\": [\"hot\"], \"bad_words\": [\"dot\"]}", ""), "hot");
	assert_contains(remarks(), "other words under \"bad_words\"");
	assert_string_equal(load_with("a.json", "[\"hot\"]", "column: nope"), "hot");
	assert_contains(remarks(), "no column or key \"nope\"");
}

TEST(soft_hyphens_and_direction_marks_cost_a_request_no_word)
{
	struct engine engine;
	engine_open_words(&engine, EXAMPLE_WORDS);
	assert_string_equal(engine_ask(&engine, "LADDER h\u00adit \u200ecog\u200f"), HIT_COG);
	engine_close(&engine);
}

TEST(long_names_and_many_directives_cost_little)
{
	const char *script =
		scratch_file("a.js", format("const words = ['hot'];\nlet %s = 1;\n%s",
	                                    repeated("n", 20000), repeated("f([]);\n", 20000)));
	assert_result(shell("prlimit --data=40000000 build/ladderctl -f %s hot hot", script), 0,
	              "hot\n");
	struct buffer yaml = {0};
	for (size_t i = 0; i < 50000; i++)
		buffer_printf(&yaml, "%%TAG !t%zu! tag:a\n", i);
	assert_contains(load_with("a.yaml", format("%s---\n- hot\n", keep_string(&yaml)), ""),
	                ":1001: over 1000 %TAG directives");
}

TEST(a_list_in_code_that_is_cut_short_is_refused_by_its_line)
{
	assert_contains(load_with("a.js", "const words = ['hot'];\nconst valid = ['dot', 'co", ""),
	                "a.js:2: the JSON is cut short");
	assert_contains(load_with("a.py", "WORDS = [\n'hot',\n'dot',", ""),
	                "a.py:3: the JSON is cut short");
}

TEST(code_is_refused_where_most_of_its_strings_were_not_read)
{
	assert_contains(
		load_with("a.js",
	                  format("const modes = ['easy'];\n%s", repeated("add('hot');\n", 20)), ""),
		"this is source code");
	assert_string_equal(load(format("{words: %s, exclude: %s}", case_path("same/clean.txt"),
	                                scratch_file("a.js", "export default [];\n"))),
	                    SIX);
}

TEST(keys_are_not_the_words_where_their_values_hold_words)
{
	struct buffer by_ending = {0};
	struct buffer nested = {0};
	for (size_t i = 0; i < 40; i++) {
		const char *key = format("%c%c", (int)('a' + i / 8), (int)('a' + i % 8));
		buffer_printf(&by_ending, "%s: [h%s, d%s]\n", key, key, key);
		buffer_printf(&nested, "%s: {h%s: 2, d%s: 1}\n", key, key, key);
	}
	const char *const files[] = {keep_string(&by_ending), keep_string(&nested)};
	for (size_t i = 0; i < COUNT_OF(files); i++) {
		assert_contains(load_with("a.yaml", files[i], ""), "words are in each of");
		assert_starts(load_with("a.yaml", files[i], "column: 1"), "aa ab ac ");
		assert_starts(load_with("a.yaml", files[i], "column: 2"), "daa dab dac ");
		assert_string_equal(load_with("a.yaml", files[i], "column: eh"), "deh heh");
	}
	const char *const others[] = {
		"{\"h\": {\"o\": {\"t\": {\"end\": true}}}, \"d\": {\"o\": {\"t\": {\"end\": "
		"true}}}}",
		"{\"root\": {\"h\": {\"o\": {\"t\": {\"$\": 1}}}, \"d\": {\"o\": {\"t\": {\"$\": "
		"1}}}}}",
		"{\"tags\": [\"easy\"], \"words\": \"hot dot dog lot log cog\"}",
	};
	for (size_t i = 0; i < COUNT_OF(others); i++)
		assert_starts(load_with("a.json", others[i], ""), "error: ");
}

TEST(escapes_in_json_give_their_letters)
{
	assert_string_equal(load_with("a.json",
	                              "[\"t\\u00FCr\", \"\\ud840\\udc00\", \"b\\xe4r\", "
	                              "\"a\\ud800\", \"b\\nc\", \"\\u0000d\"]",
	                              ""),
	                    "bär tür 𠀀");
}

int main(void)
{
	const struct CMUnitTest tests[] = {
		CASE(doubtful_lists_give_their_words_or_the_true_cause),
		CASE(their_kin_are_read_whole),
		CASE(what_was_left_aside_is_reported),
		CASE(soft_hyphens_and_direction_marks_cost_a_request_no_word),
		CASE(long_names_and_many_directives_cost_little),
		CASE(a_list_in_code_that_is_cut_short_is_refused_by_its_line),
		CASE(code_is_refused_where_most_of_its_strings_were_not_read),
		CASE(keys_are_not_the_words_where_their_values_hold_words),
		CASE(escapes_in_json_give_their_letters),
	};
	return cmocka_run_group_tests(tests, NULL, NULL);
}
