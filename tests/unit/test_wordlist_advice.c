/* Where the column of words is in doubt, the list is refused or warned of, and the advice is true.
 */
#include "lists.h"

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
		CASE(ambiguous_lists_are_refused_until_a_key_settles_them),
		CASE(what_a_refusal_offers_gives_words),
		CASE(json_of_two_readings_is_refused_with_the_key_that_settles_it),
		CASE(keys_are_not_the_words_where_their_values_hold_words),
		CASE(what_was_left_aside_is_reported),
		CASE(column_takes_a_thousand_names_and_no_more),
	};
	return cmocka_run_group_tests(tests, NULL, NULL);
}
