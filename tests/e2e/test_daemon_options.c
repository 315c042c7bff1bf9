/* These tests give ladderd flags and paths that it must refuse. */
#include "../harness/harness.h"

TEST(check_takes_no_value)
{
	assert_contains(shell("ladderd --check=x").err, "doesn't allow an argument");
}

TEST(a_check_refuses_a_socket_that_could_never_work)
{
	const char *const cases[][2] = {
		{"~/x.sock", "~ is not expanded here"},
		{"$XDG_RUNTIME_DIR/x.sock", "variables are not expanded"},
		{"localhost:80", "this must be a file's path"},
		{repeated("long", 30), "a socket's path has 1 to 107 bytes"}};
	const char *const pattern = "socket: %s\ndictionaries: {example: example.txt}\n";
	scratch_file("example.txt", EXAMPLE_WORDS);
	for (size_t i = 0; i < COUNT_OF(cases); i++) {
		const struct result result =
			shell("ladderd --check -c %s",
		              scratch_file("config", format(pattern, cases[i][0])));
		assert_result(result, 1, "");
		assert_contains(result.err, cases[i][1]);
	}
	assert_result(shell("ladderd --check -c %s",
	                    scratch_file("config", format(pattern, "later/x.sock"))),
	              0, NULL);
}

TEST(a_tilde_in_the_config_is_said_not_to_be_expanded)
{
	const char *const configs[] = {"dictionaries: {a: {words: ~/list.txt}}",
	                               "socket: ~/s\ndictionaries: {a: example.txt}"};
	for (size_t i = 0; i < COUNT_OF(configs); i++)
		assert_contains(shell("env -u LADDERD_SOCKET timeout 20 ladderd -c %s",
		                      scratch_file("config", configs[i]))
		                        .err,
		                "~ is not expanded");
}

int main(void)
{
	const struct CMUnitTest tests[] = {
		CASE(check_takes_no_value),
		CASE(a_check_refuses_a_socket_that_could_never_work),
		CASE(a_tilde_in_the_config_is_said_not_to_be_expanded),
	};
	return cmocka_run_group_tests(tests, NULL, NULL);
}
