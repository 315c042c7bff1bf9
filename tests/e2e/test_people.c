/* ladderctl as a person meets it: on a terminal, and making slips. */
#include "../harness/harness.h"

#include <sys/socket.h>
#include <unistd.h>

#define BEST "black slack slick slice spice spine shine whine white"

TEST(a_terminal_gets_the_best_ladder_first_and_a_pipe_byte_order)
{
	const struct daemon daemon = serve_shipped_config();
	assert_starts(plainly("black white"), BEST "\n");
	assert_starts(plainly("head tail"), "head held hell hall hail tail\n");
	assert_starts(plainly("black white english --order bytes"), "black blank blink ");
	assert_starts(shell("ladderctl black white english").out, "black blank blink ");
	assert_contains(plainly("black white english --json"), "[[\"black\",\"blank\",");
	assert_contains(plainly("--puzzle --from black --to white --solution"), ": " BEST "\n");
	daemon_stop(&daemon);
}

TEST(uncommon_words_are_set_apart_and_long_ladders_wrap)
{
	const struct daemon daemon = serve_shipped_config();
	assert_starts(on_terminal("stty cols 24; NO_COLOR=1 ladderctl order chaos -n 1"),
	              "order older elder eider*\n  rider rides rises\n  roses ");
	assert_contains(on_terminal("ladderctl order chaos -n 1"),
	                " \033[2me\033[1;33mi\033[0m\033[2mder*\033[0m ");
	/* No longer ladder has fewer uncommon words, so no offer follows the summary. */
	assert_true(text_ends(text_of(plainly("order chaos")), "--offset, or a pipe.\n"));
	const char *slip = plainly("wram cold family");
	assert_contains(slip, "With no uncommon words it takes 13 steps: ladderctl -d family "
	                      "--easiest wram cold\n");
	assert_contains(slip, "\"wram\" is not in the dictionary; did you mean warm, ");
	daemon_stop(&daemon);
}

TEST(a_missing_answer_comes_with_its_cause_and_the_next_command)
{
	const char *const cases[][2] = {
		{"ocean water", "\"ocean\" has no neighbours; for the words that \"water\" "
	                        "reaches: ladderctl --distances water\n"},
		{"hello world family", "\"world\" reaches only 14 words; to see which: ladderctl "
	                               "-d family --distances world\n"},
		{"order chaos --only-common",
	         "--only-common is the cause; without it there are 28: ladderctl order chaos\n"},
		{"hit cog example --avoid hot", "--avoid is the cause"},
		{"cold wram", "did you mean warm, "},
		{"cold warmm", "did you mean warm?"},
		{"cold siht family", "is not in the dictionary; did you mean sift or silt?"},
		{"cold to warm", "ladderctl --dicts\nladderctl: a third word names a dictionary, "
	                         "so leave out \"to\": ladderctl cold warm\n"},
		{"cold warm --seed 1",
	         "--seed does not go with this question; see ladderctl --help"},
		{"play", "that is --play"},
		{"help", "that is --help"},
		{"-f chain hit cog --via hot --steps 5",
	         "through --via takes 4 steps, and none takes 5"},
		{"-f chain hit dog --via cog", "\"cog\" is a dead end"},
		{"-f chain --top 2 --common 'my words' hot dot",
	         "top cut chain, not the list of common words"},
		{"--co", "is ambiguous"},
		{"--play colf warm", "\"colf\" is not in the dictionary; did you mean calf, cold"},
		{"--puzzle --from witch --to fairy", "a word that this dictionary hides"},
		{"cold warm -n x", "--limit takes a number"},
		{"--puzzle --to sty", "\"sty\" is uncommon"},
		{"--puzzle --to qqqq", "\"qqqq\" is not in the dictionary"},
		{"--puzzle --from cold --to warm --steps 7", "4 steps apart"},
		{"--puzzle --to poop --length 5",
	         "\"poop\" has 4 letters\nladderctl: --length is the cause"},
		{"--puzzle --from cold --to warm --length 3", "--length is the cause"},
		{"--play --length 30",
	         "--length is the cause; without it there is one: ladderctl --play\n"},
		{"--puzzle --from cold --to warm --unique", "--unique is the cause"},
		{"--puzzle --length 4 --steps 50", "--steps is the cause"},
		{"--puzzle --length 30 --steps 50", "try fewer conditions"},
		{"--play cold", "--play takes two words or none"},
		{"-f chain --play cold", "--play takes two words or none"},
		{"--worksheet cold", "--worksheet takes two words or none"},
		{"--puzzle cold", "--puzzle takes no word, and a further one names a dictionary"},
		{"--neighbours cold warm", "--neighbours takes one word"},
		{"--puzzle --from order --to chaos", "ladderctl --play order chaos"},
		{"-f 'my words' hit zzz --any-end", "ladderctl -f 'my words' --distances hit\n"},
		{"-f 'my words' hit cog --only-common", "--only-common does nothing here"},
		{"-f 'my words' --hidden hot hit cog", "a word that this dictionary hides"},
	};
	const struct daemon daemon = serve_shipped_config();
	scratch_file("my words", EXAMPLE_WORDS);
	scratch_file("hot", "hot\n");
	scratch_file("chain", "hot\ndot\ndog\ncog\n");
	for (size_t i = 0; i < COUNT_OF(cases); i++)
		assert_contains(shell("cd %s; ladderctl %s", scratch_path(""), cases[i][0]).err,
		                cases[i][1]);
	assert_result(shell("ladderctl --puzzle --from black --to white | wc -w"), 0, "9\n");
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

int main(void)
{
	const struct CMUnitTest tests[] = {
		CASE(a_terminal_gets_the_best_ladder_first_and_a_pipe_byte_order),
		CASE(uncommon_words_are_set_apart_and_long_ladders_wrap),
		CASE(a_missing_answer_comes_with_its_cause_and_the_next_command),
		CASE(the_family_dictionary_shows_no_offensive_word),
		CASE(a_count_of_neighbours_includes_the_hidden_ones),
		CASE(an_attempt_may_be_written_with_commas_and_blanks),
		CASE(an_attempt_may_be_written_with_arrows_that_are_no_letters),
	};
	return cmocka_run_group_tests(tests, NULL, NULL);
}
