/* This replays the known answers, which programs rely on. */
#include "../harness/harness.h"

TEST(the_known_answers_hold)
{
	const struct result result = shell("tests/known/transcript replay");
	assert_result(result, 0, NULL);
	assert_string_equal(result.out, "0 of 165 differ\n");
}

int main(void)
{
	const struct CMUnitTest tests[] = {
		CASE(the_known_answers_hold),
	};
	return cmocka_run_group_tests(tests, NULL, NULL);
}
