/* Each sort of command that ladderctl suggests is pasted into a shell, and must do what was
 * promised. */
#include "../harness/harness.h"

#include <sys/socket.h>
#include <unistd.h>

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

TEST(a_reply_that_has_begun_gets_the_whole_timeout)
{
	const int listening = socket_listen(scratch_path("mock"));
	if (process_fork() == 0) {
		const int fd = accept(listening, NULL, NULL);
		socket_line(fd);
		socket_send(fd, text_of("OK 1 steps=2 more=no\n"));
		sleep_seconds(1);
		socket_send(fd, text_of("hot dot dog\n"));
		_exit(0);
	}
	close(listening);
	assert_string_equal(in_scratch("-s mock hot dog --steps 2 --timeout 30"),
	                    "hot dot dog\n1 ladder of 2 steps\n");
}

TEST(short_help_is_one_screen)
{
	assert_result(
		shell("ladderctl -h | awk 'length < 80 { n++ } END { print n == NR && NR < 24 }'"),
		0, "1\n");
	assert_contains(shell("ladderd --check=x").err, "doesn't allow an argument");
}

TEST(a_terminal_gets_the_grade_of_an_attempt_as_a_sentence)
{
	const char *const cases[][2] = {
		{"hot dot xot --to cog", "Not a ladder: word 3, xot, is not in the dictionary.\n"},
		{"hot,dot,log", "Not a ladder: word 3, log, is not one move from dot.\n"},
		{"hit hot --to cog",
	         "A good ladder of 1 step so far; cog is 3 more away. Par is 4.\n"},
		{"hot dot lot", "A good ladder of 2 steps. Par is 1.\n"},
		{"hot dot --to zzz", "A good ladder of 1 step so far, but none leads on to zzz.\n"},
	};
	for (size_t i = 0; i < COUNT_OF(cases); i++) {
		assert_string_equal(plainly(format("-f etc/example.txt --check %s", cases[i][0])),
		                    cases[i][1]);
		assert_starts(shell("ladderctl -f etc/example.txt --check %s", cases[i][0]).out,
		              "valid=");
	}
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

	const char *const configs[] = {"dictionaries: {a: {words: ~/list.txt}}",
	                               "socket: ~/s\ndictionaries: {a: example.txt}"};
	for (size_t i = 0; i < COUNT_OF(configs); i++)
		assert_contains(shell("env -u LADDERD_SOCKET timeout 20 ladderd -c %s",
		                      scratch_file("config", configs[i]))
		                        .err,
		                "~ is not expanded");
}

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
	/* Each is listed, and none of three letters or more is common. */
	assert_result(shell("ladderctl --words english | awk '$4 == \"no\" || length($1) < 3 { "
	                    "print $1 }' >%s; grep "
	                    "'^[^#]' etc/not-words.txt | grep -vxFf %s",
	                    scratch_path("uncommon"), scratch_path("uncommon")),
	              1, "");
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

TEST(a_daemon_that_accepts_nobody_is_not_called_missing)
{
	const char *path = scratch_path("full");
	const int listener = socket_listen(path);
	assert_int_equal(listen(listener, 0), 0);
	const int queued = socket_connect(path);
	const char *const uses[] = {"--ping", "cold warm", "--batch </dev/null"};
	for (size_t i = 0; i < COUNT_OF(uses); i++) {
		const struct result result =
			shell("ladderctl -s %s --timeout 0.1 %s", path, uses[i]);
		assert_result(result, 3, "");
		assert_string_equal(result.err, "ladderctl: the daemon did not answer in time: no "
		                                "reply within 0.1 seconds\n");
	}
	close(queued);
	close(listener);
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

int main(void)
{
	const struct CMUnitTest tests[] = {
		CASE(commands_for_the_daemon_keep_their_promises),
		CASE(a_count_of_words_leaves_out_the_hidden_ones_as_its_command_does),
		CASE(a_command_that_would_fail_is_left_out),
		CASE(a_drawing_has_one_node_for_each_word_on_it),
		CASE(a_reply_that_has_begun_gets_the_whole_timeout),
		CASE(short_help_is_one_screen),
		CASE(a_terminal_gets_the_grade_of_an_attempt_as_a_sentence),
		CASE(a_slip_on_the_command_line_is_named),
		CASE(the_default_dictionary_shows_only_words),
		CASE(a_bad_flag_cannot_steer_the_terminal),
		CASE(a_word_with_a_sign_is_told_of_the_alphabet),
		CASE(a_daemon_that_accepts_nobody_is_not_called_missing),
		CASE(a_check_refuses_a_socket_that_could_never_work),
	};
	return cmocka_run_group_tests(tests, NULL, NULL);
}
