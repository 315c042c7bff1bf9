/* Affix rules, on small files and against the real hunspell on Debian's dictionaries. */
#include "lists.h"

#include <stdlib.h>

TEST(each_kind_of_rule_and_flag_is_followed)
{
	const char *path = case_path("affixes/a.dic");
	assert_string_equal(load(path), "do dog ijs run try");
	assert_contains(remarks(),
	                "stems only, without plurals and other forms; set affixes to expand");
	assert_string_equal(load(format("{words: {path: %s, affixes: expand}}", path)),
	                    "do doables dog gemacht ijs redo run tries try untries untry");
	assert_null(strstr(remarks(), "stems only"));
	assert_contains(
		load(format("{words: {path: %s, affixes: expand}, alphabet: 'kmhs/'}", path)),
		"km/h km/hs");
}

TEST(the_affix_file_is_read_however_it_is_saved)
{
	const char *const cases[][3] = {
		{"\ufeffSET UTF-8\r\n# \xe9\r\nSFX A Y 1\r\nSFX A 0 é .\r\n", "1\nkon/A\n",
	         "kon koné"},
		{"SET ISO8859-2\nSFX \xad Y 1\nSFX \xad n \xf1 n\n", "1\nkon/\xad\n", "kon koń"},
		{"  SET\tmicrosoft-cp1251\nSFX A Y 1\nSFX A 0 \xfb .\n", "1\n\xea\xee\xf2/A\n",
	         "кот коты"},
		{"SET TIS620-2533\n", "1\n\xa1\xa2\n", "กข"},
		{"FLAG num\nSFX 12 Y 1\nSFX 12 0 s .\nSFX 1 Y 1\nSFX 1 0 x .\n", "1\ndog/7,12\n",
	         "dog dogs"},
		{"FLAG UTF-8\nAF 2\nAF ä # 1\nAF äö\nSFX ä Y 1\nSFX ä 0 s .\nPFX ö Y 1\nPFX ö 0 a "
	         ".\n",
	         "2\ndog/1\ncog/2\n", "acog acogs cog cogs dog dogs"},
		{"FULLSTRIP\nSFX A Y 1\nSFX A go went go\n", "1\ngo/A\n", "go went"},
	};
	for (size_t i = 0; i < COUNT_OF(cases); i++) {
		scratch_file("a.aff", cases[i][0]);
		assert_string_equal(load_with("a.dic", cases[i][1], "affixes: expand"),
		                    cases[i][2]);
		assert_result(shell("gzip -f %s", scratch_path("a.dic")), 0, "");
		assert_string_equal(load("{words: {path: a.dic.gz, affixes: expand}}"),
		                    cases[i][2]);
	}
	assert_contains(load_with("b.dic", "1\ndog/A\n", "affixes: expand"),
	                "no .aff file is beside");
	assert_contains(load_with("b.txt", "dog\n", "affixes: expand"),
	                "read as lines, not hunspell");
}

TEST(forms_past_the_size_limit_are_refused_before_any_is_kept)
{
	scratch_file("a.aff", format("SFX A Y 300\n%sSFX B Y 300\n%s",
	                             repeated("SFX A 0 abcdefghij/B .\n", 300),
	                             repeated("SFX B 0 abcdefghij .\n", 300)));
	const char *path = scratch_file("a.dic", format("1\n%s", repeated("stem/A\n", 100000)));
	assert_contains(load(format("{words: {path: %s, affixes: expand}}", path)),
	                "over the limit of 1024 MiB of text; set affixes to stems");
}

static double count_lines(const char *command)
{
	const struct result result =
		shell("export LC_ALL=C.UTF-8; cd %s; %s | wc -l", scratch_path(""), command);
	assert_string_equal(result.err, "");
	return strtod(result.out, NULL);
}

/* Forms are made lower case, so hunspell is asked in capitals, which it takes for any case. */
static void hold_against_hunspell(const char *language, const char *list, double least_covered)
{
	char *words = format(
		"%s", load(format("{words: {path: /usr/share/hunspell/%s.dic, affixes: expand}}",
	                          language)));
	for (char *space = words; (space = strchr(space, ' '));)
		*space = '\n';
	scratch_file("forms", words);
	const double asked = count_lines("awk 'NR % 9 == 0' forms | tee sample");
	const double refused = count_lines(
		format("hunspell -l -d %s sample | sed 's/.*/\\U&/' | hunspell -l -d %s", language,
	               language));
	print_message("%s: hunspell accepts %.2f%% of %.0f forms\n", language,
	              100 - 100 * refused / asked, asked);
	assert_true(asked > 10000 && refused <= 0.005 * asked);
	if (!list)
		return;
	const double five = count_lines(format("grep -x '[[:lower:]]\\{5\\}' %s | tee five", list));
	const double covered = count_lines("grep -xFf five forms");
	print_message("they cover %.1f%% of %.0f five-letter words\n", 100 * covered / five, five);
	assert_true(five > 1000 && covered >= least_covered * five);
}

TEST(real_dictionaries_expand_to_what_hunspell_accepts)
{
	hold_against_hunspell("en_US", ENGLISH_PATH, 0.95);
	hold_against_hunspell("de_DE", "/usr/share/dict/ngerman", 0.97);
	hold_against_hunspell("fr", NULL, 0);
}

int main(void)
{
	const struct CMUnitTest tests[] = {
		CASE(each_kind_of_rule_and_flag_is_followed),
		CASE(the_affix_file_is_read_however_it_is_saved),
		CASE(forms_past_the_size_limit_are_refused_before_any_is_kept),
		CASE(real_dictionaries_expand_to_what_hunspell_accepts),
	};
	return cmocka_run_group_tests(tests, NULL, NULL);
}
