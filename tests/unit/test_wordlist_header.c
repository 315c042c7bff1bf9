/* A header is left out, and a row of words is never silently taken for one. */
#include "lists.h"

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

TEST(a_definition_with_well_known_names_is_no_header)
{
	static list_case lists[] = {
		{"a.txt", "word - a term of speech\nhot - very warm\ndot - a spot\n",
	         "dot hot word"},
	};
	expect_lists(lists, COUNT_OF(lists));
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

TEST(a_first_row_above_a_rule_is_a_header)
{
	const struct list_sample samples[] = {
		{"a.txt", .contents = "word\n----\nhot\ndot\ncog\n", .remark = "header on line 1"},
		{"a.txt", .contents = "animals\n=======\n\nhot\ndot\ncog\n"},
		{"a.txt", .contents = "vocable\n───────\nhot\ndot\ncog\n"},
		{"a.txt",
	         .contents = "lemma  kind\n-----  ----\nhot    adj\ndot    noun\ncog    noun\n"},
		{"a.csv", .contents = "en,de\n--,---\nhot,heiß\ndot,Punkt\ncog,Zahn\n",
	         .keys = "column: 1"},
		{"a.txt",
	         .contents = "+-----+\n| foo |\n+-----+\n| hot |\n| dot |\n| cog |\n+-----+\n"},
		{"a.txt", .contents = "word\n----\nhot\ndot\ncog\n", .keys = "format: lines"},
		{"a.txt", .contents = "My list\n\nword\n----\nhot\ndot\ncog\n"},
		{"a.txt", .contents = "week one\n--------\nn,word\n1,hot\n2,dot\n3,cog\n"},
	};
	assert_read_quietly(samples, COUNT_OF(samples), THREE);
}

TEST(a_ruled_header_that_is_like_the_entries_brings_a_warning)
{
	assert_string_equal(load_with("a.csv", "log,9\n-----\nhot,8\ndot,7\ncog,6\n", ""), THREE);
	assert_contains(remarks(), "took \"log\" on line 1 for a header");
	assert_string_equal(load_with("a.txt", "log lot\n-----\nhot dot cog\n", "format: tokens"),
	                    THREE);
	assert_contains(remarks(), "took \"log lot\" on line 1 for a header");
}

TEST(a_rule_that_is_under_no_header_costs_no_word)
{
	const struct list_sample samples[] = {
		{"a.txt", .contents = "hot\ndot\n----\ncog\n"},
		{"a.txt", .contents = "hot\n\n----\ndot\n----\ncog\n----\n"},
		{"a.txt", .contents = "My words\n----\nhot\n----\ndot\n----\ncog\n"},
		{"a.txt", .contents = "hot\n----\ndot\ncog\n", .keys = "header: false"},
		{"a.csv", .contents = "hot,9\ndot,8\n---,---\ncog,7\n"},
		{"a.org", .contents = "| word | n |\n|---+---|\n| hot | 9 |\n| dot | 8 "
	                              "|\n|---+---|\n| cog | 7 |\n"},
		{"a.md", .contents = "| word | n |\n|---|---|\n| hot | 9 |\n| - | - |\n| dot | 8 "
	                             "|\n| cog | 7 |\n|---|---|\n"},
	};
	assert_read_quietly(samples, COUNT_OF(samples), THREE);
}

TEST(each_markdown_table_has_its_header)
{
	const struct list_sample samples[] = {
		{"a.md", .contents = "# All\n\nWords for this term.\n\n| Word | Sense "
	                             "|\n|:--|:--|\n| hot | warm, very |\n\n## Two\n\n| Word | "
	                             "Sense |\n|:--|:--|\n| dot | a spot |\n| cog | a tooth |\n"},
		{"a.md", .contents = "Term | Sense\n--- | ---\nhot | very warm\n\nEntry | Use\n--- "
	                             "| ---\ndot | a spot\ncog | a tooth\n"},
		{"a.md", .contents = "**Unit 1**\n| Word |\n|-|\n| hot |\n\n**Unit 2**\n| Word "
	                             "|\n|-|\n| dot |\n| cog |\n"},
	};
	assert_read_quietly(samples, COUNT_OF(samples), THREE);
	assert_contains(load_with("a.md",
	                          "| Word | De |\n|-|-|\n| hot | heiß |\n\n| De | Word |\n|-|-|\n| "
	                          "Zahn | cog |\n",
	                          ""),
	                ":5: this table has \"Word\" in another column");
}

TEST(a_legend_is_not_the_header)
{
	const struct list_sample samples[] = {
		{"a.txt", .contents =
	                          "a - word\nb - "
	                          "count\n\n\ta\tb\tc\n0\thot\t9\t1\n1\tdot\t8\t1\n2\tcog\t7\t2\n"},
		{"a.csv", .contents = "w is the word\nf is its "
	                              "count\n\n,w,f,g\n1,hot,9,1\n2,dot,8,1\n3,cog,7,2\n"},
		{"a.csv", .contents = "b: rank\n\nb,a,c\n1,hot,0.9\n2,dot,0.8\n3,cog,0.7\n",
	         .keys = "header: true"},
	};
	assert_read_quietly(samples, COUNT_OF(samples), THREE);
}

TEST(the_column_name_that_r_writes_is_left_out_with_a_warning)
{
	const struct list_sample samples[] = {
		{"a.csv", .contents = "\"x\"\n\"hot\"\n\"dot\"\n\"cog\"\n"},
		{"a.csv", .contents = "x\nhot\ndot\ncog\n"},
		{"a.txt", .contents = "\"x\"\n\"hot\"\n\"dot\"\n\"cog\"\n"},
	};
	for (size_t i = 0; i < COUNT_OF(samples); i++) {
		assert_string_equal(load_sample(&samples[i]), THREE);
		assert_contains(remarks(), "took \"x\" on line 1 for a header");
	}
	assert_string_equal(load_with("a.csv", "x\nhot\n", "header: false"), "hot x");
	assert_string_equal(load_with("a.txt", "x\nhot\n", ""), "hot x");
}

TEST(anki_writes_no_header)
{
	const struct list_sample samples[] = {
		{"a.txt", .contents = "#separator:tab\n#tags column:3\nname\tlabel\t\ndot\ta "
	                              "spot\t\ncog\ta tooth\t\n"},
		{"a.txt", .contents = "```\n#separator:tab\n#html:true\nname&nbsp;"
	                              "\trank\ndot\t9\ncog\t8\n```\n"},
		{"a.csv", .contents = "#separator:Comma\nname,count\ndot,a spot\ncog,a tooth\n"},
		{"a.txt", .contents = "#html:false\n#separator:Space\nname rank\ndot 9\ncog 8\n"},
		{"a.txt",
	         .contents = "#separator:;\nword;sense\nname;a label\ndot;a spot\ncog;a tooth\n",
	         .keys = "header: true"},
	};
	assert_read_quietly(samples, COUNT_OF(samples), "cog dot name");
}

int main(void)
{
	const struct CMUnitTest tests[] = {
		CASE(words_that_look_like_headers_stay_words),
		CASE(a_row_like_the_rest_is_no_header),
		CASE(a_definition_with_well_known_names_is_no_header),
		CASE(a_row_unlike_the_rest_is_a_header_or_in_doubt),
		CASE(a_first_row_above_a_rule_is_a_header),
		CASE(a_ruled_header_that_is_like_the_entries_brings_a_warning),
		CASE(a_rule_that_is_under_no_header_costs_no_word),
		CASE(each_markdown_table_has_its_header),
		CASE(a_legend_is_not_the_header),
		CASE(the_column_name_that_r_writes_is_left_out_with_a_warning),
		CASE(anki_writes_no_header),
	};
	return cmocka_run_group_tests(tests, NULL, NULL);
}
