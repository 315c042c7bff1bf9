/* Source code, JSON and YAML give their lists, with escapes decoded and within limits. */
#include "lists.h"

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

TEST(escapes_in_json_give_their_letters)
{
	assert_string_equal(load_with("a.json",
	                              "[\"t\\u00FCr\", \"\\ud840\\udc00\", \"b\\xe4r\", "
	                              "\"a\\ud800\", \"b\\nc\", \"\\u0000d\"]",
	                              ""),
	                    "bär tür 𠀀");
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

int main(void)
{
	const struct CMUnitTest tests[] = {
		CASE(code_gives_its_lists_and_nothing_else),
		CASE(a_list_in_code_that_is_cut_short_is_refused_by_its_line),
		CASE(code_is_refused_where_most_of_its_strings_were_not_read),
		CASE(an_escape_gives_its_letter_or_a_warning),
		CASE(escapes_in_json_give_their_letters),
		CASE(long_names_and_many_directives_cost_little),
		CASE(depth_is_limited_where_an_alias_is_expanded),
		CASE(aliases_may_repeat_only_so_much_text),
	};
	return cmocka_run_group_tests(tests, NULL, NULL);
}
