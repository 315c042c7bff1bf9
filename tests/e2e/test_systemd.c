/* These run the package's files under a real, private systemd, and are skipped where that cannot
 * run. Beside each line of expected output stands a label for what the scenario printed there. */
#include "../harness/harness.h"

#define STAGE "build/deb/debian/ladderd"

enum { CANNOT_RUN = 77 };

static void expect_output_on(const char *stage, const char *scenario, const char *expected)
{
	const struct result result = shell("tests/with-systemd %s env -i PATH=/usr/bin sh -c "
	                                   "\"$(cat tests/e2e/scenarios); %s\"",
	                                   stage, scenario);
	if (result.status == CANNOT_RUN)
		skip();
	assert_result(result, 0, expected);
}

static void expect_output(const char *scenario, const char *expected)
{
	expect_output_on(STAGE, scenario, expected);
}

static const char *stage_the_package(void)
{
	const char *stage = scratch_path("stage");
	assert_result(shell("install -D -t %s/usr/share build/ladderd_*.deb", stage), 0, "");
	return stage;
}

TEST(an_ordinary_user_starts_the_service_but_cannot_reload_it)
{
	expect_output("activation",
	              "inactive\n" /* the service, with only its socket started */
	              "hit hot dot dog cog\nhit hot lot log cog\n" /* a user's query */
	              "active\n"                                   /* which started it */
	              "Serving 217597 words in 6 dictionaries\n"   /* its status */
	              "not root\n"                                 /* its user */
	              " denied\n"                                  /* that user's reload */
	              "success\n"                                  /* the result of stopping it */
	              "2\n" /* a count, which starts it again */
	);
}

TEST(reload_waits_and_reports_failure)
{
	expect_output("reloads", "hit hot hog cog\n"            /* a new word serves at once */
	                         "failed\n"                     /* a reload with a list in /tmp */
	                         "active\n"                     /* the service afterwards */
	                         "keep lists in /etc/ladderd\n" /* its status */
	                         "hit hot hog cog\n" /* the same process, on the old words */
	);
}

TEST(the_configs_advice_works_before_and_after_the_first_start)
{
	expect_output("advised_reload", "hit hot hog cog\n");
}

TEST(no_client_fails_during_restarts_or_after_a_kill)
{
	expect_output("restarts", "2\n" /* every count asked during six restarts */
	                          "2\n" /* a count after SIGKILL */
	                          "1\n" /* restarts that systemd made */
	);
}

TEST(the_watchdog_catches_a_stuck_loop_but_not_a_slow_load)
{
	expect_output("watchdog", "activating\n" /* still loading, past both limits */
	                          "2\n"          /* a count once it has loaded */
	                          "0\n"          /* restarts so far */
	                          "2\n"          /* a count after SIGSTOP */
	                          "1\n"          /* restarts by the watchdog */
	);
}

TEST(the_units_are_valid_and_hardened)
{
	expect_output("hardening", "hardened\n");
}

/* This runs under systemd, because only a private /run and /tmp make the default paths safe to use.
 */
TEST(anyone_can_run_the_daemon_by_hand_and_find_it)
{
	expect_output("default_paths",
	              "2\n/run/ladderd/ladderd.sock\n"      /* root's count and socket */
	              "2\n/tmp/ladderd-1234/ladderd.sock\n" /* a user's */
	              "700\n"                               /* that folder's mode */
	              "2\n/run/mine/ladderd.sock\n"         /* with XDG_RUNTIME_DIR */
	              "not private\n"                       /* in a folder of someone else */
	);
}

TEST(users_that_all_look_like_the_daemons_own_may_not_reload)
{
	expect_output("overflow_user", " denied\n"  /* an unmapped user's reload */
	                               "root may\n" /* root's */
	);
}

TEST(the_built_in_config_does_not_hide_an_unreadable_folder)
{
	expect_output("unreadable_config_folder",
	              "ladderctl: reload-failed: /etc/ladderd/ladderd.yaml: Permission "
	              "denied\nreloaded\n");
}

TEST(reload_follows_a_customised_socket)
{
	const char *stage = scratch_path("stage");
	const char *drop_in = scratch_file(
		"drop-in",
		"[Socket]\nListenStream=\nListenStream=/run/games/words.sock\nSocketMode=0660\n");
	const char *folder = format("%s/usr/lib/systemd/system/ladderd.socket.d", stage);
	assert_result(shell("cp -a %s %s", STAGE, stage), 0, "");
	assert_result(shell("install -D -m 644 %s %s/games.conf", drop_in, folder), 0, "");
	expect_output_on(stage, "reload_on_a_customised_socket",
	                 "660\n"             /* the socket's mode */
	                 "hit hot hog cog\n" /* after a good reload */
	                 "failed\n"          /* a bad one */
	);
	expect_output("reload_without_a_path", "reloaded\n");
}

TEST(the_replica_recipe_opens_its_port_and_probes_idle_peers)
{
	expect_output("replica_recipe", "OK 0 steps=4 count=2 unlisted=hit\n" /* asked over TCP */
	                                "kept alive\n" /* an idle connection */
	                                "reloaded\n"   /* through the Unix socket */
	);
}

TEST(an_upgrade_keeps_the_config_and_loses_no_query)
{
	expect_output_on(
		stage_the_package(), "upgrade",
		"active inactive ladderd.socket\n" /* socket, service, and what is enabled */
		"2\n"                              /* a count from the edited config */
		"2\n"                              /* every count asked during the upgrade */
		"active active ladderd.socket\n"   /* the units, with a new process */
	);
}

TEST(an_upgrade_that_would_refuse_a_list_leaves_the_old_daemon_serving)
{
	expect_output_on(stage_the_package(), "upgrade_with_a_refused_list",
	                 "set counts\nnot restarted\n" /* what dpkg shows */
	                 "2\n"                         /* a count afterwards */
	);
}

TEST(a_failed_removal_goes_on_serving_and_a_purge_leaves_nothing)
{
	expect_output_on(stage_the_package(), "removal",
	                 "2\n" /* a count after the failed removal */
	                 "active active ladderd.service ladderd.socket\n" /* the units then */
	                 "inactive inactive\n"                            /* after the purge */
	                 "0\n"                                            /* entries left in /etc */
	);
}

TEST(a_daemon_that_cannot_start_says_so_to_each_client)
{
	const char *told =
		"ladderctl: unavailable: the daemon could not start; its log says why\n3\n";
	expect_output("failed_start", format("%s%s3\n2\n", told, told));
}

TEST(the_unit_denies_no_call_that_the_daemon_makes)
{
	expect_output("no_denied_call", "1\n"         /* rows of a slow request */
	                                "1\n"         /* and after a reload */
	                                "0 success\n" /* restarts, and the result of stopping */
	                                "signal\n" /* that, had a call that it needs been denied */
	);
}

TEST(an_upgrade_checks_the_config_that_the_unit_names)
{
	expect_output_on(stage_the_package(), "upgrade_with_another_config",
	                 "restarted\n"     /* with a mistake in the usual config */
	                 "not restarted\n" /* with one in its own */
	);
}

int main(void)
{
	const struct CMUnitTest tests[] = {
		CASE(an_ordinary_user_starts_the_service_but_cannot_reload_it),
		CASE(reload_waits_and_reports_failure),
		CASE(the_configs_advice_works_before_and_after_the_first_start),
		CASE(no_client_fails_during_restarts_or_after_a_kill),
		CASE(the_watchdog_catches_a_stuck_loop_but_not_a_slow_load),
		CASE(the_units_are_valid_and_hardened),
		CASE(anyone_can_run_the_daemon_by_hand_and_find_it),
		CASE(users_that_all_look_like_the_daemons_own_may_not_reload),
		CASE(the_built_in_config_does_not_hide_an_unreadable_folder),
		CASE(reload_follows_a_customised_socket),
		CASE(the_replica_recipe_opens_its_port_and_probes_idle_peers),
		CASE(an_upgrade_keeps_the_config_and_loses_no_query),
		CASE(an_upgrade_that_would_refuse_a_list_leaves_the_old_daemon_serving),
		CASE(a_failed_removal_goes_on_serving_and_a_purge_leaves_nothing),
		CASE(a_daemon_that_cannot_start_says_so_to_each_client),
		CASE(the_unit_denies_no_call_that_the_daemon_makes),
		CASE(an_upgrade_checks_the_config_that_the_unit_names),
	};
	return cmocka_run_group_tests(tests, NULL, NULL);
}
