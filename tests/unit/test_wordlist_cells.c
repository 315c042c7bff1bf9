/* A guess never discards data, advice is true, and a loss is told. */
#include "lists.h"

#define THREE "cog dot hot"

/* A file's name, its text, its words or part of its refusal, and part of its warning if it has one.
 */
typedef const char *const list_case[4];

static void expect_lists(list_case *lists, size_t count)
{
	for (size_t i = 0; i < count; i++) {
		const char *const text = lists[i][1];
		const char *const words = lists[i][2];
		const char *const warning = lists[i][3];
		const char *result = load_with(lists[i][0], text, "");
		const bool is_refused = text_starts(text_of(result), "error: ");
		if (is_refused ? !strstr(result, words) : strcmp(result, words) != 0)
			fail_msg("%s\ngives %s", text, result);
		if (warning ? !strstr(remarks(), warning) : strstr(remarks(), "warning") != NULL)
			fail_msg("%s\nbrings %s", text, remarks());
	}
}

TEST(a_row_like_the_rest_is_no_header)
{
	static list_case lists[] = {
		{"a.csv", "hot,A1\ndot,B2\ncog,A2\n", THREE},
		{"a.csv", "word,A1\ndot,B2\ncog,A2\n", "cog dot word"},
		{"a.csv", "word,a unit of speech\ndot,a spot\ncog,a tooth\n", "cog dot word"},
		{"a.csv", "hot,unknown\ndot,3\ncog,unknown\nlog,4\nlot,5\n", "cog dot hot log lot"},
		{"a.csv", "hot,fadbec\ndot,3f09a1\ncog,77b0c2\n", THREE},
		{"a.csv", "hot,very warm,week1\nname,a label,week1\ncog,a tooth,week2\n",
	         "cog hot name"},
		{"a.csv", "term,https://a.org/count\ndot,https://a.org/b\n", "dot term"},
		{"a.csv", "word,noun\nhot,adjective\ndot,noun\ncog,noun\nlog,noun\nlot,noun\n",
	         "cog dot hot log lot word"},
		{"a.csv", "word,no\nhot,yes\ndot,no\ncog,no\nlog,no\nlot,no\n",
	         "cog dot hot log lot word"},
		{"a.csv",
	         "English,German,hot,sehr warm\nEnglish,German,dot,der "
	         "Punkt\nEnglish,German,cog,der Zahn\n",
	         "words are in each of 1 (\"English\"), 2 (\"German\"), 3 (\"hot\")"},
		{"a.csv", "hot,English,week 1\ndot,English,week 2\ncog,English,week 2\n", THREE},
		{"a.csv", "word,TRUE\nhot,FALSE\ndot,TRUE\ncog,TRUE\n", "cog dot hot word"},
		{"a.tsv", "name\tn. label\nhot\tadj. warm\ndot\tn. spot\n", "dot hot name"},
		{"a.csv", "Berlin,a city\ndot,a spot\ncog,a tooth\n", "berlin cog dot"},
		{"a.csv", "A,\nable,fit to\nbake,to cook\nI,\nhot,very warm\n",
	         "a able bake hot i"},
		{"a.txt",
	         "#separator:tab\n#guid column:1\n#deck column:2\nkqZxwpLmat\tMine\thot\n"
	         "#7r;pLm\tMine\tdot\nb2$Xv8n\tOther\tcog\n",
	         THREE},
		{"a.txt", "#separator:Comma\n#columns:Sound,Word\nhat,hot\ndat,dot\ncag,cog\n",
	         THREE},
	};
	expect_lists(lists, COUNT_OF(lists));
	const char *pairs = "Deutsch,English\nHaus,house\nWort,word\ngehen,go\n";
	assert_string_equal(load_with("a.csv", pairs, "column: 1"), "gehen haus wort");
	assert_string_equal(load_with("a.csv", pairs, "column: 2, header: true"), "go house word");
	assert_contains(load_with("a.csv", "hot,3\nword,2\ncog,1\n", "column: word"),
	                "no column \"word\"");
}

TEST(a_row_unlike_the_rest_is_a_header_or_in_doubt)
{
	static list_case lists[] = {
		{"a.csv", "vocable,level\nhot,A1\ndot,B2\ncog,A2\n", THREE},
		{"a.csv", "vocable,stage\nhot,A1\ndot,B2\ncog,A2\n", THREE,
	         "took \"vocable\" on line 1 for a header"},
		{"a.csv", "log,tbd\nhot,3\ndot,5\ncog,4\n", THREE,
	         "took \"log\" on line 1 for a header"},
		{"a.csv", "English,sense\nhot,very warm\ndot,a spot\ncog,a tooth\n", THREE},
		{"a.csv", "Word,Count\nhot,3\ndot,2\nWord,Count\ncog,1\n", THREE},
		{"a.tsv", "id\tword\n1\thot\n2\tdot\nid\tword\n1\tcog\n2\tword\n", THREE " word"},
		{"a.csv", "word\nhot\nword\ndot\n", "dot hot word"},
		{"a.csv", "Table 1,Ratings\nWord,Mean\nhot,3\ndot,2\ncog,1\n", THREE},
		{"a.tsv", "Details\tValues\nWord\tfrequency\nhot\t3\ndot\t2\ncog\t1\n", THREE},
		{"a.csv", "My words,\nsound,word\nh0t,hot\nd0t,dot\nc0g,cog\n", THREE},
		{"a.csv", "Made,2024-01-01\nrows,3\n\nword,count\nhot,3\ndot,2\ncog,1\n", THREE,
	         "took \"rows\" on line 2 for a title"},
		{"a.tsv", "Vocable\tSense\nhot\tvery warm\ndot\ta spot\ncog\ta tooth\n", THREE,
	         "took \"Vocable\" on line 1 for a header"},
		{"a.csv", "word,done\nhot,done\ndot,todo\ncog,done\n", THREE,
	         "took \"word\" on line 1 for a header"},
		{"a.csv", "word,meaning,e.g.\nhot,very warm,e.g. tea\ndot,a spot,e.g. on an i\n",
	         "dot hot"},
		{"a.csv", "word,noun\nhot,heat\ndot,dottiness\ncog,cogwheel\n", THREE},
		{"a.csv", "term,fixed period\nhot,very warm\ndot,a spot\n",
	         "set header to true or false"},
		{"a.csv", "term,short description\nhot,very warm\ndot,a spot\n", "dot hot",
	         "took \"term\" on line 1 for a header"},
		{"a.csv", "word,sample sentence\nhot,very warm\ndot,a spot\n", "dot hot",
	         "took \"word\" on line 1 for a header"},
		{"a.csv", "word,\"smallest unit\nof text\"\ndot,a spot\ncog,a tooth\n",
	         "set header to true or false"},
		{"a.csv", "de,en_right\nhot,very warm\ndot,a spot\ncog,a tooth\n",
	         "set header to true or false"},
		{"a.txt", "log\twood\nhot\tvery warm\ndot\ta spot\n", "dot hot log",
	         "took line 1 for words"},
	};
	expect_lists(lists, COUNT_OF(lists));
	assert_string_equal(load_with("a.csv", "My words\nword\nHOT\nDOT\nCOG\n", "header: true"),
	                    THREE);
	assert_string_equal(load_with("a.csv", "My words\nhot\ndot\ncog\n", "header: true"), THREE);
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

TEST(a_line_with_the_cells_of_a_row_is_one_even_after_a_hash)
{
	static list_case lists[] = {
		{"a.csv", "colour,word\n,hot\n#ff0001,dot\n# so far\n,cog\n", THREE},
		{"a.txt", "#1\thot\n#2\tdot\n#3\tcog\n", THREE},
		{"a.txt", "My colours\n\nshade;word\n#f00;hot\n#0f0;dot\n#00f;cog\n", THREE},
		{"a.csv", "# my words, sorted\n1,hot\n# 2,dot\n# one, two, three\n3,cog\n", THREE},
		{"a.txt", "#html:false\n#columns:id\tfront\n1\thot\n2\tdot\n3\tcog\n", THREE},
		{"a.tsv", "k4Tz9w\thot\n//7rpL\tdot\n// 5\tlog\nb2Xv8n\tcog\n", THREE},
		{"a.txt", "#sorted, mostly\nhot\ndot\ncog\n", THREE},
	};
	expect_lists(lists, COUNT_OF(lists));
}

TEST(cells_are_found_whatever_they_hold)
{
	static list_case lists[] = {
		{"a.txt",
	         "word,sense\nhot,very warm\ndot,\"a small spot\nspeck, point\"\ncog,a tooth\n",
	         THREE},
		{"a.txt",
	         "hot\t\"warm\nred, glowing\nnew, fresh\"\ndot\t\"spot\nspeck, point\nmark, "
	         "sign\"\ncog\ta tooth\n",
	         THREE},
		{"a.csv", "sense,word\n\"warm\nred,glowing\",hot\na spot,dot\na tooth,cog\n",
	         THREE},
		{"a.txt", "A1,hot\nB2,dot\nA2,cog\n", THREE},
		{"a.csv", "link,word\nhttps://a.org,hot\nhttps://b.org,dot\nhttps://c.org,cog\n",
	         THREE},
		{"a.txt", "{x7;Q\thot\n[\"k3\tdot\nb2$Xv\tcog\n", THREE},
		{"a.txt",
	         "hot\tof high temperature indeed\ndot\tsmall round printed mark\ncog\ttooth upon "
	         "some wheel\n",
	         THREE},
		{"a.txt",
	         "hot   very high temperature indeed\ndot   small round printed mark\ncog   tooth "
	         "upon some wheel\n",
	         THREE},
		{"a.csv", "Week 1,hot\nWeek 1,dot\nWeek 2,cog\n", THREE,
	         "took column 2, and not the one before"},
		{"a.json",
	         "[{\"ipa\": \"/hɒt/\", \"term\": \"hot\"}, {\"ipa\": \"/dɒt/\", \"term\": "
	         "\"dot\"}]",
	         "dot hot"},
		{"a.json",
	         "[{\"root\": \"heat\", \"words\": [{\"word\": \"hot\", \"base\": \"heat\"}]},"
	         " {\"root\": \"mark\", \"words\": [{\"word\": \"dot\", \"base\": \"spot\"}]}]",
	         "dot hot"},
		{"a.yaml", "hot: {n: 4}\nwords: {n: 3}\ndot: {n: 2}\ncog: {n: 1}\n",
	         "cog dot hot words"},
	};
	expect_lists(lists, COUNT_OF(lists));
}

TEST(an_entry_ends_where_its_word_does)
{
	static list_case lists[] = {
		{"a.dict", "cog K AA1 G\ndot D AA1 T\nhot HH AA1 T\nhot(2) HH AO1 T\n", THREE},
		{"a.txt", "COG K AA1 G\nDOT D AA1 T\nHOT HH AA1 T\n", THREE},
		{"a.txt", "COG  K AA G\nDOT  D AA T\nHOT  HH AA T\n", THREE},
		{"a.txt", "cog N: cogs\ndot V: dotted  dots\nhot A:\nice cream N: ice creams\n",
	         THREE},
		{"a.txt",
	         " 9:  9  -#   cog\n 3:  -  2#   dot\n 3:  3  -#   ice cream\n12: 12  -#   hot\n",
	         THREE},
		{"a.txt", "cog [kɒg] n.\ndot [dɒt] n.\nhot ˈhɒt adj.\n", THREE},
		{"a.txt", "hot heat 9\ndot spot 8\ncog gear 7\n", THREE,
	         "gave the first word of each line"},
		{"a.txt", "hot sehr warm (Adj.)\ndot kleiner Punkt (m.)\ncog ein Zahn (m.)\n",
	         THREE, "gave the first word"},
		{"a.txt", "hot of high temperature\ndot a spot\ncog a tooth\n", THREE,
	         "gave the first word"},
		{"a.txt", "hot of high temperature\ndot [dɒt] spot\nlog 7\ncog tooth of a wheel\n",
	         "cog dot hot log", "gave the first word"},
		{"a.txt", "hot\ndot\nonce in a while\nout of the blue\n",
	         "lines hold several words"},
		{"a.txt", "of the 9\nof a 8\nof it 7\nin a 6\n", "its entries are phrases"},
		{"a.txt", "a cold fish/////a rude man\nhit the road/////to leave\n",
	         "its entries are phrases"},
		{"a.txt", "hot\nadj. very warm\ndot\nn. a spot\nv. to mark\n",
	         "definitions have lines of their own"},
		{"a.txt", "वह आया। फिर हम घर गए।\nआज मौसम अच्छा है। सब खुश हैं।\nमैं चला। वह रुकी रही।\n",
	         "reads as prose"},
	};
	expect_lists(lists, COUNT_OF(lists));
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

TEST(an_escape_gives_its_letter_or_a_warning)
{
	static list_case lists[] = {
		{"a.json", "[\"\\fhot\\n\", \"d\\u006ft\", \"cog\", \"log\\b\"]", THREE,
	         "as in \"log\\x08\""},
		{"a.rs", "const W: [&str; 2] = [\"caf\\u{e9}\", \"\\u{20000}\"];", "café 𠀀"},
		{"a.py", "W = ['caf\\xe9', 'f\\U000000eate', 'ho\\\nt']", "café fête hot"},
		{"a.c", "char *w[] = {\"caf\\xc3\\xa9\", \"f\\xc3\\xaate\"};", "café fête"},
		{"a.js", "const w = 'hot\\ndot\\ncog'.split('\\n');", THREE},
		{"a.c", "char *w[] = {\"hot\", \"dot\", \"caf\\303\\251\"};", "dot hot",
	         "as in \"caf\\303\\251\""},
		{"a.py", "W = ['hot', 'dot', '\\dog', 'caf\\N{E}']", "dot hot", "lost 2 words"},
		{"a.json", "[\"hot\", \"dot\", \"c\\u00g\", \"lo\\ud800\\u0067\"]", "dot hot",
	         "lost 2 words"},
		{"a.txt", "\"hot\",\n\"dot\",\n\"caf\\u00e9\",\n", "dot hot",
	         "as in \"caf\\u00e9\""},
	};
	expect_lists(lists, COUNT_OF(lists));
	load_with("a.js", format("w = [%s'\\dog'];", repeated("'hot', ", 500)), "");
	assert_contains(remarks(), "lost 1 word");
}

TEST(code_gives_its_lists_and_nothing_else)
{
	static list_case lists[] = {
		{"a.lua",
	         "local w = {\n  -- week 'one'\n  \"hot\", --[[ \"log\",\n]] \"dot\", --two\n  "
	         "\"cog\",\n}\n",
	         THREE},
		{"a.js", "for(i=9;i--;);const w=['hot','dot','cog'];", THREE},
		{"a.js",
	         "const W = [{word: 'hot', s: NEW}, {word: 'dot', s: Level.EASY}, {word: 'cog', s: "
	         "null}];",
	         THREE},
		{"a.py", "letters = ['a', 'b', 'c']\npool = ['hot', 'dot', 'cog']\n", THREE},
		{"a.dart", "f() { var abc = ['а', 'б', 'в']; }", "this is source code"},
		{"a.js", "const rows = [['q', 'w'], ['a', 's']];", "this is source code"},
	};
	expect_lists(lists, COUNT_OF(lists));
}

/* Follows each key that the refusal offers, and returns the words of each with | between. */
static const char *follow_advice(const char *name, const char *text)
{
	const char *refusal = load_with(name, text, "");
	const char *results = "";
	assert_starts(refusal, "error: ");
	const char *offers = strstr(refusal, "set column to any of") ? strstr(refusal, "any of")
	                     : strstr(refusal, "each of")            ? strstr(refusal, "each of")
	                                                  : strstr(refusal, "set column");
	if (!strstr(refusal, "set column"))
		return "none";
	for (const char *quote; (quote = strchr(offers, '"'));
	     offers = strchr(quote + 1, '"') + 1) {
		const char *key =
			quote[-1] == '(' ? format("%c", quote[-3])
					 : format("%.*s", (int)strcspn(quote + 1, "\"") + 2, quote);
		results =
			format("%s|%s", results, load_with(name, text, format("column: %s", key)));
	}
	if (strstr(refusal, "1 for the keys"))
		results = format("%s|%s", results, load_with(name, text, "column: 1"));
	return results;
}

TEST(what_a_refusal_offers_gives_words)
{
	const char *const cases[][3] = {
		{"a.json",
	         "{\"about\": \"verbs\", \"verbs\": [{\"now\": \"bake\", \"past\": \"baked\"}]}",
	         "|bake|baked"},
		{"a.json",
	         "{\"easy\": [\"hot\", \"dot\", \"cog\"], \"hard\": [\"cold\", \"warm\"]}",
	         "|" THREE "|cold warm"},
		{"a.yaml", "- hot: [dot]\n- cog: [log]\n", "|dot|log|cog hot"},
		{"a.dart",
	         "var m = {'First Year': ['hot', 'dot', 'cog'], 'Second': ['cold', 'warm']};",
	         "|" THREE "|cold warm"},
		{"a.json", "{\"words\": [[\"hot\", \"heiß\"], [\"dot\", \"Punkt\"]]}",
	         "|dot hot|heiß punkt"},
		{"a.json", "{\"pairs\": [[\"hot\", \"heiß\"], [\"dot\", \"Punkt\"]]}", "none"},
		{"a.json", "[{\"n\": 1, \"cards\": [{\"a\": \"hot\", \"b\": \"heiß\"}]}]", "none"},
		{"a.csv", "3_letter,4_letter\nhot,cold\ndot,cord\ncog,card\n",
	         "|" THREE "|card cold cord"},
		{"a.csv",
	         "one,two\nhot,cold\ndot,cord\ncog,card\n,ward\n,warm\n,word\n,worm\n,wore\n,"
	         "work\n",
	         "|cog dot hot one|card cold cord two ward warm word wore work worm"},
		{"a.csv", "/hɒt/;hot\n/dɒt/;dot\n/kɒg/;cog\n", "|" THREE},
		{"a.txt", "word=hot,f=9\nword=dot,f=8\nword=cog,f=7\n", "none"},
		{"a.csv", "good day,guten Tag\nsee you,bis bald\n", "none"},
	};
	for (size_t i = 0; i < COUNT_OF(cases); i++)
		assert_string_equal(
			format("%s=> %s", cases[i][1], follow_advice(cases[i][0], cases[i][1])),
			format("%s=> %s", cases[i][1], cases[i][2]));

	struct buffer graph = {0};
	for (size_t i = 0; i < 70; i++)
		buffer_printf(&graph, "- %s: [hot]\n",
		              i == 3 ? "word"
		                     : format("a%c%c", 'a' + (int)i / 9, 'a' + (int)i % 9));
	assert_contains(load_with("a.yaml", keep_string(&graph), ""),
	                "many more; set column to those that you want, or to 1 for the keys");
}

TEST(only_a_file_without_text_is_called_empty)
{
	assert_contains(load_with("a.txt", " \n\n", ""), "the list is empty");
	assert_contains(load_with("a.txt", "# hot\n// dot\n", ""), "nothing but comments");
	assert_contains(load_with("a.csv", "word,count\n", ""), "nothing but comments, a header");
	assert_contains(load_with("a.csv", "0,1,2\nhot,dot,cog\n", ""), "words are in each of 1");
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

int main(void)
{
	const struct CMUnitTest tests[] = {
		CASE(a_row_like_the_rest_is_no_header),
		CASE(a_row_unlike_the_rest_is_a_header_or_in_doubt),
		CASE(a_title_takes_no_entry_with_it),
		CASE(numbered_headings_give_no_word),
		CASE(a_line_with_the_cells_of_a_row_is_one_even_after_a_hash),
		CASE(cells_are_found_whatever_they_hold),
		CASE(an_entry_ends_where_its_word_does),
		CASE(a_word_that_is_lost_is_told),
		CASE(an_escape_gives_its_letter_or_a_warning),
		CASE(code_gives_its_lists_and_nothing_else),
		CASE(what_a_refusal_offers_gives_words),
		CASE(only_a_file_without_text_is_called_empty),
		CASE(each_rule_of_detection_has_a_list_that_needs_it),
	};
	return cmocka_run_group_tests(tests, NULL, NULL);
}
