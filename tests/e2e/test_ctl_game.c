/* These tests play ladderctl --play, through a pipe and on a terminal. */
#include "../harness/harness.h"

#include <signal.h>
#include <unistd.h>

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

/* Returns what the game says to these entries, which have blanks between them. */
static const char *game_with(const char *arguments, const char *entries)
{
	return shell("echo '%s' | tr ' ' '\\n' | ladderctl --play %s", entries, arguments).out;
}

TEST(a_hint_counts_once_for_each_word)
{
	const char *const cases[][2] = {{"? ? ? hot", "with 1 hint."},
	                                {"hot ? dot - ?", "with 1 hint."},
	                                {"? hot ? ?", "with 2 hints."}};
	for (size_t i = 0; i < COUNT_OF(cases); i++)
		assert_contains(shell("echo '%s dot dog cog' | tr ' ' '\\n' | ladderctl -f "
		                      "etc/example.txt --play hit cog",
		                      cases[i][0])
		                        .out,
		                cases[i][1]);
}

TEST(a_hint_follows_the_solution_then_par_and_then_common_words)
{
	const struct daemon daemon = serve_shipped_config();
	const char *game = game_with("--seed 2028 --offset 164", "? !");
	assert_contains(game, "Try salt. From halt it takes 5 steps.");
	assert_contains(game, "Best solution: halt salt ");
	daemon_stop(&daemon);

	/* From aab, the short way is through abb, and the common one goes round by cab. */
	const char *list = format(
		"-f %s --common %s aaa bbb",
		scratch_file("all", "aaa\nbaa\nbba\nbbb\naab\nabb\naad\ncab\nccb\nbcb\ndaa\n"),
		scratch_file("common", "aaa\nbaa\nbba\nbbb\naab\naad\ncab\nccb\nbcb\ndaa\n"));
	assert_contains(game_with(list, "aab ?"), "Try abb. From aab it takes 2 steps.");
	assert_contains(game_with(list, "aad aab ?"), "Try aaa. From aab it takes 4 steps.");
	assert_contains(game_with(list, "daa baa ?"), "Try bba. From baa it takes 2 steps.");
	const char *rare =
		format("-f etc/example.txt --common %s hit cog", scratch_file("few", "hot\ncog\n"));
	assert_contains(game_with(rare, "hot dot lot ?"), "Try log. From lot it takes 2 steps.");
}

TEST(a_player_who_goes_back_or_wants_out_is_told_how)
{
	const char *const list = "-f etc/example.txt hit cog";
	const char *const notice =
		"was in your ladder already. To take moves back, type - for each.\n";
	assert_contains(game_with(list, "hot dot HOT"),
	                format("hot %shit hot dot hot ... ", notice));
	assert_contains(game_with(list, "hot dot dog hot"), format("2 letters.\nhot %s", notice));
	assert_null(strstr(game_with(list, "hot dot - lot dot"), notice));
	const char *const wishes[] = {"quit", "Help", "q", "exit"};
	for (size_t i = 0; i < COUNT_OF(wishes); i++)
		assert_contains(game_with(list, wishes[i]),
		                format("> %s\nType a word, ? for a hint", wishes[i]));
	assert_contains(
		game_with(format("-f %s quiz quit", scratch_file("list", "quit\n")), "quit"),
		"Solved");
}

TEST(a_word_typed_twice_is_not_called_going_back)
{
	const char *game = game_with("-f etc/example.txt hit cog", "hot hot");
	assert_contains(game, "You are at hot already.\n");
	assert_null(strstr(game, "was in your ladder already"));
}

/* Plays a game on a terminal, and returns the screen. The `moves` have `|` between them, and each
 * is typed once its prompt is there. */
static const char *play_on_terminal(const char *arguments, int columns, const char *moves)
{
	const char *typist = scratch_file(
		"typist.py", "import os, pty, sys, termios, tty\n"
			     "pid, fd = pty.fork()\n"
			     "if pid == 0:\n"
			     "    os.execlp('sh', 'sh', '-c', sys.argv[1])\n"
			     "screen = b''\n"
			     "for keys in sys.argv[2].split('|'):\n"
			     "    while not screen.endswith(b'> '):\n"
			     "        screen += os.read(fd, 4096)\n"
			     "    while termios.tcgetattr(fd)[tty.LFLAG] & termios.ICANON:\n"
			     "        pass\n"
			     "    os.write(fd, keys.encode())\n"
			     "    start = len(screen)\n"
			     "    while b'\\n' not in screen[start:]:\n"
			     "        screen += os.read(fd, 4096)\n"
			     "try:\n"
			     "    while more := os.read(fd, 4096):\n"
			     "        screen += more\n"
			     "except OSError:\n"
			     "    pass\n"
			     "sys.stdout.buffer.write(screen.replace(b'\\r', b''))\n"
			     "sys.exit(os.waitstatus_to_exitcode(os.wait()[1]) not in (0, 1))\n");
	const struct result result = shell("TERM=xterm NO_COLOR=1 LC_ALL=C python3 %s 'stty cols "
	                                   "%d rows 24; exec ladderctl --play %s' '%s'",
	                                   typist, columns, arguments, moves);
	assert_result(result, 0, NULL);
	return result.out;
}

#define UP "\033[A"
#define LEFT "\033[D"
#define BACKSPACE "\177"

TEST(up_recalls_the_last_word_and_the_arrows_edit_it)
{
	const char *list = format("-f %s hit tür", scratch_file("list", "hot\ntot\ntor\ntür\n"));
	assert_contains(play_on_terminal(list, 80,
	                                 UP LEFT BACKSPACE "o\n|xyz\n|" UP LEFT LEFT BACKSPACE
	                                                   "t\n|" UP BACKSPACE
	                                                   "r\n|" UP LEFT BACKSPACE "ü\n"),
	                "hit hot tot tor tür\nSolved in 4 steps");
}

TEST(a_narrow_terminal_keeps_whole_words_and_ctrl_d_spoils_nothing)
{
	const char *screen =
		play_on_terminal("-f etc/example.txt hit cog", 30, "hot\n|quit\n|lot\n|log\n|\004");
	assert_contains(screen, "Turn hit into cog, one move at\na time. Par is 4.\n");
	assert_contains(screen, "quit\nType a word, ? for a hint, -\n");
	assert_contains(screen, "\n... hot lot log ... cog> ");
	assert_true(text_ends(text_of(screen), "Stopped after 3 steps; par is\n4.\n"));
}

TEST(marks_of_no_width_show_in_the_prompt_and_in_a_recalled_word)
{
	const char *const ladders[][3] = {
		{"กิน", "ดิน", "ดิบ"}, {"कुल", "फूल", "फूट"}, {"بَاب", "تَاب", "تَاج"}};
	for (size_t i = 0; i < COUNT_OF(ladders); i++) {
		const char *const *words = ladders[i];
		const char *list =
			scratch_file("list", format("%s\n%s\n%s\n", words[0], words[1], words[2]));
		const char *screen =
			play_on_terminal(format("-f %s %s %s", list, words[0], words[2]), 80,
		                         format("%s\n|" UP "\n|%s\n", words[1], words[2]));
		assert_contains(screen, format("\033[K%s ... %s> ", words[0], words[2]));
		assert_contains(screen, format("%s %s ... %s> %s\nYou are at", words[0], words[1],
		                               words[2], words[1]));
		assert_contains(screen, "Solved in 2 steps");
	}
}

/* Types the `keys` in a shell under tmux, and waits for the screen to end in the `lines`. */
static void expect_screen(const char *keys, const char *lines)
{
	const char *tmux = format("tmux -u -S %s", scratch_path("tmux"));
	const char *screen = "";
	assert_result(shell("%s send-keys %s", tmux, keys), 0, "");
	for (const double start = seconds_now(); !text_ends(text_of(screen), lines);
	     sleep_seconds(0.02)) {
		if (seconds_now() > start + 20)
			fail_msg("after %s the screen is:\n%s", keys, screen);
		screen = shell("echo ^; %s capture-pane -p | grep .", tmux).out;
	}
}

static void try_terminal(const char *const words[3])
{
	const char *list =
		scratch_file("list", format("%s\n%s\n%s\n", words[0], words[1], words[2]));
	const char *play = format("ladderctl -f %s --play %s %s", list, words[0], words[2]);
	const char *first = format("%s ... %s>", words[0], words[2]);
	const char *second = format("%s %s ... %s>", words[0], words[1], words[2]);
	const char *recalled = format("%s %s\n", second, words[1]);
	expect_screen(format("'clear; %s' Enter", play), format("\n%s\n", first));
	expect_screen(format("%s Enter", words[1]),
	              format("up.\n%s %s\n%s\n", first, words[1], second));
	expect_screen("Up", recalled);
	for (size_t time = 0; time < 2; time++) {
		expect_screen("C-z", "\n$\n");
		expect_screen("fg Enter", recalled);
	}
	expect_screen("C-l", format("^\n%s", recalled));
	expect_screen("C-u C-r", format("^\n%s\nbck:\n", second));
	expect_screen("C-e C-u C-d", "par is 2.\n$\n");
	expect_screen(
		format("'clear; EDITRC=%s %s' Enter", scratch_file("editrc", "edit off\n"), play),
		format("\n%s\n", first));
	expect_screen(format("%s Enter", words[1]),
	              format("up.\n%s %s\n%s\n", first, words[1], second));
	expect_screen("C-d", "par is 2.\n$\n");
}

TEST(a_real_terminal_shows_the_prompt_after_a_stop_a_redraw_or_a_search)
{
	const char *const ladders[][3] = {
		{"hot", "dot", "dog"}, {"กิน", "ดิน", "ดิบ"}, {"कुल", "फूल", "फूट"}};
	const char *tmux = format("tmux -u -f /dev/null -S %s", scratch_path("tmux"));
	/* tmux runs in the foreground, so that it ends with the test. */
	const pid_t server = process_start(format("LC_ALL=C.UTF-8 exec %s -D", tmux));
	close(socket_connect(scratch_path("tmux")));
	assert_result(
		shell("%s new-session -d -x 200 -y 40 \"PS1='$ ' HISTFILE= bash --norc\"", tmux), 0,
		"");
	expect_screen("''", "$\n");
	for (size_t i = 0; i < COUNT_OF(ladders); i++)
		try_terminal(ladders[i]);
	process_stop(server, SIGTERM);
}

/* The script is the game's parent, in its process group, and on the same terminal. */
TEST(a_signal_reaches_the_game_alone_and_leaves_the_terminal_as_it_was)
{
	const char *script = scratch_file(
		"script.py",
		"import os, resource, signal, subprocess, termios, time\n"
		"resource.setrlimit(resource.RLIMIT_CORE, (0, 0))\n"
		"before = termios.tcgetattr(0)\n"
		"for sent in signal.SIGTERM, signal.SIGHUP, signal.SIGINT, signal.SIGQUIT:\n"
		"    signal.signal(sent, lambda *_: print('hit'))\n"
		"    game = subprocess.Popen('ladderctl -f etc/example.txt --play'.split())\n"
		"    while termios.tcgetattr(0) == before and game.poll() is None:\n"
		"        time.sleep(0.01)\n"
		"    game.send_signal(sent)\n"
		"    status = game.wait()\n"
		"    print('\\nended', status == -sent, termios.tcgetattr(0) == before)\n");
	const char *screen = shell("TERM=xterm python3 -c 'import os, pty, sys\n"
	                           "pid, fd = pty.fork()\n"
	                           "pid or os.execlp(\"python3\", \"python3\", sys.argv[1])\n"
	                           "while True: os.write(1, os.read(fd, 4096))' %s | tr -d '\\r' | "
	                           "grep -e 'hit$' -e ^ended",
	                           script)
	                             .out;
	assert_string_equal(screen, repeated("ended True True\n", 4));
}

int main(void)
{
	const struct CMUnitTest tests[] = {
		CASE(a_game_refuses_takes_back_hints_and_scores),
		CASE(a_hint_counts_once_for_each_word),
		CASE(a_hint_follows_the_solution_then_par_and_then_common_words),
		CASE(a_player_who_goes_back_or_wants_out_is_told_how),
		CASE(a_word_typed_twice_is_not_called_going_back),
		CASE(up_recalls_the_last_word_and_the_arrows_edit_it),
		CASE(a_narrow_terminal_keeps_whole_words_and_ctrl_d_spoils_nothing),
		CASE(marks_of_no_width_show_in_the_prompt_and_in_a_recalled_word),
		CASE(a_real_terminal_shows_the_prompt_after_a_stop_a_redraw_or_a_search),
		CASE(a_signal_reaches_the_game_alone_and_leaves_the_terminal_as_it_was),
	};
	return cmocka_run_group_tests(tests, NULL, NULL);
}
