/* Files that say how they are written, and files whose words are easily lost or added to. */
#include "lists.h"

#define THREE "cog dot hot"

struct sample {
	const char *name, *contents;
	const char *keys;   /* or NULL */
	const char *remark; /* a part of what is said of it, or NULL */
};

static const char *load_sample(const struct sample *sample)
{
	return load_with(sample->name, sample->contents, sample->keys ? sample->keys : "");
}

static void assert_read_quietly(const struct sample *samples, size_t count, const char *words)
{
	for (const struct sample *sample = samples; sample < samples + count; sample++) {
		assert_string_equal(load_sample(sample), words);
		assert_null(strstr(remarks(), "lost "));
		assert_null(strstr(remarks(), "took "));
		if (sample->remark)
			assert_contains(remarks(), sample->remark);
	}
}

TEST(a_first_row_above_a_rule_is_a_header)
{
	const struct sample samples[] = {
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

TEST(any_other_rule_costs_no_word)
{
	const struct sample samples[] = {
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
	const struct sample samples[] = {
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
	const struct sample samples[] = {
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
	const struct sample samples[] = {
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
	const struct sample samples[] = {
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

TEST(blanks_of_every_kind_cost_no_word)
{
	const struct sample samples[] = {
		{"a.txt", .contents = "#separator:tab\n#html:true\nhot&nbsp;\tvery warm\ndot\ta "
	                              "spot\ncog\ta tooth\n"},
		{"a.txt",
	         .contents =
	                 "#html:true\n#separator:semicolon\n\"&nbsp;hot\";very "
	                 "warm\ndot&nbsp;&nbsp;;a spot\ncog;a tooth\nice&nbsp;cream;a dessert\n"},
		{"a.txt", .contents = "hot\u2009\n\u2009dot\ncog\n"},
		{"a.csv", .contents = "hot\u2003,9\n\u200adot\u2007,8\ncog,7\n"},
		{"a.json", .contents = "[\"hot\u2002\", \"\u205fdot\", \"cog\"]"},
	};
	assert_read_quietly(samples, COUNT_OF(samples), THREE);
	assert_string_equal(
		load_with("a.txt",
	                  "#separator:tab\n#html:false\nhot&nbsp;\ta b\ndot\tc d\ncog\te f\n", ""),
		"cog dot");
}

TEST(a_quote_that_begins_a_cell_hides_no_delimiter)
{
	const struct sample samples[] = {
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

TEST(delimiter_overrules_detection)
{
	const struct sample samples[] = {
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

TEST(a_footer_is_skipped_and_hides_no_word)
{
	const struct sample samples[] = {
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

TEST(a_word_outside_its_column_is_counted_and_told)
{
	const struct sample samples[] = {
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

TEST(a_checklist_gives_its_words_whether_ticked_or_not)
{
	const struct sample samples[] = {
		{"a.md", .contents = "# Words\n\n- [ ]  hot\n- [x]  dot\n- [ ]  cog\n"},
		{"a.md",
	         .contents = "* [X] hot - very warm\n* [ ] dot - a spot\n* [x] cog - a tooth\n"},
		{"a.md", .contents = "1. [ ] hot\n2. [x] dot\n3. [ ] cog\n"},
		{"a.txt", .contents = "[x] hot\n[ ] dot\n[ ] cog\n"},
	};
	assert_read_quietly(samples, COUNT_OF(samples), THREE);
}

TEST(json_of_two_readings_is_refused_with_the_key_that_settles_it)
{
	/* Each has a name, its contents, a value for `column`, and the words that this gives. */
	const char *const cases[][4] = {
		{"a.json", "{\"hot\": [], \"dot\": [], \"cog\": [], \"words\": [\"sword\"]}", "1",
	         THREE " words"},
		{"a.yaml", "hot: [tho]\nword: []\ndot: [tod]\ncog: []\n", "1", THREE " word"},
		{"a.json", "{\"meta\": {}, \"tags\": [], \"by\": [], \"words\": [\"hot\"]}",
	         "words", "hot"},
		{"a.json",
	         "{\"columns\": [\"word\", \"count\"], \"index\": [0, 1, 2], \"data\": [[\"hot\", "
	         "9], [\"dot\", 8], [\"cog\", 7]]}",
	         "data", THREE},
		{"a.yaml", "fields: [id, lemma]\nrows: [[1, hot], [2, dot], [3, cog]]\n", "rows",
	         THREE},
		{"a.json",
	         "{\"rows\": [[\"hot\", 9], [\"dot\", 8], [\"cog\", 7]], \"head\": [\"term\", "
	         "\"count\"]}",
	         "rows", THREE},
	};
	for (size_t i = 0; i < COUNT_OF(cases); i++) {
		assert_contains(load_with(cases[i][0], cases[i][1], ""), "set column");
		assert_string_equal(
			load_with(cases[i][0], cases[i][1], format("column: %s", cases[i][2])),
			cases[i][3]);
	}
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

TEST(a_dic_file_alone_is_utf8_unless_a_key_says_otherwise)
{
	assert_contains(load_with("a.dic", "2\nko\xf1/A\nkot\n", ""), ":2: not valid UTF-8");
	assert_contains(load_with("a.dic", "1\n\xeb\xef\xf4\n", "format: hunspell"),
	                "set encoding");
	assert_string_equal(load_with("a.dic", "2\nko\xf1/A\nkot\n", "encoding: latin2"),
	                    "kot koń");
	assert_string_equal(load_with("a.dic", "2\nkoń/A\nkot\n", ""), "kot koń");
}

static const char *load_gzip_with(const char *padding, const char *tail)
{
	const char *path = scratch_path("a.gz");
	assert_result(
		shell("{ echo hot | gzip; head -c %s /dev/zero; %s; } >%s", padding, tail, path), 0,
		"");
	return load(path);
}

TEST(padding_hides_no_member_of_a_gzip_file)
{
	assert_string_equal(load_gzip_with("1", "echo dot | gzip"), "dot hot");
	assert_string_equal(load_gzip_with("70000", "echo dot | gzip; head -c 9 /dev/zero"),
	                    "dot hot");
	assert_contains(load_gzip_with("512", "echo dot"), "the gzip data is damaged");
}

static const char *load_keys(size_t count)
{
	struct buffer keys = {0};
	for (size_t i = 1; i < count; i++)
		buffer_printf(&keys, "word, ");
	return load_with("a.csv", "word,n\nhot,9\n",
	                 format("column: [%s word]", keep_string(&keys)));
}

TEST(column_takes_a_thousand_names_and_no_more)
{
	assert_string_equal(load_keys(1000), "hot");
	assert_contains(load_keys(1001), "column takes at most 1000 values");
}

int main(void)
{
	const struct CMUnitTest tests[] = {
		CASE(a_first_row_above_a_rule_is_a_header),
		CASE(a_ruled_header_that_is_like_the_entries_brings_a_warning),
		CASE(any_other_rule_costs_no_word),
		CASE(each_markdown_table_has_its_header),
		CASE(a_legend_is_not_the_header),
		CASE(the_column_name_that_r_writes_is_left_out_with_a_warning),
		CASE(anki_writes_no_header),
		CASE(blanks_of_every_kind_cost_no_word),
		CASE(a_quote_that_begins_a_cell_hides_no_delimiter),
		CASE(delimiter_overrules_detection),
		CASE(a_refusal_names_the_delimiter_that_settles_it),
		CASE(a_footer_is_skipped_and_hides_no_word),
		CASE(a_total_changes_no_rarity),
		CASE(a_word_outside_its_column_is_counted_and_told),
		CASE(a_checklist_gives_its_words_whether_ticked_or_not),
		CASE(json_of_two_readings_is_refused_with_the_key_that_settles_it),
		CASE(a_named_letter_loses_only_its_further_marks),
		CASE(non_joiners_in_a_row_are_one),
		CASE(a_dic_file_alone_is_utf8_unless_a_key_says_otherwise),
		CASE(padding_hides_no_member_of_a_gzip_file),
		CASE(column_takes_a_thousand_names_and_no_more),
	};
	return cmocka_run_group_tests(tests, NULL, NULL);
}
