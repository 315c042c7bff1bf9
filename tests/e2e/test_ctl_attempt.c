/* These tests cover how ladderctl --check reads an attempt and shows its grade. */
#include "../harness/harness.h"

TEST(an_attempt_may_be_written_with_commas_and_blanks)
{
	const char *const attempts[] = {"HOT, DOT, DOG", "hot,dot dog,", "'hot dot dog'",
	                                "hot , dot , dog"};
	for (size_t i = 0; i < COUNT_OF(attempts); i++)
		assert_result(shell("ladderctl -f etc/example.txt --check %s", attempts[i]), 0,
		              "valid=yes steps=2 par=2 left=0\n");
}

TEST(an_attempt_may_be_written_with_arrows_that_are_no_letters)
{
	const char *const attempts[] = {"'HOT → DOT → DOG'", "'hot->dot->dog'", "'hot => dot=>dog'",
	                                "hot '->' dot → dog"};
	for (size_t i = 0; i < COUNT_OF(attempts); i++)
		assert_result(shell("ladderctl -f etc/example.txt --check %s", attempts[i]), 0,
		              "valid=yes steps=2 par=2 left=0\n");
	const char *list = scratch_file("list", "a→b\na→a\na-a\n");
	assert_result(shell("ladderctl -f %s --alphabet ab→- --check 'a→b->a→a=>a-a'", list), 0,
	              "valid=yes steps=2 par=2 left=0\n");
	assert_result(shell("ladderctl -f etc/example.txt hot '->' dog"), 2, "");
}

TEST(a_terminal_gets_the_grade_of_an_attempt_as_a_sentence)
{
	const char *const cases[][2] = {
		{"hot dot xot --to cog", "Not a ladder: word 3, xot, is not in the dictionary.\n"},
		{"hot,dot,log", "Not a ladder: word 3, log, is not one move from dot.\n"},
		{"hit hot --to cog",
	         "A good ladder of 1 step so far; cog is 3 more away. Par is 4.\n"},
		{"hot dot lot", "A good ladder of 2 steps. Par is 1.\n"},
		{"hot dot --to zzz", "A good ladder of 1 step so far, but none leads on to zzz.\n"},
	};
	for (size_t i = 0; i < COUNT_OF(cases); i++) {
		assert_string_equal(plainly(format("-f etc/example.txt --check %s", cases[i][0])),
		                    cases[i][1]);
		assert_starts(shell("ladderctl -f etc/example.txt --check %s", cases[i][0]).out,
		              "valid=");
	}
}

int main(void)
{
	const struct CMUnitTest tests[] = {
		CASE(an_attempt_may_be_written_with_commas_and_blanks),
		CASE(an_attempt_may_be_written_with_arrows_that_are_no_letters),
		CASE(a_terminal_gets_the_grade_of_an_attempt_as_a_sentence),
	};
	return cmocka_run_group_tests(tests, NULL, NULL);
}
