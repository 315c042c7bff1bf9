/* Word lists as people have them. */
#include "lists.h"

#include <glob.h>

static struct engine engine;

static void expect_folder(const char *pattern, size_t count, const char *words)
{
	glob_t files;
	assert_int_equal(glob(case_path(pattern), 0, NULL, &files), 0);
	assert_int_equal(files.gl_pathc, count);
	for (size_t i = 0; i < files.gl_pathc; i++) {
		const char *path = files.gl_pathv[i];
		assert_string_equal(format("%s: %s", path, load(path)),
		                    format("%s: %s", path, words));
		if (!text_ends(text_of(path), ".dic") && strstr(remarks(), "warning") &&
		    !strstr(remarks(), "entries as not words") &&
		    !strstr(remarks(), "as in \"and/or\""))
			fail_msg("%s", remarks());
	}
	globfree(&files);
}

TEST(one_list_saved_in_many_ways_gives_the_same_words)
{
	expect_folder("same/*", 27, SIX);
	expect_folder("misread/*[!f]", 23, SIX);
	expect_folder("accents/*", 3, "bar bär tar tor tür");
	assert_string_equal(load(format("{words: {path: %s, encoding: latin1}}",
	                                case_path("refused/latin1.txt"))),
	                    "bar bär tar tor tür");
}

TEST(refusals_name_the_file_the_line_and_the_remedy)
{
	const char *const cases[][3] = {
		{"cut-short.json", ":1: ", "cut short"},
		{"cut-short.txt.gz", ": ", "cut short"},
		{"deep-aliases.yaml", ":4: ", "more than 16 levels"},
		{"empty.txt", ": ", "empty"},
		{"latin1.txt", ":1: ", "set encoding"},
		{"list.txt.xz", ": ", "packed with xz"},
		{"no-words.txt", ":1: ", "no words"},
		{"two-word-columns.csv", ":1: ", "set column"},
	};
	for (size_t i = 0; i < COUNT_OF(cases); i++) {
		const char *path = case_path(format("refused/%s", cases[i][0]));
		assert_starts(load(path), format("error: %s%s", path, cases[i][1]));
		assert_contains(load(path), cases[i][2]);
	}
}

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

TEST(neighbouring_forms_give_the_same_words)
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

TEST(words_that_look_like_headers_stay_words)
{
	assert_string_equal(load_with("a.txt", "word\ncount\nhot\n", ""), "count hot word");
	assert_string_equal(load_with("a.csv", "word,90\ncount,50\ntotal,7\n", ""),
	                    "count total word");
	assert_string_equal(load_with("a.txt", "WORD a unit of speech\nHOT very warm\n", ""),
	                    "hot word");
	assert_string_equal(load_with("a.txt", "hot\ta heat\nword\ta unit\nterm\ta word\n", ""),
	                    "hot term word");
	assert_string_equal(load_with("a.txt", "export\nconst\nlet\n", ""), "const export let");
	assert_string_equal(load_with("a.yaml", "- no\n- null\n- true\n", ""), "no null true");
	assert_string_equal(load_with("a.json", "{\"words\": 1, \"data\": 1}", ""), "data words");
	assert_string_equal(load_with("a.csv", "word\nhot\n", "header: false"), "hot word");
}

TEST(ambiguous_lists_are_refused_until_a_key_settles_them)
{
	const char *const cases[][5] = {
		{"a.csv", "english,german\nhot,heiß\ndog,hund\n", "column: German", "heiß hund",
	         "each of 1 (\"english\"), 2 (\"german\"); set column"},
		{"a.csv", "english,german\nhot,heiß\ndog,hund\n", "column: 1", "dog hot",
	         "set column to those that you want"},
		{"a.csv", "here,there\nhot,heiß\ndog,hund\n", "column: 2, header: true",
	         "heiß hund", "each of 1 (\"here\"), 2 (\"there\")"},
		{"a.csv", "vocable,sense\nhot,very warm\ndot,a spot\n", "header: true", "dot hot",
	         "may be a header or words; set header to true"},
		{"a.json", "{\"en\": {\"hot\": 9}, \"de\": {\"heiß\": 4}}", "column: de", "heiß",
	         "each of \"en\", \"de\"; set column"},
		{"a.csv", "cold,warm\nhead,tail\n", "format: tokens", "cold head tail warm",
	         "each of 1 (\"cold\"), 2 (\"warm\")"},
		{"a.txt", "hot\nhog wash\nice cream\nfree lunch\n", "format: lines", "hot",
	         "like \"hog wash\"; set format to lines"},
		{"a.txt", "pear fig apple\nplum kiwi lime\n", "format: tokens",
	         "apple fig kiwi lime pear plum", "tokens (take every word)"},
		{"a.txt", "hot heiß\ndog hund\n", "format: table", "dog hot",
	         "table (take the first"},
		{"a.json", "{\"easy\": [\"hot\"], \"hard\": [\"dot\", \"cog\"], \"x\": [\"log\"]}",
	         "column: [easy, hard]", "cog dot hot", "each of \"easy\", \"hard\""},
		{"a.json",
	         "[{\"a\":\"hot\",\"z\":\"dot\"},{\"a\":\"cog\"},{\"a\":\"dot\",\"z\":\"cog\"}]",
	         "column: [z, a]", "cog dot hot", "words are in each of"},
		{"a.json", "{\"hot\": \"warm\", \"words\": \"hot dot cog\"}", "column: 1",
	         "hot words", "set column to 1"},
		{"a.txt", "hot,dot;dog,lot;log,cog", "format: tokens", SIX, "set format to tokens"},
		{"a.txt", "a1\nb2\nc3\nd4\ne5\nf6\ng7\nh8\ni9\nhot\n", "format: lines", "hot",
	         "9 of 10 entries are no words"},
		{"a.json", "{\"hot\": [\"warm\"], \"dot\": [\"spot\"]}", "column: 1", "dot hot",
	         "1 for the keys"},
		{"a.js", "const ANSWERS = ['hot'];\nconst INVALID = ['dot'];\n", "column: ANSWERS",
	         "hot", "each of \"ANSWERS\", \"INVALID\""},
		{"a.json", "[{\"en\": \"hot\", \"de\": \"heiß\"}]", "column: de", "heiß",
	         "each of \"en\", \"de\""},
	};
	for (size_t i = 0; i < COUNT_OF(cases); i++) {
		const char *refusal = load_with(cases[i][0], cases[i][1], "");
		assert_starts(refusal, format("error: %s:", scratch_path(cases[i][0])));
		assert_contains(refusal, cases[i][4]);
		assert_string_equal(load_with(cases[i][0], cases[i][1], cases[i][2]), cases[i][3]);
	}
	assert_contains(load_with("a.csv", "word,n\nhot,1\n", "column: 3"),
	                "no column \"3\"; set column");
	assert_contains(
		load_with("a.json", "{\"a\": [\"hot\"], \"b\": [\"dot\"]}", "column: [a, c]"),
		"not every key of \"a,c\"");
	assert_string_equal(load_with("a.csv", "\"x, y\",z\nhot,dot\n", "column: 'x, y'"), "hot");
	assert_contains(load_with("a.csv", "word,n\nhot,1\n", "column: term"),
	                "no column \"term\"");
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

TEST(what_is_no_list_is_refused_with_the_reason)
{
	const char *const cases[][2] = {
		{"printf 'PK\\003\\004' >$f", "save it as CSV"},
		{"printf '\\320\\317\\021\\340' >$f", "save it as CSV"},
		{"printf 'hot\\nd\\0t\\n' >$f", ":2: a NUL byte"},
		{"printf 'hot\\n' | iconv -t UTF-16LE >$f", "set encoding"},
		{"printf 'hot\\n' | iconv -t UTF-16 | head -c 5 >$f", "cut short"},
		{"printf 'word,n\\nhot,1\\n\"dot,2' >$f", ":3: a quote opens"},
		{"printf '[\"hot\",\\n\"dot\"' >$f", ":2: the JSON is cut short"},
		{"printf '[\"hot\"] dot' >$f", "not valid JSON"},
		{"printf '%0100000d' 0 | tr 0 '[' >$f", "more than 16 levels"},
		{"printf '* File \"a.dat\"\\nhot*1\\ndot\\n' >$f", "cut short"},
		{"printf '<!DOCTYPE html>\\nhot\\n' >$f", "web page"},
		{"printf 'hot\\n' | gzip >$f; printf junk >>$f", "gzip data is damaged"},
		{"seq 9999 | xz >$f", "packed with xz"},
		{"printf 'SQLite format 3\\0' >$f", "an SQLite database"},
		{"mkdir $f", "a folder"},
		{"truncate -s 1025M $f", "limit of 1 GiB"},
		{"head -c 16M /dev/zero | gzip >$f.1; for i in $(seq 65); do cat $f.1; done >$f",
	         "limit of 1 GiB"},
		{"true", "No such file"},
	};
	for (size_t i = 0; i < COUNT_OF(cases); i++) {
		const char *path = scratch_path(format("%zu", i));
		assert_result(shell("f=%s; %s", path, cases[i][0]), 0, "");
		const char *refusal = load(path);
		assert_starts(refusal, format("error: %s:", path));
		assert_contains(refusal, cases[i][1]);
	}
	assert_null(strstr(load("/usr/bin/true"), "UTF-16"));
	assert_contains(load(format("{words: %s, capitalized: skip}", case_path("same/upper.txt"))),
	                "set capitalized to keep");
	assert_contains(load_with("a.csv", "rank;word;per million\n", ""), "no words");
	assert_contains(load_with("a.csv", "Word,Zipf-value\n", ""), "no words");
}

TEST(a_load_gives_its_account)
{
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

TEST(a_hunspell_dictionary_takes_its_encoding_from_its_affix_file)
{
	scratch_file("a.aff", "# Polish\nSET ISO8859-2\n");
	assert_string_equal(load_with("a.dic", "2\nko\xf1/AB\nkot\n", ""), "kot koń");
}

TEST(a_wrapped_list_with_commas_is_not_a_table)
{
	assert_string_equal(load_with("a.txt", "pear, fig, apple,\nplum, ice cream\n", ""),
	                    "apple fig pear plum");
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

TEST(an_alphabet_of_digits_makes_numbers_words)
{
	assert_string_equal(load(format("{words: %s, alphabet: '0123456789'}",
	                                case_path("refused/no-words.txt"))),
	                    "12 34");
}

TEST(a_list_that_packs_very_well_is_read_whole)
{
	const char *path = scratch_path("a.gz");
	assert_result(
		shell("(yes hot | head -n 1000000; echo dot) | gzip >%s; echo cog | gzip >>%s",
	              path, path),
		0, "");
	assert_string_equal(load(path), "cog dot hot");
}

/* Sorted words of SCOWL with this done to each line, as awk would. */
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

TEST(a_large_plain_list_loses_its_names_unless_it_is_german)
{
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

TEST(depth_is_limited_where_an_alias_is_expanded)
{
	const char *deep = "a: &a [[[[[[[[hot]]]]]]]]\nwords: [[[[[[[%s]]]]]]]\n";
	assert_string_equal(load_with("a.yaml", format(deep, "*a"), ""), "hot");
	assert_contains(load_with("a.yaml", format(deep, "[*a]"), ""), ":2: this alias nests more");
	assert_contains(load_with("a.yaml", format(deep, "{<<: {b: *a}}"), ""),
	                ":2: this alias nests more");
	assert_contains(load("{words: &a [[[[[[[[a]]]]]]]], common: [[[[[[*a]]]]]]}"),
	                ":1: this alias nests more");
}

TEST(aliases_may_repeat_only_so_much_text)
{
	const char *value = repeated("long ", 20000);
	const char *const uses[] = {"- *a\n", "- [*a]\n", "- {<<: *b}\n"};
	for (size_t i = 0; i < COUNT_OF(uses); i++)
		assert_contains(load_with("a.yaml",
		                          format("- &a %s\n- &b {note: *a}\n%s", value,
		                                 repeated(uses[i], 200)),
		                          ""),
		                "aliases repeat over 16 MiB of text");
	assert_string_equal(
		load_with("a.yaml", format("- &a hot\n%s", repeated("- *a\n", 90000)), ""), "hot");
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

int main(void)
{
	const struct CMUnitTest tests[] = {
		CASE(one_list_saved_in_many_ways_gives_the_same_words),
		CASE(refusals_name_the_file_the_line_and_the_remedy),
		CASE(neighbouring_forms_give_the_same_words),
		CASE(words_that_look_like_headers_stay_words),
		CASE(ambiguous_lists_are_refused_until_a_key_settles_them),
		CASE(top_keeps_the_most_frequent_distinct_words),
		CASE(what_is_no_list_is_refused_with_the_reason),
		CASE(a_load_gives_its_account),
		CASE(a_hunspell_dictionary_takes_its_encoding_from_its_affix_file),
		CASE(a_wrapped_list_with_commas_is_not_a_table),
		CASE(a_real_list_gives_the_same_words_however_it_is_laid_out),
		CASE(an_alphabet_of_digits_makes_numbers_words),
		CASE(a_list_that_packs_very_well_is_read_whole),
		CASE(rows_with_and_without_definitions_mix_and_phrases_stay_whole),
		CASE(a_large_plain_list_loses_its_names_unless_it_is_german),
		CASE(depth_is_limited_where_an_alias_is_expanded),
		CASE(aliases_may_repeat_only_so_much_text),
		CASE(true_and_false_from_a_spreadsheet_are_no_names),
	};
	return cmocka_run_group_tests(tests, NULL, NULL);
}
