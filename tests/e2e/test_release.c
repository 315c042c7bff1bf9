/* What the released commit answered, this one must too. */
#include "../harness/harness.h"

TEST(the_released_transcript_still_holds)
{
	const struct result result = shell("tests/release/transcript replay");
	assert_result(result, 0, NULL);
	assert_string_equal(result.out, "0 of 165 differ\n");
}

int main(void)
{
	const struct CMUnitTest tests[] = {
		CASE(the_released_transcript_still_holds),
	};
	return cmocka_run_group_tests(tests, NULL, NULL);
}
