/* Affix rules are followed, in small files and as hunspell follows them in Debian's dictionaries.
 */
#include "lists.h"

#include <stdlib.h>

TEST(each_kind_of_rule_and_flag_is_followed)
{
	const char *path = case_path("affixes/a.dic");
	assert_string_equal(load(path),
	                    "do doables dog gemacht ijs redo run tries try untries untry");
	assert_null(strstr(remarks(), "warning"));
	assert_string_equal(load(format("{words: {path: %s, affixes: stems}}", path)),
	                    "do dog ijs run try");
	assert_null(strstr(remarks(), "warning"));
	assert_string_equal(load(format("{words: %s, longest: 4}", path)),
	                    "do dog ijs redo run try");
	assert_contains(load(format("{words: %s, alphabet: 'kmhs/'}", path)), "km/h km/hs");
}

TEST(each_unusual_dictionary_gives_the_six_words)
{
	size_t count = 0;
	for (struct text rest = text_of(shell("ls %s", case_path("hunspell/*.dic")).out), path;
	     text_cut(&rest, '\n', &path); count++) {
		assert_string_equal(load(format("%.*s", (int)path.size, path.data)), SIX);
		assert_null(strstr(remarks(), "warning"));
	}
	assert_int_equal(count, 8);
	assert_string_equal(load(format("{words: {path: %s, affixes: stems}}",
	                                case_path("hunspell/empty-suffix.dic"))),
	                    SIX);
}

TEST(names_and_casing_follow_the_language)
{
	const char *const cases[][4] = {
		{"a", "", "", "iş"},
		{"a", "LANG de_CH", "", "isi iş"},
		{"lb_LU", "", "", "isi iş"},
		{"de_DE", "LANG nl", "", "iş"},
		{"de_DE", "", "capitalized: skip", "iş"},
		{"a", "LANG tr_TR", "capitalized: keep", "iş ısı"},
		{"a", "LANG az", "capitalized: keep, casing: default", "isi iş"},
	};
	for (size_t i = 0; i < COUNT_OF(cases); i++) {
		scratch_file(format("%s.aff", cases[i][0]), cases[i][1]);
		const char *path = scratch_file(format("%s.dic", cases[i][0]), "2\nISI\niş\n");
		assert_string_equal(load(format("{words: %s, %s}", path, cases[i][2])),
		                    cases[i][3]);
	}
	scratch_file("a.aff", "NEEDAFFIX N\n");
	assert_contains(load_with("a.dic", "1\nhot/N\n", ""), "no entry is a word alone");
}

TEST(the_affix_file_is_read_however_it_is_saved)
{
	const char *const cases[][3] = {
		{"\ufeffSET UTF-8\r\n# \xe9\r\nSFX A Y 1\r\nSFX A 0 é .\r\n", "1\nkon/A\n",
	         "kon koné"},
		{"SET ISO8859-2\nSFX \xad Y 1\nSFX \xad n \xf1 n\n", "1\nkon/\xad\n", "kon koń"},
		{"  SET\tmicrosoft-cp1251\nSFX A Y 1\nSFX A 0 \xfb .\n", "1\n\xea\xee\xf2/A\n",
	         "кот коты"},
		{"SFX \xe4 Y 1\nSFX \xe4 0 \xe9 .\n", "1\nk\xf6n/\xe4\n", "kön köné"},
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
	scratch_file("a.aff", "SET UTF-8\n");
	assert_contains(load_with("a.dic", "2\nhot\nk\xf6n\n", ""),
	                "a.dic:3: not valid UTF-8; set encoding");
	assert_string_equal(load_with("b.dic", "1\nk\xf6n\n", "encoding: latin1"), "kön");
	assert_contains(remarks(), "stems only");
	assert_contains(load_with("b.dic", "1\ndog/A\n", "affixes: expand"),
	                "no .aff file is beside");
	assert_contains(load_with("b.txt", "dog\n", "affixes: expand"),
	                "read as lines, not hunspell");
}

/* Each stem has 26 forms of five letters, 26 times as many of six, and as many again of eight. */
static const char *prolific_dictionary(size_t stems, size_t repeats)
{
	struct buffer rules = {0};
	for (const char *flag = "PAB"; *flag != '\0'; flag++) {
		const char *kind = *flag == 'P' ? "PFX" : "SFX";
		buffer_printf(&rules, "%s %c Y %zu\n", kind, *flag, 26 * repeats);
		for (size_t i = 0; i < 26 * repeats; i++)
			buffer_printf(&rules, "%s %c 0 %c%s .\n", kind, *flag, 'a' + (int)(i % 26),
			              *flag == 'A'   ? "/B"
			              : *flag == 'P' ? "xx"
			                             : "");
	}
	scratch_file("a.aff", keep_string(&rules));
	return scratch_file("a.dic", format("1\n%s", repeated("stem/AP\n", stems)));
}

TEST(too_many_forms_stop_at_a_length_unless_all_were_asked_for)
{
	struct engine engine;
	scratch_file("more", "hot\nlengthier\n");
	engine_open(&engine, format("[more, %s]", prolific_dictionary(4000, 1)));
	assert_contains(engine_ask(&engine, "DICTS"), " words=730 ");
	assert_contains(engine_ask(&engine, "DICTS"), " longest=7 ");
	assert_int_equal(reply_number(engine_ask(&engine, "INFO"), "longest"), 7);
	assert_contains(
		engine_ask(&engine, "NEIGHBOURS lengthier"),
		"bad-word \"lengthier\" has 9 letters, and this dictionary has longest set to 7");
	assert_null(strstr(engine.remarks.data, "warning"));
	engine_close(&engine);
	assert_contains(load(format("{words: {path: %s, affixes: expand}}",
	                            prolific_dictionary(100000, 2))),
	                "over the limit of 1024 MiB of text; set longest");

	scratch_file("a.aff",
	             format("SFX A Y 3000\n%sSFX B Y 3000\n%s", repeated("SFX A 0 0/B .\n", 3000),
	                    repeated("SFX B 0 0 .\n", 3000)));
	assert_string_equal(load_with("a.dic", "2\na/A\nstem/A\n", ""), "a stem");
	assert_contains(remarks(), "gives stems only");
}

/* Rules that strip more than they add, marks, and replacements all make a word shorter than it
 * looks. */
TEST(longest_loses_no_form_that_is_short_enough)
{
	static const char *const pieces[] = {"0",  "0",   "a",      "l",      "j",     "ab",
	                                     "lj", "bab", "\u0301", "\u1112", "\u1161"};
	uint64_t random = 1;
	size_t found = 0;
	for (size_t trial = 0; trial < 300; trial++) {
		struct buffer rules = {0};
		struct buffer stems = {0};
		for (size_t i = 0; i < 16; i++) {
			const char *kind = i % 4 == 0 ? "PFX" : "SFX";
			const char *strip = pieces[random_below(&random, 8)];
			const char *append = pieces[random_below(&random, COUNT_OF(pieces))];
			buffer_printf(&rules, "%s %zu Y 1\n%s %zu %s %s/%zu .\n", kind, i % 8, kind,
			              i % 8, strip, append, random_below(&random, 10));
			for (size_t piece = 0; piece < 3; piece++)
				buffer_add_string(&stems, pieces[2 + random_below(&random, 6)]);
			buffer_printf(&stems, "/%zu\n", random_below(&random, 1000));
		}
		scratch_file("a.aff", keep_string(&rules));
		scratch_file("a.dic", format("1\na\n%s", keep_string(&stems)));
		const size_t longest = 1 + trial % 5;
		struct buffer expected = {0};
		for (struct text all = text_of(load("{words: a.dic, replace: {lj: ǉ}}")), word;
		     text_cut(&all, ' ', &word);)
			if (letters_count(word) <= longest)
				buffer_printf(&expected, "%s%.*s", expected.size > 0 ? " " : "",
				              (int)word.size, word.data);
		found += text_count(buffer_text(&expected), ' ');
		assert_string_equal(
			load(format("{words: a.dic, replace: {lj: ǉ}, longest: %zu}", longest)),
			keep_string(&expected));
	}
	assert_true(found > 3000);
}

static double count_lines(const char *command)
{
	const struct result result =
		shell("export LC_ALL=C.UTF-8; cd %s; %s | wc -l", scratch_path(""), command);
	assert_string_equal(result.err, "");
	return strtod(result.out, NULL);
}

/* German nouns are made lower case, so what hunspell refuses is asked again in capitals. */
static void hold_against_hunspell(const char *language, const char *list, double least_covered)
{
	char *words = format(
		"%s", load(format("{words: /usr/share/hunspell/%s.dic, longest: 5}", language)));
	assert_null(strstr(remarks(), "warning"));
	for (char *space = words; (space = strchr(space, ' '));)
		*space = '\n';
	scratch_file("forms", words);
	const double asked = count_lines("grep -x '.\\{4,5\\}' forms | tee sample");
	const double refused = count_lines(
		format("hunspell -l -d %s sample%s", language,
	               strcmp(language, "de_DE") == 0 ? " | sed 's/.*/\\U&/' | hunspell -l -d de_DE"
	                                              : ""));
	print_message("%s: hunspell accepts %.2f%% of %.0f forms\n", language,
	              100 - 100 * refused / asked, asked);
	assert_true(asked > 5000 && refused <= 0.001 * asked);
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
	hold_against_hunspell("ru_RU", NULL, 0);
	hold_against_hunspell("he_IL", NULL, 0);
	hold_against_hunspell("fr", NULL, 0);
	assert_contains(load("{words: {path: /usr/share/hunspell/fr.dic, affixes: stems}}"),
	                " maison ");
}

TEST(a_numeric_flag_ends_at_its_first_other_character)
{
	scratch_file("a.aff", "FLAG num\nSFX 17X Y 1\nSFX 17X 0 s/2y .\nSFX 2 Y 1\nSFX 2 0 y .\n");
	assert_string_equal(load_with("a.dic", "2\nhot/17\ndot/9,2X\n", ""),
	                    "dot doty hot hots hotsy");
}

TEST(letters_that_a_list_ignores_may_be_typed)
{
	const char *const cases[][4] = {
		{"SET UTF-8\nIGNORE \u064e\u064f\u0650", "2\nكتب\nكلب\n",
	         "LADDER ك\u064eت\u064eب\u064e ك\u064eلب", "كتب كلب"},
		{"SET UTF-8\nIGNORE \u0301", "2\nкот\nко\u0301д\n", "LADDER ко\u0301т код",
	         "кот код"},
		{"SET ISO8859-1\nIGNORE -\xb7", "2\nhot\nd\xb7ot\n", "LADDER h-ot do\u00b7t",
	         "hot dot"},
	};
	for (size_t i = 0; i < COUNT_OF(cases); i++) {
		struct engine engine;
		scratch_file("a.aff", cases[i][0]);
		engine_open(&engine, scratch_file("a.dic", cases[i][1]));
		assert_string_equal(engine_ask(&engine, cases[i][2]),
		                    format("OK 1 steps=1 count=1\n%s\n", cases[i][3]));
		engine_close(&engine);
	}
}

TEST(any_value_of_flag_gives_the_forms_that_hunspell_accepts)
{
	const char *const values[] = {"UTF8", "utf-8", "LONG", "char", "", "number", "long"};
	for (size_t i = 0; i < COUNT_OF(values); i++) {
		scratch_file("a.aff",
		             format("FLAG %s\nSFX A Y 1\nSFX A 0 s .\nSFX B Y 1\nSFX B 0 x .\n",
		                    values[i]));
		const char *words = load_with("a.dic", "3\ncog/B\ndog/A\nlog\n", "");
		assert_result(shell("echo cog cogs cogx dog dogs dogx log logs | tr ' ' '\\n' | "
		                    "hunspell -d %s -G | xargs",
		                    scratch_path("a")),
		              0, format("%s\n", words));
	}
}

TEST(flag_holds_for_the_lines_above_it_too)
{
	const char *const cases[][3] = {
		{"SFX Aa Y 1\nSFX Aa 0 s .\nFLAG long\n", "2\ncog/Aa\ndog/Ab\n", "cog cogs dog"},
		{"NEEDAFFIX Na\nFLAG long\nSFX Aa Y 1\nSFX Aa 0 s .\n", "2\ncog/AaNa\ndog/Aa\n",
	         "cogs dog dogs"},
		{"SFX 12 Y 1\nSFX 12 0 s .\nFLAG num\n", "2\ncog/12\ndog/1\n", "cog cogs dog"},
	};
	for (size_t i = 0; i < COUNT_OF(cases); i++) {
		scratch_file("a.aff", cases[i][0]);
		assert_string_equal(load_with("a.dic", cases[i][1], ""), cases[i][2]);
		assert_result(
			shell("echo cog cogs dog dogs | tr ' ' '\\n' | hunspell -d %s -G | xargs",
		              scratch_path("a")),
			0, format("%s\n", cases[i][2]));
	}
}

TEST(forms_with_raised_letters_are_skipped)
{
	scratch_file("a.aff", "SET UTF-8\nSFX E Y 2\nSFX E 0 ᵉ .\nSFX E 0 s .\n");
	const char *path = scratch_file("a.dic", "4\nxii/E\nnº\nmˡˡᵉ/E\nⵜⴰⴳⵯ\n");
	assert_string_equal(load(path), "xii xiis ⵜⴰⴳⵯ");
	assert_string_equal(load(format("{words: %s, alphabet: xiᵉ}", path)), "xii xiiᵉ");
}

TEST(a_hunspell_dictionary_takes_its_encoding_from_its_affix_file)
{
	scratch_file("a.aff", "# Polish\nSET ISO8859-2\n");
	assert_string_equal(load_with("a.dic", "2\nko\xf1/AB\nkot\n", ""), "kot koń");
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

int main(void)
{
	const struct CMUnitTest tests[] = {
		CASE(each_kind_of_rule_and_flag_is_followed),
		CASE(each_unusual_dictionary_gives_the_six_words),
		CASE(names_and_casing_follow_the_language),
		CASE(the_affix_file_is_read_however_it_is_saved),
		CASE(too_many_forms_stop_at_a_length_unless_all_were_asked_for),
		CASE(longest_loses_no_form_that_is_short_enough),
		CASE(real_dictionaries_expand_to_what_hunspell_accepts),
		CASE(a_numeric_flag_ends_at_its_first_other_character),
		CASE(letters_that_a_list_ignores_may_be_typed),
		CASE(any_value_of_flag_gives_the_forms_that_hunspell_accepts),
		CASE(flag_holds_for_the_lines_above_it_too),
		CASE(forms_with_raised_letters_are_skipped),
		CASE(a_hunspell_dictionary_takes_its_encoding_from_its_affix_file),
		CASE(a_dic_file_alone_is_utf8_unless_a_key_says_otherwise),
	};
	return cmocka_run_group_tests(tests, NULL, NULL);
}
