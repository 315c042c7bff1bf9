/* These tests cover what ladderctl says when it has no answer, and the commands that it suggests.
 * Each sort of command is pasted into a shell, and must do what was promised. */
#include "../harness/harness.h"

static const char *in_scratch(const char *arguments)
{
	return on_terminal(format("cd %s; NO_COLOR=1 ladderctl %s", scratch_path(""), arguments));
}

/* Runs the command that follows `lead` on the screen. */
static struct result paste(const char *arguments, const char *lead)
{
	const char *screen = in_scratch(arguments);
	assert_contains(screen, format("%s: ladderctl", lead));
	const char *command = strstr(screen, lead) + strlen(lead) + strlen(": ");
	return shell("cd %s; %.*s", scratch_path(""), (int)strcspn(command, "\n"), command);
}

static size_t lines_of(struct result result)
{
	assert_result(result, 0, NULL);
	return text_count(text_of(result.out), '\n');
}

TEST(commands_for_the_daemon_keep_their_promises)
{
	const struct daemon daemon = serve_shipped_config();
	assert_contains(
		paste("--puzzle --steps 5 --length 4 --seed a --offset 253", "or play it").out,
		"Par is 5.");
	assert_contains(paste("--puzzle english --from black --to white", "or play it").out,
	                "Turn black into white, one move at a time. Par is 8.");
	assert_contains(paste("--puzzle --from order --to chaos", "to play it anyway").out,
	                "Turn order into chaos");
	assert_int_equal(lines_of(paste("order chaos --only-common", "without it there are 28")),
	                 28);
	assert_int_equal(lines_of(paste("hello world", "only 14 words; to see which")), 1 + 14);
	assert_starts(paste("ocean water", "that \"water\" reaches").out, "water 0\ncater 1\n");
	assert_starts(paste("--puzzle --to sty", "that it reaches").out, "sty 0\n");
	assert_int_equal(lines_of(paste("ocean zebra", "a pair that has a ladder")), 1);
	assert_int_equal(text_count(text_of(paste("wram cold", "it takes 13 steps").out), ' '), 13);
	assert_contains(paste("--puzzle --from hello --to world", "to see why").err,
	                "reaches only 14");
	assert_int_equal(lines_of(paste("cold to warm", "to list them")), 3);
	assert_int_equal(lines_of(paste("cold to warm -n 2", "leave out \"to\"")), 2);
	daemon_stop(&daemon);
}

TEST(a_count_of_words_leaves_out_the_hidden_ones_as_its_command_does)
{
	scratch_file("it's a $list", EXAMPLE_WORDS "-aa\n-ab\n-bb\nzbb\n");
	scratch_file("rude", "zbb\n");
	assert_result(paste("-f \"it's a \\$list\" --hidden rude --alphabet abcdghlotz- -- -aa hot",
	                    "only 2 words; to see which"),
	              0, "-aa 0\n-ab 1\n-bb 2\n");
}

TEST(a_command_that_would_fail_is_left_out)
{
	const char *const lists[] = {"- <words", "/dev/stdin <words", "\"$(printf 'a\\033b')\"",
	                             "\"$(printf 'a\\377b')\"",
	                             format("%swords", repeated("./", 600))};
	scratch_file("words", EXAMPLE_WORDS);
	scratch_file("a\033b", EXAMPLE_WORDS);
	scratch_file("a\377b", EXAMPLE_WORDS);
	for (size_t i = 0; i < COUNT_OF(lists); i++) {
		assert_starts(in_scratch(format("--puzzle --from hot -f %s", lists[i])),
		              "hot to cog, par 3\nAdd --solution to see it\n");
		assert_true(text_ends(text_of(in_scratch(format("zzz hot -f %s", lists[i]))),
		                      "\"zzz\" has no neighbours\n"));
	}
	assert_true(text_ends(
		text_of(in_scratch(format("-f %s one two", scratch_file("lone", "one\ntwo\n")))),
		"neither has any neighbours\n"));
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

TEST(an_order_that_nothing_fits_is_explained)
{
	const char *const cases[][2] = {
		{"lion lamb --steps 2", "the shortest takes 3 steps"},
		{"seed tree --via ugly", "no ladder joins \"seed\" and \"ugly\""},
		{"seed tree --via qqqq", "\"qqqq\" is not in the dictionary"},
		{"cold warm --pattern 'x???,*,*'", "try more ? or * in --pattern"},
		{"cold warm --pattern '?o?\?' --steps 5", "this one makes 2 steps"},
		{"cold warm --steps 5 --count", "--count works for shortest ladders"},
		{"--puzzle --steps 3 --detour 3", "--detour is the cause"},
	};
	const struct daemon daemon = serve_shipped_config();
	for (size_t i = 0; i < COUNT_OF(cases); i++) {
		const struct result result = shell("ladderctl %s", cases[i][0]);
		assert_int_not_equal(result.status, 0);
		assert_contains(result.err, cases[i][1]);
	}
	daemon_stop(&daemon);
}

TEST(a_word_with_a_sign_is_told_of_the_alphabet)
{
	const char *list = scratch_file("list", "мак\nрак\nлак\nм'яч\nм'як\n");
	const char *const words[] = {"м'яч", "м’яч", "будь-як"};
	for (size_t i = 0; i < COUNT_OF(words); i++) {
		const struct result result = shell("ladderctl -f %s \"%s\" мак", list, words[i]);
		assert_result(result, 2, "");
		assert_contains(result.err, "--alphabet can name an apostrophe");
	}
	assert_result(shell("ladderctl -f %s --alphabet \"акляречм'\" м’яч \"м'як\"", list), 0,
	              "м'яч м'як\n");
	assert_null(strstr(shell("ladderctl -f %s --longest 3 макк мак", list).err, "can name"));
}

int main(void)
{
	const struct CMUnitTest tests[] = {
		CASE(commands_for_the_daemon_keep_their_promises),
		CASE(a_count_of_words_leaves_out_the_hidden_ones_as_its_command_does),
		CASE(a_command_that_would_fail_is_left_out),
		CASE(a_missing_answer_comes_with_its_cause_and_the_next_command),
		CASE(an_order_that_nothing_fits_is_explained),
		CASE(a_word_with_a_sign_is_told_of_the_alphabet),
	};
	return cmocka_run_group_tests(tests, NULL, NULL);
}
