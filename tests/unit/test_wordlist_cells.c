/* Lines are cut into cells, at a delimiter or at their blanks. */
#include "lists.h"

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

TEST(a_quote_that_begins_a_cell_hides_no_delimiter)
{
	const struct list_sample samples[] = {
		{"a.csv",
	         .contents = "Unit|Word|Use|Note\nUnit 1|hot|Say hot, then.|to do\nUnit "
	                     "1|dot|\"Dot\" is, short.|to do\nUnit 1|cog|Say cog, then.|to do\n"},
		{"a.tsv", .contents = "use\tword\tnote\nsay it\thot\tto do\n\"Dot\" it\tdot\t\"to "
	                              "do\"\nsay so\tcog\tto do\n"},
		{"a.csv", .contents = "use,word\nsay it,hot\n\"Dot\" it,dot\n\"a, \"b\" c\",cog\n"},
		{"a.csv",
	         .contents = "Unit 1 | hot | Say hot, then.\nUnit 1 | dot | \"Dot\" is, "
	                     "short.\nUnit 1 | cog | Say cog, then.\n",
	         .keys = "column: 2"},
	};
	assert_read_quietly(samples, COUNT_OF(samples), THREE);
}

TEST(a_file_name_vouches_for_a_delimiter_that_few_rows_have)
{
	const char *bare = "cog\ndog\ndot\nfog\njog\nlog\nlot\nnot\npot\nrot\n";
	const char *words = "cog dog dot fog hot jog log lot not pot rot";
	assert_string_equal(load_with("a.csv", format("%shot;9\n", bare), ""), words);
	assert_string_equal(load_with("a.tsv", format("%shot\t9\ncatch 22\n", bare), ""), words);
}

TEST(delimiter_overrules_detection)
{
	const struct list_sample samples[] = {
		{"a.csv", .contents = "a,b|hot\nc,d|dot\ne,f|cog\n",
	         .keys = "delimiter: '|', column: 2"},
		{"a.json", .contents = "[1]\thot\n[2]\tdot\n[3]\tcog\n", .keys = "delimiter: tab"},
		{"a.txt", .contents = "hot→very warm\ndot→a spot\ncog→a tooth\n",
	         .keys = "delimiter: →"},
		{"a.txt", .contents = "hot very\ndot a\ncog the\n",
	         .keys = "delimiter: ' ', column: 1"},
		{"a.csv", .contents = "sep=,\nhot~9\ndot~8\ncog~7\n", .keys = "delimiter: '~'"},
	};
	assert_read_quietly(samples, COUNT_OF(samples), THREE);
	assert_contains(load_with("a.txt", "hot\n", "delimiter: ab"), "one character or tab");
	assert_contains(load_with("a.txt", "hot\n", "delimiter: '\"'"), "cannot divide cells");
	assert_contains(load_with("a.txt", "hot\n", "delimiter: tab, format: json"),
	                "format is set to json");
}

TEST(a_refusal_names_the_delimiter_that_settles_it)
{
	const char *const cases[][2] = {
		{"hot~9\ndot~8\ncog~7\n", "~"},
		{"hot^very warm\ndot^small spot\ncog^wheel tooth\n", "^"},
		{"1·hot·9\n2·dot·8\n3·cog·7\n", "·"},
	};
	for (size_t i = 0; i < COUNT_OF(cases); i++) {
		assert_contains(load_with("a.txt", cases[i][0], ""),
		                format("if \"%s\" divides its cells, set delimiter", cases[i][1]));
		assert_string_equal(
			load_with("a.txt", cases[i][0], format("delimiter: '%s'", cases[i][1])),
			THREE);
	}
	assert_null(strstr(load_with("a.csv", "hot,heiß\ndot,Punkt\ncog,Zahn\n", ""), "delimiter"));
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

TEST(a_checklist_gives_its_words_whether_ticked_or_not)
{
	const struct list_sample samples[] = {
		{"a.md", .contents = "# Words\n\n- [ ]  hot\n- [x]  dot\n- [ ]  cog\n"},
		{"a.md",
	         .contents = "* [X] hot - very warm\n* [ ] dot - a spot\n* [x] cog - a tooth\n"},
		{"a.md", .contents = "1. [ ] hot\n2. [x] dot\n3. [ ] cog\n"},
		{"a.txt", .contents = "[x] hot\n[ ] dot\n[ ] cog\n"},
	};
	assert_read_quietly(samples, COUNT_OF(samples), THREE);
}

TEST(a_footer_is_skipped_and_hides_no_word)
{
	const struct list_sample samples[] = {
		{"a.txt",
	         .contents = " id | word\n----+-----\n  1 | hot\n  2 | dot\n  3 | cog\n(3 rows)\n",
	         .remark = "1 skipped"},
		{"a.txt", .contents = " word\n------\n hot\n dot\n cog\n(3 Zeilen)\n",
	         .remark = "1 skipped"},
		{"a.txt", .contents = "0 hot 9\n1 dot 8\n2 cog 7\n\n[3 rows x 2 columns]\n",
	         .remark = "1 skipped"},
		{"a.csv",
	         .contents = "Row Labels,Count\nhot,9\ndot,8\ncog,7\n(blank),\nGrand Total,24\n"},
		{"a.tsv", .contents = "Word\tCount\n(empty)\t1\nhot\t9\ndot\t8\ncog\t7\n",
	         .remark = "1 skipped"},
		{"a.txt",
	         .contents = "id word\n-- ----\n 1 hot\n 2 dot\n 3 cog\n\n3 rows selected.\n"},
		{"a.csv", .contents = "Wort;Anzahl\nhot;9\ndot;8\ncog;7\n(Leer);2\n",
	         .remark = "1 skipped"},
	};
	assert_read_quietly(samples, COUNT_OF(samples), THREE);
	load_with("a.txt", "hot\ndot\ncog\n(log)\n", "");
	assert_contains(remarks(), "lost 1 word");
}

int main(void)
{
	const struct CMUnitTest tests[] = {
		CASE(cells_are_found_whatever_they_hold),
		CASE(a_line_with_the_cells_of_a_row_is_one_even_after_a_hash),
		CASE(a_quote_that_begins_a_cell_hides_no_delimiter),
		CASE(a_file_name_vouches_for_a_delimiter_that_few_rows_have),
		CASE(delimiter_overrules_detection),
		CASE(a_refusal_names_the_delimiter_that_settles_it),
		CASE(an_entry_ends_where_its_word_does),
		CASE(a_checklist_gives_its_words_whether_ticked_or_not),
		CASE(a_footer_is_skipped_and_hides_no_word),
	};
	return cmocka_run_group_tests(tests, NULL, NULL);
}
