/* ladderctl as a person meets it: on a terminal, making slips, and playing. */
#include "../harness/harness.h"

#include <sys/socket.h>
#include <unistd.h>

#define BEST "black slack shack shark share shire shine whine white"

TEST(a_terminal_gets_the_best_ladder_first_and_a_pipe_byte_order)
{
	const struct daemon daemon = serve_shipped_config();
	assert_starts(plainly("black white"), BEST "\n");
	assert_starts(plainly("head tail"), "head held hell hall hail tail\n");
	assert_starts(plainly("black white --order bytes"), "black blank blink ");
	assert_starts(shell("ladderctl black white").out, "black blank blink ");
	assert_contains(plainly("black white --json"), "[[\"black\",\"blank\",");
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
	assert_contains(slip, "With no uncommon words it takes 15 steps: ladderctl -d family "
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
	         "--only-common is the cause; without it there are 30: ladderctl order chaos\n"},
		{"hit cog example --avoid hot", "--avoid is the cause"},
		{"cold wram", "did you mean warm, "},
		{"cold warmm", "did you mean warm?"},
		{"cold siht family", "is not in the dictionary; did you mean sift or silt?"},
		{"cold to warm", "ladderctl --dicts\nladderctl: a third word names a dictionary, "
	                         "so leave out \"to\": ladderctl cold warm\n"},
		{"cold warm --seed 1", "takes no --seed with this question; see ladderctl --help"},
		{"cold warm -n x", "--limit takes a number"},
		{"--puzzle --to sty", "\"sty\" is uncommon"},
		{"--puzzle --to qqqq", "\"qqqq\" is not in the dictionary"},
		{"--puzzle --from cold --to warm --steps 7", "4 steps apart"},
		{"--puzzle --from order --to chaos", "ladderctl --play order chaos"},
		{"-f 'my words' hit zzz --any-end", "ladderctl -f 'my words' --distances hit\n"},
		{"-f 'my words' hit cog --only-common", "--only-common does nothing here"},
		{"-f 'my words' --hidden hot hit cog", "a word that this dictionary hides"},
	};
	const struct daemon daemon = serve_shipped_config();
	scratch_file("my words", EXAMPLE_WORDS);
	scratch_file("hot", "hot\n");
	for (size_t i = 0; i < COUNT_OF(cases); i++)
		assert_contains(shell("cd %s; ladderctl %s", scratch_path(""), cases[i][0]).err,
		                cases[i][1]);
	assert_result(shell("ladderctl --puzzle --from black --to white | wc -w"), 0, "9\n");
	daemon_stop(&daemon);
}

TEST(the_family_dictionary_shows_no_offensive_word)
{
	const struct daemon daemon = serve_shipped_config();
	const char *year = "--puzzle --steps 5 --length 4 --seed daily -n 365";

	assert_result(
		shell("grep '^[a-z]' etc/offensive.txt >%s; ladderctl %s english | grep -qwFf %s",
	              scratch_path("rude"), year, scratch_path("rude")),
		0, "");
	assert_result(shell("(ladderctl %s family; ladderctl black white family) | grep -wFf %s",
	                    year, scratch_path("rude")),
	              1, "");
	assert_result(shell("ladderctl -d family --check clink chink"), 0,
	              "valid=yes steps=1 par=1 left=0 shown-par=1 shown-left=0\n");
	daemon_stop(&daemon);
}

TEST(a_game_refuses_takes_back_hints_and_scores)
{
	const char *moves = scratch_file(
		"moves",
		"-\n HOT\r\n\nhog\ncog\nhots\nhot\nh t\nd0t\nlot\n-\n?\ndot\nlot\nlog\ncog\n");
	const struct result game = shell("ladderctl -f etc/example.txt --play hit COG <%s", moves);
	assert_result(game, 0, NULL);
	const char *const lines[] = {
		"Turn hit into cog, one move at a time. Par is 4.\n",
		"There is no move to take back.\n",
		"hog is not in the dictionary.\n",
		"cog is not one move from hot: it changes 2 letters.\n",
		"it has 4 letters, not 3.\n",
		"You are at hot already.\n",
		"\"h t\" is not a word.",
		"\"d0t\" is not a word.",
		"hit hot lot ... cog> -\nhit hot ... cog> ?\nTry dot. From hot it takes 3 steps.\n",
		"hit hot dot lot log cog\nSolved in 5 steps, 1 over the par of 4, with 1 hint.\n",
		"hint.\nBest solution: hit hot dot dog cog\n",
	};
	for (size_t i = 0; i < COUNT_OF(lines); i++)
		assert_contains(game.out, lines[i]);
	assert_result(shell("echo ! | ladderctl -f etc/example.txt --play"), 1, NULL);
	assert_contains(shell("echo hot | ladderctl -f etc/example.txt --play hit cog").out,
	                "Stopped after 1 step; par is 4.\nBest solution: ");
	assert_result(shell("ladderctl -f etc/example.txt --play hit zzz"), 1, "");
	assert_result(shell("ladderctl -f etc/example.txt --play hit cog --steps 3"), 2, "");
}

TEST(a_seeded_game_is_the_same_for_everyone_and_family_safe)
{
	const struct daemon daemon = serve_shipped_config();
	const struct result game = shell("ladderctl --play --seed today");
	assert_result(game, 1, shell("ladderctl --play family --seed today").out);
	assert_string_not_equal(game.out, shell("ladderctl --play english --seed today").out);
	assert_result(shell("echo %s | tr ' ' '\\n' | tail -n +2 | ladderctl --play --seed today",
	                    format("%.*s", (int)strcspn(strrchr(game.out, ':'), "\n") - 1,
	                           strrchr(game.out, ':') + 1)),
	              0, NULL);
	daemon_stop(&daemon);
}

int main(void)
{
	const struct CMUnitTest tests[] = {
		CASE(a_terminal_gets_the_best_ladder_first_and_a_pipe_byte_order),
		CASE(uncommon_words_are_set_apart_and_long_ladders_wrap),
		CASE(a_missing_answer_comes_with_its_cause_and_the_next_command),
		CASE(the_family_dictionary_shows_no_offensive_word),
		CASE(a_game_refuses_takes_back_hints_and_scores),
		CASE(a_seeded_game_is_the_same_for_everyone_and_family_safe),

	};
	return cmocka_run_group_tests(tests, NULL, NULL);
}
