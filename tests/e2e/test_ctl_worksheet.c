/* These tests cover ladderctl --worksheet. */
#include "../harness/harness.h"

TEST(a_worksheet_has_blanks_and_then_the_answers)
{
	assert_result(
		shell("ladderctl -f etc/example.txt --puzzle --worksheet --from hot --to cog"), 0,
		"Change one letter at a time, making a new word in each blank.\n\n\n"
		"  1. hot   _ _ _   _ _ _   cog\n"
		"\f\nAnswers (others may be right too)\n\n"
		"  1. hot dot dog cog\n");
	assert_starts(shell("echo to, ton, not | ladderctl -f - --moves add-remove,anagram "
	                    "--puzzle --worksheet")
	                      .out,
	              "Add or remove one letter or rearrange one word at a time");
	assert_result(shell("ladderctl -f " ENGLISH_PATH
	                    " --puzzle --worksheet --steps 20 --length 6 -n 12 | awk 'length > 79 "
	                    "{ print } /^ *[0-9]+[.] / { n++ } END { print n }'"),
	              0, "24\n");
}

TEST(a_worksheet_takes_pairs_and_numbers_on)
{
	const char *const sheet =
		"Change one letter at a time, making a new word in each blank.\n\n\n"
		"  8. hit   _ _ _   _ _ _   _ _ _   cog\n\n\n"
		"  9. dot   _ _ _   cog\n"
		"\f\nAnswers (others may be right too)\n\n"
		"  8. hit hot lot log cog\n"
		"  9. dot dog cog\n";
	const char *command = format("ladderctl -f etc/example.txt --common %s --worksheet",
	                             scratch_file("common", "hot\nlot\nlog\n"));
	assert_result(shell("printf 'hit cog\\n\\ndot,cog' | %s --batch --offset 7", command), 0,
	              sheet);
	const struct result gap = shell(
		"printf 'hit cog\\nzzz cog\\ndot cog' | %s --puzzle --batch --offset 7", command);
	assert_result(gap, 1, sheet);
	assert_contains(gap.err, "zzz to cog is left out");
	assert_contains(shell("%s hit cog", command).out, "\n  1. hit hot lot log cog\n");
	assert_result(shell("%s zzz cog", command), 1, "");
	assert_result(shell("echo h1t cog | %s --batch", command), 2, "");
	assert_contains(shell("%s --steps 1 --offset 1", command).out, "\n  2. ");
}

TEST(a_worksheet_of_ladders_made_to_order_fills_in_what_is_fixed)
{
	const struct daemon daemon = serve_shipped_config();
	const char *const cases[][3] = {
		{"lion lamb --steps 7", "1. lion   _ _ _ _   _ _ _ _   ",
	         "1. lion loon look lock lack lace lame lamb\n"},
		{"cold warm --via WORD", "1. cold   _ _ _ _   word   _ _ _ _   warm\n",
	         "1. cold cord word "},
		{"cold warm --pattern '?O??,*,??r?,warn'",
	         "1. cold   _ o _ _   _ _ _ _   _ _ r _   warn   warm\n",
	         "1. cold cord word worn warn warm\n"},
	};
	for (size_t i = 0; i < COUNT_OF(cases); i++) {
		const struct result sheet = shell("ladderctl --worksheet %s", cases[i][0]);
		assert_result(sheet, 0, NULL);
		assert_contains(sheet.out, cases[i][1]);
		assert_contains(strchr(sheet.out, '\f'), cases[i][2]);
	}
	const struct result pairs =
		shell("printf 'lion lamb\\ncold warm' | ladderctl --worksheet --batch --steps 3");
	assert_result(pairs, 1, NULL);
	assert_contains(pairs.out, "1. lion   _ _ _ _   _ _ _ _   lamb\n");
	assert_contains(pairs.err, "cold to warm is left out: no ladder fits");
	daemon_stop(&daemon);
	assert_contains(
		shell("echo masse, kasse, kasso | ladderctl -f - --replace ß=ss --worksheet "
	              "masse kasso --pattern '?aß?'")
			.out,
		"1. masse   _ a s s _   kasso\n");
}

int main(void)
{
	const struct CMUnitTest tests[] = {
		CASE(a_worksheet_has_blanks_and_then_the_answers),
		CASE(a_worksheet_takes_pairs_and_numbers_on),
		CASE(a_worksheet_of_ladders_made_to_order_fills_in_what_is_fixed),
	};
	return cmocka_run_group_tests(tests, NULL, NULL);
}
