/* The package's files under a real, private systemd. Skipped where that cannot run. */
#include "../harness/harness.h"

enum { CANNOT_RUN = 77 };

static void expect_output(const char *scenario, const char *expected)
{
	const struct result result =
		shell("tests/with-systemd build/deb/debian/ladderd "
	              "env -i PATH=/usr/bin sh -c \"$(cat tests/e2e/scenarios); %s\"",
	              scenario);
	if (result.status == CANNOT_RUN)
		skip();
	assert_result(result, 0, expected);
}

TEST(an_ordinary_user_starts_the_service_but_cannot_reload_it)
{
	expect_output("activation", "inactive\n" HIT_COG_ROWS "active\n"
	                            "Serving 127992 words in 3 dictionaries\n"
	                            "not root\n denied\nsuccess\n2\n");
}

TEST(reload_waits_and_reports_failure)
{
	expect_output("reloads", "hit hot hog cog\n"
	                         "failed\nactive\nkeep lists in /etc/ladderd\n"
	                         "hit hot hog cog\n");
}

TEST(no_client_fails_during_restarts_or_after_a_kill)
{
	expect_output("restarts", "2\n2\n1\n");
}

TEST(the_watchdog_catches_a_stuck_loop_but_not_a_slow_load)
{
	expect_output("watchdog", "activating\n2\n0\n2\n1\n");
}

TEST(the_units_are_valid_and_hardened)
{
	expect_output("hardening", "hardened\n");
}

/* Here, because only a private /run and /tmp make the default paths safe to use. */
TEST(anyone_can_run_the_daemon_by_hand_and_find_it)
{
	expect_output("default_paths", "2\n/run/ladderd/ladderd.sock\n"
	                               "2\n/tmp/ladderd-1234/ladderd.sock\n700\n"
	                               "2\n/run/mine/ladderd.sock\n"
	                               "not private\n");
}

TEST(users_that_all_look_like_the_daemons_own_may_not_reload)
{
	expect_output("overflow_user", " denied\nroot may\n");
}

TEST(the_built_in_config_does_not_hide_an_unreadable_folder)
{
	expect_output("unreadable_config_folder",
	              "ladderctl: reload-failed: /etc/ladderd/ladderd.yaml: Permission "
	              "denied\nreloaded\n");
}

int main(void)
{
	const struct CMUnitTest tests[] = {
		CASE(an_ordinary_user_starts_the_service_but_cannot_reload_it),
		CASE(reload_waits_and_reports_failure),
		CASE(no_client_fails_during_restarts_or_after_a_kill),
		CASE(the_watchdog_catches_a_stuck_loop_but_not_a_slow_load),
		CASE(the_units_are_valid_and_hardened),
		CASE(anyone_can_run_the_daemon_by_hand_and_find_it),
		CASE(users_that_all_look_like_the_daemons_own_may_not_reload),
		CASE(the_built_in_config_does_not_hide_an_unreadable_folder),
	};
	return cmocka_run_group_tests(tests, NULL, NULL);
}
