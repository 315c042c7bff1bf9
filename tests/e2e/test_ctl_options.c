/* These tests cover ladderctl's help, and what it does with a bad command line. */
#include "../harness/harness.h"

TEST(short_help_is_one_screen)
{
	assert_result(
		shell("ladderctl -h | awk 'length < 80 { n++ } END { print n == NR && NR < 24 }'"),
		0, "1\n");
}

TEST(bad_usage_and_smuggling_never_reach_the_daemon)
{
	const char *const arguments[] = {
		"",
		"hit",
		"hit cog example more",
		"hit cog --colour",
		"hit cog --limit",
		"--hint --info",
		"--ping -c",
		"--top 5 hit cog",
		"--batch hit cog",
		"--batch --puzzle",
		"-d many hit cog example",
		"--timeout soon hit cog",
		"-f - --batch",
		"hit cog limit=1",
		"'hit cog' example",
		"hit 'cog\nRELOAD'",
		"hit 'cog\tend=any'",
		"hit ''",
		"hit cog -d 'example limit=1'",
		"hit cog --avoid 'dot end=any'",
		"--puzzle --seed 'a\nQUIT'",
		"--check hit to=cog",
		"hit cog --daily",
		"--puzzle --daily --offset 1",
		"--worksheet --hint hit cog",
		"--worksheet hit cog --count",
		"--worksheet hit cog --offset x",
		"--play --worksheet",
		"--puzzle --worksheet --json",
	};
	const struct daemon daemon = serve_standard_config();
	const uint64_t before = reply_number(daemon_ask(&daemon, "STATS"), "requests");
	for (size_t i = 0; i < COUNT_OF(arguments); i++) {
		const struct result result = shell("ladderctl %s", arguments[i]);
		assert_result(result, 2, "");
		assert_starts(result.err, "ladderctl: ");
	}
	assert_int_equal(reply_number(daemon_ask(&daemon, "STATS"), "requests"), before + 1);
	daemon_stop(&daemon);
}

TEST(a_slip_on_the_command_line_is_named)
{
	const struct daemon daemon = serve_shipped_config();
	const char *const cases[][2] = {
		{"play cold warm", "so that is --play\n"},
		{"check cold cord card", "so that is --check\n"},
		{"neighbors cold", "so that is --neighbors\n"},
		{"-f etc/example.txt hint hot cog", "so that is --hint\n"},
		{"hit cog English", "did you mean english?\n"},
		{"--puzzle -d FAMILY", "did you mean family?\n"},
		{"--info exam", "did you mean example?\n"},
		{"", "\"ladderctl cold warm\", or \"ladderctl --play\" for a game\n"},
		{"-f etc/example.txt --worksheet hot cog --detour 1",
	         "--detour does not go with this question"},
		{"-f etc/example.txt --easiest hot cog -n 1",
	         "--limit does not go with this question"},
		{"--file=~/none.txt hot cog", "~ is not expanded"},
		{"-f '$HOME/none.txt' hot cog", "variables are not expanded"},
	};
	for (size_t i = 0; i < COUNT_OF(cases); i++) {
		const struct result result = shell("ladderctl %s", cases[i][0]);
		assert_int_not_equal(result.status, 0);
		assert_contains(result.err, cases[i][1]);
		assert_null(strstr(result.err, "daemon"));
	}
	assert_null(strstr(shell("ladderctl play zzzz").err, "--play"));
	daemon_stop(&daemon);
}

TEST(a_bad_flag_cannot_steer_the_terminal)
{
	const char *const programs[] = {"ladderctl", "ladderd"};
	const char *const cases[][2] = {
		{"--\033[41mX", "unrecognized option '--\\x1b[41mX'\n"},
		{"-\033", "invalid option -- '\\x1b'\n"},
		{"--c=\033\nforged", "'--c=\\x1b\\x0aforged' is ambiguous"}};
	for (size_t i = 0; i < COUNT_OF(programs); i++) {
		for (size_t j = 0; j < COUNT_OF(cases); j++) {
			const struct result result = shell("%s '%s'", programs[i], cases[j][0]);
			assert_result(result, 2, "");
			assert_starts(result.err, format("%s: ", programs[i]));
			assert_contains(result.err, cases[j][1]);
			assert_null(strchr(result.err, '\033'));
		}
	}
}

int main(void)
{
	const struct CMUnitTest tests[] = {
		CASE(short_help_is_one_screen),
		CASE(bad_usage_and_smuggling_never_reach_the_daemon),
		CASE(a_slip_on_the_command_line_is_named),
		CASE(a_bad_flag_cannot_steer_the_terminal),
	};
	return cmocka_run_group_tests(tests, NULL, NULL);
}
