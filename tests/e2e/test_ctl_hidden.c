/* These tests cover the words that the shipped dictionaries hide from ladderctl's answers. */
#include "../harness/harness.h"

TEST(the_default_dictionary_shows_only_words)
{
	const struct daemon daemon = serve_shipped_config();
	const char *const cases[][2] = {{"lie six", "lix"},
	                                {"puns loss", "poss"},
	                                {"ups tap", "rps"},
	                                {"go is", "gs"},
	                                {"to us", "ts"}};
	for (size_t i = 0; i < COUNT_OF(cases); i++) {
		const struct result shown = shell("ladderctl %s", cases[i][0]);
		assert_result(shown, 0, NULL);
		assert_null(strstr(shown.out, cases[i][1]));
		assert_contains(shell("ladderctl %s english", cases[i][0]).out, cases[i][1]);
	}
	assert_starts(shell("ladderctl --check lie lix").out, "valid=yes");
	assert_result(shell("ladderctl --words | grep -cE '^(app|bot|intro|widget) '"), 0, "4\n");
	assert_result(
		shell("ladderctl --words | cut -d ' ' -f 1 | grep -xE '.|.s|mm' | sort | xargs"), 0,
		"a as i is o us\n");
	/* Each word of not-words.txt is listed, and none of three letters or more is common. */
	assert_result(shell("ladderctl --words english | awk '$4 == \"no\" || length($1) < 3 { "
	                    "print $1 }' >%s; grep "
	                    "'^[^#]' etc/not-words.txt | grep -vxFf %s",
	                    scratch_path("uncommon"), scratch_path("uncommon")),
	              1, "");
	daemon_stop(&daemon);
}

TEST(the_family_dictionary_shows_no_offensive_word)
{
	const struct daemon daemon = serve_shipped_config();
	const char *year = "--puzzle --seed daily -n 20000";

	assert_result(shell("grep '^[a-z]' etc/offensive.txt >%s; ladderctl witch fairy english | "
	                    "grep -qwFf %s",
	                    scratch_path("rude"), scratch_path("rude")),
	              0, "");
	assert_result(shell("(ladderctl %s; ladderctl %s english; ladderctl black white; ladderctl "
	                    "witch fairy) | grep -wFf %s",
	                    year, year, scratch_path("rude")),
	              1, "");
	assert_contains(plainly("witch fairy"),
	                "through a word that this dictionary hides, it takes only 12 steps");
	assert_contains(plainly("--hint witch fairy"), "only 12 steps");
	assert_string_equal(shell("ladderctl witch fairy").err, "");
	assert_string_equal(plainly("-c cold warm"), "4\n");
	assert_result(shell("ladderctl --check clink chink"), 0,
	              "valid=yes steps=1 par=1 left=0 shown-par=1 shown-left=0\n");
	daemon_stop(&daemon);
}

TEST(a_count_of_neighbours_includes_the_hidden_ones)
{
	const struct daemon daemon = serve_shipped_config();
	const char *const words[] = {"cut", "ship", "zuck"};
	for (size_t i = 0; i < COUNT_OF(words); i++) {
		const char *all = shell("ladderctl --neighbours %s english | wc -l", words[i]).out;
		assert_string_not_equal(shell("ladderctl --neighbours %s | wc -l", words[i]).out,
		                        all);
		assert_result(shell("ladderctl --neighbours --count %s", words[i]), 0, all);
		assert_result(
			shell("echo %s | ladderctl --neighbours --batch | cut -f 2", words[i]), 0,
			all);
	}
	assert_contains(plainly("--neighbours cut"),
	                "\n15 neighbours, and 1 that this dictionary hides\n");
	assert_contains(shell("ladderctl --neighbours cut --json").out, "\"hidden\":1,");
	daemon_stop(&daemon);
}

int main(void)
{
	const struct CMUnitTest tests[] = {
		CASE(the_default_dictionary_shows_only_words),
		CASE(the_family_dictionary_shows_no_offensive_word),
		CASE(a_count_of_neighbours_includes_the_hidden_ones),
	};
	return cmocka_run_group_tests(tests, NULL, NULL);
}
