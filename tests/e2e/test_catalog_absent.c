/* These test dictionaries whose lists are not installed. */
#include "../harness/harness.h"

TEST(an_absent_dictionary_is_silent_until_it_is_asked_for)
{
	const struct daemon daemon = serve_shipped_config();
	const char *cause = format("dictionary \"spanish\" needs %s; install that, and reload\n",
	                           scratch_path("hunspell/es_ES.dic"));
	assert_result(shell("ladderctl --dicts | cut -d ' ' -f 1 | xargs"), 0,
	              "name=english name=example name=family\n");
	assert_result(shell("cut -d ' ' -f 2 %s", daemon.log), 0,
	              "listening\nfamily:\nenglish:\nexample:\nready\n");
	assert_string_equal(daemon_ask(&daemon, "LADDER gato mesa spanish"),
	                    format("ERR unknown-dictionary %s", cause));
	const char *const uses[] = {"gato mesa spanish", "--play --daily -d spanish"};
	for (size_t i = 0; i < COUNT_OF(uses); i++) {
		const struct result result = shell("ladderctl %s", uses[i]);
		assert_result(result, 2, "");
		assert_string_equal(result.err, format("ladderctl: unknown-dictionary: %s", cause));
	}
	assert_contains(shell("echo gato mesa spanish | ladderctl --batch").out, cause);

	const struct result check = shell("ladderd --check -c %s", daemon.config);
	assert_result(check, 0, NULL);
	assert_string_equal(check.err, "");
	assert_contains(check.out, format("\nfrench: absent, since %s is missing\n",
	                                  scratch_path("hunspell/fr_FR.dic")));
	daemon_stop(&daemon);
}

TEST(a_reload_finds_a_list_that_has_come_or_gone)
{
	scratch_file("six", EXAMPLE_WORDS);
	const struct daemon daemon = daemon_start(
		"default: b\ndictionaries:\n"
		"  a: [{path: one, optional: true}, {path: two, optional: true}]\n  b: six\n");
	assert_starts(daemon_ask(&daemon, "LADDER hit cog a"), "ERR unknown-dictionary ");
	assert_string_equal(daemon_ask(&daemon, "LADDER hit cog"), HIT_COG);
	scratch_file("two", EXAMPLE_WORDS);
	assert_string_equal(daemon_ask(&daemon, "RELOAD"), "OK 0\n");
	assert_string_equal(daemon_ask(&daemon, "LADDER hit cog a"), HIT_COG);
	assert_result(shell("rm %s", scratch_path("two")), 0, "");
	assert_string_equal(daemon_ask(&daemon, "RELOAD"), "OK 0\n");
	assert_starts(daemon_ask(&daemon, "DICTS"), "OK 1\nname=b ");
	daemon_stop(&daemon);
}

TEST(any_other_lack_of_words_is_an_error)
{
	const char *const cases[][2] = {
		{"{a: {words: {path: none, optional: true}}, b: six}", "may not be absent"},
		{"{b: six, a: [{path: none, optional: true}, needed]}", "needed: No such file"},
		{"{b: six, a: {words: {path: empty, optional: true}}}", "the list is empty"},
	};
	scratch_file("six", EXAMPLE_WORDS);
	scratch_file("empty", "");
	for (size_t i = 0; i < COUNT_OF(cases); i++) {
		const struct result result =
			shell("ladderd --check -c %s",
		              scratch_file("config", format("dictionaries: %s", cases[i][0])));
		assert_result(result, 1, NULL);
		assert_contains(result.err, cases[i][1]);
	}
}

TEST(with_no_english_list_the_built_in_config_serves_its_example)
{
	if (shell("unshare --mount true").status != 0)
		skip();
	const struct daemon daemon = {.socket = scratch_path("s"), .log = scratch_path("log")};
	process_start(format("exec unshare --mount sh -c 'mount -t tmpfs none /usr/share/dict && "
	                     "mount -t tmpfs none /etc && exec ladderd -s %s' 2>%s",
	                     daemon.socket, daemon.log));
	assert_string_equal(daemon_ask(&daemon, "LADDER hit cog"), HIT_COG);
	assert_contains(daemon_ask(&daemon, "LADDER hit cog family"),
	                "needs /usr/share/dict/words");
	assert_contains(read_file(daemon.log), "so the default dictionary is \"example\"");
}

int main(void)
{
	const struct CMUnitTest tests[] = {
		CASE(an_absent_dictionary_is_silent_until_it_is_asked_for),
		CASE(a_reload_finds_a_list_that_has_come_or_gone),
		CASE(any_other_lack_of_words_is_an_error),
		CASE(with_no_english_list_the_built_in_config_serves_its_example),
	};
	return cmocka_run_group_tests(tests, NULL, NULL);
}
