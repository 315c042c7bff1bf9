/* These tests cover how text becomes a canonical word, or is escaped to be shown. */
#include "../harness/harness.h"
#include "ladder/base/spelling.h"
#include "ladder/base/utf8.h"

#include <utf8proc.h>

/* Returns "word letters", or the verdict. */
static const char *canonical(struct spelling_rules rules, const char *raw)
{
	struct spelling spelling;
	struct error error;
	struct word word;
	assert_true(spelling_init(&spelling, &rules, &error));
	const enum spelling_verdict verdict = spelling_apply(&spelling, text_of(raw), &word);
	spelling_free(&spelling);
	if (verdict != SPELLING_WORD)
		return verdict == SPELLING_TOO_LONG ? "too long" : "not a word";
	assert_int_equal(letters_count(word_text(&word)), word.letters);
	return format("%.*s %zu", (int)word.size, word.bytes, word.letters);
}

static const struct spelling_rules usual;

TEST(words_are_lowered_and_composed)
{
	assert_string_equal(canonical(usual, "HoT"), "hot 3");
	assert_string_equal(canonical(usual, "Straße"), "straße 6");
	assert_string_equal(canonical(usual, "STRAẞE"), "straße 6");
	assert_string_equal(canonical(usual, "BA\u0308R"), "bär 3");
	assert_string_equal(canonical(usual, "J\u030c"), "\u01f0 1");
	assert_string_equal(canonical(usual, "\u1112\u1161\u11ab"), "한 1");
	assert_string_equal(canonical(usual, "ПЕРЕПРОГРАМУВАННЯ"), "перепрограмування 17");
}

TEST(marks_and_joiners_belong_to_their_letter)
{
	assert_string_equal(canonical(usual, "किताब"), "किताब 3");
	assert_string_equal(canonical(usual, "abcdefgq\u0301rstuvwxyz"),
	                    "abcdefgq\u0301rstuvwxyz 17");
	assert_string_equal(canonical(usual, "می\u200cرو"), "می\u200cرو 4");
	assert_string_equal(canonical(usual, "\u0301a"), "not a word");
}

TEST(sigma_is_final_at_the_end_only)
{
	assert_string_equal(canonical(usual, "ΣΟΦΟΣ"), "σοφος 5");
	assert_string_equal(canonical(usual, "ςοφοσ"), "σοφος 5");
	assert_string_equal(canonical(usual, "ασ\u0331"), "ας\u0331 2");
}

TEST(turkish_casing_keeps_two_kinds_of_i)
{
	const struct spelling_rules turkish = {.turkish = true};
	assert_string_equal(canonical(turkish, "ISIİ"), "ısıi 4");
	assert_string_equal(canonical(turkish, "I\u0307Z"), "iz 2");
	assert_string_equal(canonical(usual, "ISIİ"), "isii 4");
}

TEST(accents_are_stripped_unless_the_alphabet_names_the_letter)
{
	const struct spelling_rules spanish = {format("abcdefghijklmnÑopqrstuvwxyz"),
	                                       .strip_accents = true};
	assert_string_equal(canonical(spanish, "Cañón"), "cañon 5");
	assert_string_equal(canonical((struct spelling_rules){.strip_accents = true}, "Cañón"),
	                    "canon 5");
	assert_string_equal(canonical((struct spelling_rules){.strip_accents = true}, "किताब"),
	                    "किताब 3");
	assert_string_equal(canonical(spanish, "straße"), "not a word");
}

TEST(an_alphabet_may_name_digits)
{
	assert_string_equal(
		canonical((struct spelling_rules){.alphabet = format("0123456789")}, "1033"),
		"1033 4");
	assert_string_equal(canonical(usual, "1033"), "not a word");
}

TEST(only_one_to_64_letters_make_a_word)
{
	assert_string_equal(canonical(usual, repeated("ä", 64)),
	                    format("%s 64", repeated("ä", 64)));
	assert_string_equal(canonical(usual, repeated("a", 65)), "too long");
	assert_string_equal(canonical(usual, repeated(format("q%s", repeated("\u0301", 30)), 20)),
	                    "too long");
	assert_contains(canonical(usual, format("q%s", repeated("\u0301", 30))), " 1");
	assert_string_equal(canonical(usual, format("q%s", repeated("\u0301", 31))), "not a word");
	assert_string_equal(canonical(usual, format("á%s", repeated("\u0301", 30))), "not a word");
	assert_string_equal(
		canonical(usual, format("x%s%s", repeated("\u0301", 511), repeated("\u0316", 511))),
		"not a word");
	const char *const others[] = {"",     "dog's",    "a b",         "a\xff",
	                              "\xc3", "\xc0\xa1", "\xed\xa0\x80"};
	for (size_t i = 0; i < COUNT_OF(others); i++)
		assert_string_equal(canonical(usual, others[i]), "not a word");
}

TEST(the_fast_path_agrees_with_the_full_procedure)
{
	struct spelling fast;
	struct error error;
	static const struct spelling slow; /* A zeroed spelling has no shortcuts. */
	assert_true(spelling_init(&fast, &usual, &error));
	uint64_t random = 1;
	size_t words = 0;
	for (size_t i = 0; i < 100000; i++) {
		uint8_t bytes[8];
		size_t size = 0;
		for (size_t letter = 0; letter < 2; letter++)
			size += (size_t)utf8proc_encode_char(
				(int32_t)random_below(&random, SPELLING_SHORTCUTS), bytes + size);
		const struct text raw = {(const char *)bytes, size};
		struct word a;
		struct word b;
		const enum spelling_verdict verdict = spelling_apply(&fast, raw, &a);
		assert_int_equal(verdict, spelling_apply(&slow, raw, &b));
		if (verdict == SPELLING_WORD) {
			assert_true(text_equal(word_text(&a), word_text(&b)) &&
			            a.had_capital == b.had_capital);
			words++;
		}
	}
	assert_true(words > 10000);
	spelling_free(&fast);
}

TEST(escaped_text_cannot_forge_lines_or_steer_a_terminal)
{
	assert_string_equal(excerpt_of(text_of("bär\n\033[2J\xff")).string,
	                    "bär\\x0a\\x1b[2J\\xff");
	assert_string_equal(excerpt_of(text_of("\xc2\x9b")).string, "\\xc2\\x9b");
	assert_string_equal(excerpt_of(text_of(repeated("ä", 100))).string,
	                    format("%s...", repeated("ä", 38)));
}

TEST(text_from_a_pdf_or_a_phone_is_as_typed)
{
	const struct spelling_rules elided = {.alphabet = format("lami'")};
	assert_string_equal(canonical(usual, "o\ufb03ce"), "office 6");
	assert_string_equal(canonical(usual, "ＨＯＴ"), "hot 3");
	assert_string_equal(canonical(usual, "ｶﾞｽ"), "ガス 2");
	assert_string_equal(canonical(usual, "\ufeb3\u0640\ufefc\ufee1"), "سلام 4");
	assert_string_equal(canonical(usual, "\u0628\ufe76"), "\u0628\u064e 1");
	assert_string_equal(canonical(elided, "l\u2019ami"), "l'ami 5");
	assert_string_equal(canonical(elided, "l\u02bcami"), "l'ami 5");
	assert_string_equal(
		canonical((struct spelling_rules){.alphabet = format("'\u02bca")}, "\u2019\u02bca"),
		"'\u02bca 3");
	assert_string_equal(canonical(usual, "l\u2019ami"), "not a word");
	assert_string_equal(canonical(usual, "año"), "año 3");
}

TEST(spellings_are_replaced_once_and_the_longest_first)
{
	const char *const cases[][3] = {
		{"œ=oe,ß=ss", "SŒUR", "soeur 5"}, {"œ=oe,ß=ss", "Maße", "masse 5"},
		{"œ=oe,ß=ss", "MAẞE", "masse 5"}, {"lj=ǉ", "LJUBAV", "ǉubav 5"},
		{"lj=ǉ", "lav", "lav 3"},         {"a=b,b=c", "ab", "bc 2"},
		{"s=z,sch=š", "schs", "šz 2"},    {"-=", "e-mail", "email 5"},
		{"-=", "-", "not a word"},        {"カ=か", "ｶ", "か 1"},
		{"Ä=AE", "a\u0308", "ae 2"},      {"x=σ", "ax", "aς 2"},
	};
	for (size_t i = 0; i < COUNT_OF(cases); i++)
		assert_string_equal(
			canonical((struct spelling_rules){.replace = format("%s", cases[i][0])},
		                  cases[i][1]),
			cases[i][2]);
	assert_string_equal(
		canonical((struct spelling_rules){.replace = format("ä=ae"), .strip_accents = true},
	                  "häré"),
		"haere 5");
}

TEST(hebrew_finals_are_joined_only_on_request)
{
	const struct spelling_rules joined = {.finals = FINALS_SIGMA_AND_HEBREW};
	assert_string_equal(canonical(joined, "םלכ"), "מלך 3");
	assert_string_equal(canonical(usual, "םלכ"), "םלכ 3");
}

/* A soft hyphen changes no word but has no shortcut, so adding one forces the full procedure. */
TEST(replacing_by_shortcuts_agrees_with_the_full_procedure)
{
	static const char *const pieces[] = {"a", "A", "b", "l", "J", "j", "ß",
	                                     "ä", "Σ", "σ", "ж", "'", "1", "I"};
	static struct spelling spelling;
	uint64_t random = 1;
	for (unsigned choices = 0; choices < 8; choices++) {
		const struct spelling_rules rules = {choices & 1 ? format("abjsäσ'ǉı") : NULL,
		                                     format("lj=ǉ,ß=ss,ab=ba,aba=,ж=σa,1=j,bσ=ä"),
		                                     choices & 2, .turkish = choices & 4};
		struct error error;
		assert_true(spelling_init(&spelling, &rules, &error));
		for (size_t i = 0; i < 5000; i++) {
			char raw[32] = "";
			struct word words[2];
			for (size_t count = 1 + random_below(&random, 5); count > 0; count--)
				strncat(raw, pieces[random_below(&random, COUNT_OF(pieces))], 2);
			const enum spelling_verdict verdict =
				spelling_apply(&spelling, text_of(raw), &words[0]);
			strncat(raw, "\u00ad", 3);
			assert_int_equal(spelling_apply(&spelling, text_of(raw), &words[1]),
			                 verdict);
			assert_true(verdict != SPELLING_WORD ||
			            (text_equal(word_text(&words[0]), word_text(&words[1])) &&
			             words[0].had_capital == words[1].had_capital));
		}
		spelling_free(&spelling);
	}
}

TEST(a_non_joiner_at_either_end_is_dropped)
{
	assert_string_equal(canonical(usual, "cord\u200c"), "cord 4");
	assert_string_equal(canonical(usual, "\u200c\u200cمی\u200cرو\u200c\u200f"), "می\u200cرو 4");
	assert_string_equal(
		canonical((struct spelling_rules){.alphabet = "cord"}, "\u200cCord\u200c"),
		"cord 4");
	assert_string_equal(canonical(usual, "ΩΣ\u200c"), "ως 2");
	assert_string_equal(canonical(usual, "\u200c"), "not a word");
}

int main(void)
{
	const struct CMUnitTest tests[] = {
		CASE(words_are_lowered_and_composed),
		CASE(marks_and_joiners_belong_to_their_letter),
		CASE(sigma_is_final_at_the_end_only),
		CASE(turkish_casing_keeps_two_kinds_of_i),
		CASE(accents_are_stripped_unless_the_alphabet_names_the_letter),
		CASE(an_alphabet_may_name_digits),
		CASE(only_one_to_64_letters_make_a_word),
		CASE(the_fast_path_agrees_with_the_full_procedure),
		CASE(escaped_text_cannot_forge_lines_or_steer_a_terminal),
		CASE(text_from_a_pdf_or_a_phone_is_as_typed),
		CASE(spellings_are_replaced_once_and_the_longest_first),
		CASE(hebrew_finals_are_joined_only_on_request),
		CASE(replacing_by_shortcuts_agrees_with_the_full_procedure),
		CASE(a_non_joiner_at_either_end_is_dropped),
	};
	return cmocka_run_group_tests(tests, NULL, NULL);
}
