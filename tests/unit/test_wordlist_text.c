/* A file's bytes become text, whatever their packing, encoding and blanks, or are refused. */
#include "lists.h"

#include <glob.h>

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

TEST(only_a_file_without_text_is_called_empty)
{
	assert_contains(load_with("a.txt", " \n\n", ""), "the list is empty");
	assert_contains(load_with("a.txt", "# hot\n// dot\n", ""), "nothing but comments");
	assert_contains(load_with("a.csv", "word,count\n", ""), "nothing but comments, a header");
	assert_contains(load_with("a.csv", "0,1,2\nhot,dot,cog\n", ""), "words are in each of 1");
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

TEST(blanks_of_every_kind_cost_no_word)
{
	const struct list_sample samples[] = {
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

int main(void)
{
	const struct CMUnitTest tests[] = {
		CASE(one_list_saved_in_many_ways_gives_the_same_words),
		CASE(refusals_name_the_file_the_line_and_the_remedy),
		CASE(what_is_no_list_is_refused_with_the_reason),
		CASE(only_a_file_without_text_is_called_empty),
		CASE(a_list_that_packs_very_well_is_read_whole),
		CASE(padding_hides_no_member_of_a_gzip_file),
		CASE(blanks_of_every_kind_cost_no_word),
	};
	return cmocka_run_group_tests(tests, NULL, NULL);
}
