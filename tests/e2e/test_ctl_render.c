/* These tests cover how ladderctl shows answers on a terminal and in a drawing. */
#include "../harness/harness.h"

TEST(a_terminal_gets_highlights_and_summaries)
{
	const struct daemon daemon = serve_standard_config();
	assert_string_equal(on_terminal("ladderctl hot dog"),
	                    "hot \033[1;33md\033[0mot do\033[1;33mg\033[0m\n1 ladder of 2 steps\n");
	assert_string_equal(on_terminal("NO_COLOR=1 ladderctl hit cog"),
	                    HIT_COG_ROWS "2 ladders of 4 steps\nladderctl: note: \"hit\" is not in "
	                                 "the dictionary; did you mean hot?\n");
	assert_contains(on_terminal("ladderctl -f tests/data/wordlists/accents/nfd.txt tor tür"),
	                "t\033[1;33mü\033[0mr");

	const char *many = on_terminal("NO_COLOR=1 ladderctl aaaaaa zzzzzz many");
	assert_int_equal(text_count(text_of(many), '\n'), 21);
	assert_contains(
		many,
		"37778931862957161709568 ladders of 150 steps; 20 shown. For the rest use --limit");

	assert_starts(on_terminal("ladderctl --puzzle --from hot"),
	              "hot to cog, par 3\nAdd --solution to see it, or play it: ladderctl --play "
	              "hot cog\n");
	assert_starts(on_terminal("NO_COLOR=1 ladderctl --puzzle --from hot --solution"),
	              "hot to cog, par 3: hot dot dog cog\n");
	assert_contains(on_terminal("ladderctl --info"),
	                "\n   all         6         8           1         0         6         3  ");
	daemon_stop(&daemon);
}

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

TEST(a_ladder_is_made_to_order_best_first_on_a_terminal)
{
	const struct daemon daemon = serve_shipped_config();
	assert_starts(plainly("lion lamb --steps 7"), "lion loon look lock lack lace lame lamb\n");
	const struct result piped = shell("ladderctl lion lamb --steps 7");
	assert_starts(piped.out, "lion lien lied lies lids lads lams lamb\n");
	assert_contains(piped.err, "there are more; --limit");
	assert_result(shell("ladderctl hit cog example --via lot --via log --json"), 0,
	              "{\"begin\":\"hit\",\"end\":\"cog\",\"steps\":4,\"more\":false,"
	              "\"unlisted\":[\"hit\"],\"ladders\":[[\"hit\",\"hot\",\"lot\",\"log\","
	              "\"cog\"]]}\n");
	daemon_stop(&daemon);
}

/* Finding the best of these ladders outlasts work-seconds, so the fallback to byte order happens
 * however fast the machine is. */
TEST(a_terminal_gets_byte_order_where_best_order_runs_away)
{
	const struct daemon daemon = serve_shipped_config();
	const char *bands =
		shell("for band in 10:0 20:2 35:6; do "
	              "list=/usr/share/dict/scowl/english-words.${band%%:*}; printf ' --common %%s "
	              "--frequency %%s --rarity %%s' $list $list ${band#*:}; done")
			.out;
	const char *const sources[] = {"",
	                               format("-f %s --capitalized skip %s", ENGLISH_PATH, bands)};
	for (size_t i = 0; i < COUNT_OF(sources); i++) {
		const char *screen = plainly(format("%s wheat bread --steps 64", sources[i]));
		assert_contains(screen, "wheat cheat cheap ");
		assert_contains(screen, "These are in byte order");
	}
	daemon_stop(&daemon);
}

TEST(people_are_told_of_too_few_puzzles_and_of_no_frequencies)
{
	const char *const list = "-f etc/example.txt";
	assert_contains(shell("ladderctl %s --puzzle --worksheet -n 10", list).err,
	                "there are no more");
	assert_contains(plainly(format("%s --puzzle -n 10", list)), "there are no more");
	assert_string_equal(shell("ladderctl %s --worksheet -n 1", list).err, "");
	assert_string_equal(shell("ladderctl %s --puzzle -n 10", list).err, "");
	const char *const uses[] = {"--puzzle --steps 1 -n 3", "--worksheet", "--play </dev/null"};
	for (size_t i = 0; i < COUNT_OF(uses); i++) {
		const char *note =
			strstr(plainly(format("%s %s", list, uses[i])), "has no frequencies");
		assert_non_null(note);
		assert_null(strstr(note + 1, "has no frequencies"));
	}
	assert_null(strstr(plainly(format("%s --frequency etc/example.txt --puzzle", list)),
	                   "frequencies"));
}

TEST(a_drawing_has_one_node_for_each_word_on_it)
{
	const struct daemon daemon = serve_shipped_config();
	const char *nodes = "dot -Tplain | awk '$1 == \"node\" { print $2, $NF }'";
	assert_result(shell("ladderctl --dot CORM corm | %s", nodes), 0, "corm #ffd866\n");
	assert_result(shell("ladderctl --dot cold warm -n 1 | %s", nodes), 0,
	              "cold #dbe9f6\ncord #dbe9f6\n");
	assert_contains(shell("ladderctl --dot cold warm -n 3 | %s", nodes).out, "corm white\n");
	daemon_stop(&daemon);
}

int main(void)
{
	const struct CMUnitTest tests[] = {
		CASE(a_terminal_gets_highlights_and_summaries),
		CASE(a_terminal_gets_the_best_ladder_first_and_a_pipe_byte_order),
		CASE(uncommon_words_are_set_apart_and_long_ladders_wrap),
		CASE(a_ladder_is_made_to_order_best_first_on_a_terminal),
		CASE(a_terminal_gets_byte_order_where_best_order_runs_away),
		CASE(people_are_told_of_too_few_puzzles_and_of_no_frequencies),
		CASE(a_drawing_has_one_node_for_each_word_on_it),
	};
	return cmocka_run_group_tests(tests, NULL, NULL);
}
