/* Puzzles for people: the game, the daily one and the worksheet. */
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

TEST(the_same_flags_give_the_same_puzzle_everywhere)
{
	const struct daemon daemon = serve_shipped_config();
	const char *const cases[][2] = {
		{"--seed x", "seed=x"},
		{"--seed x --offset 253 --max-rarity 0 --detour 2 --steps 6",
	         "seed=x offset=253 max-rarity=0 detour=2 steps=6"}};
	for (size_t i = 0; i < COUNT_OF(cases); i++) {
		const char *row =
			strchr(daemon_ask(&daemon, format("PUZZLE %s", cases[i][1])), '\n') + 1;
		assert_true(text_count(text_of(row), ' ') >= 5);
		assert_result(shell("ladderctl --puzzle %s", cases[i][0]), 0, row);
		assert_contains(plainly(format("--puzzle --solution %s", cases[i][0])),
		                format(": %s", row));
		assert_contains(shell("ladderctl --play %s", cases[i][0]).out,
		                format("Best solution: %s", row));
	}
	assert_result(shell("ladderctl --puzzle -n 0"), 0, "");
	daemon_stop(&daemon);
}

TEST(the_daily_game_follows_the_local_date_and_ends_with_a_line_to_share)
{
	const struct daemon daemon = serve_shipped_config();
	/* A zone in which it is noon, so that the date cannot change meanwhile. */
	const char *zone = "export TZ=NOON$(($(date -u +%-H) - 12))";
	const char *row =
		shell("%s; ladderctl --puzzle --seed $(date +%%Y) --offset $(($(date +%%-j) - 1))",
	              zone)
			.out;
	assert_result(shell("%s; ladderctl --puzzle --daily", zone), 0, row);
	assert_result(shell("%s; ladderctl --puzzle --daily --seed club", zone), 0,
	              shell("%s; ladderctl --puzzle --seed club-$(date +%%Y) --offset $(($(date "
	                    "+%%-j) - 1))",
	                    zone)
	                      .out);
	assert_result(shell("%s; (echo '?'; ladderctl --puzzle --daily | cut -d ' ' -f 2- | tr ' ' "
	                    "'\\n') | ladderctl --play --daily | tail -n 1",
	                    zone),
	              0, shell("%s; date '+Word ladder %%F: 5 steps, par 5, 1 hint'", zone).out);
	assert_contains(shell("ladderctl --play --daily | tail -n 1").out, ": not solved, par 5\n");
	daemon_stop(&daemon);
}

/* Each of the `moves` is typed once its prompt is there. */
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

TEST(a_worksheet_has_blanks_and_then_the_answers)
{
	assert_result(
		shell("ladderctl -f etc/example.txt --puzzle --worksheet --from hot --to cog"), 0,
		"Change one letter at a time, making a new word in each blank.\n\n\n"
		"  1. hot   _ _ _   _ _ _   cog\n"
		"\f\nAnswers (others may be right too)\n\n"
		"  1. hot dot dog cog\n");
	assert_starts(shell("echo to, ton, not | ladderctl -f - --moves add-remove,anagram "
	                    "--puzzle --worksheet")
	                      .out,
	              "Add or remove one letter or rearrange one word at a time");
	assert_result(shell("ladderctl -f " ENGLISH_PATH
	                    " --puzzle --worksheet --steps 20 --length 6 -n 12 | awk 'length > 79 "
	                    "{ print } /^ *[0-9]+[.] / { n++ } END { print n }'"),
	              0, "24\n");
}

TEST(a_worksheet_takes_pairs_and_numbers_on)
{
	const char *const sheet =
		"Change one letter at a time, making a new word in each blank.\n\n\n"
		"  8. hit   _ _ _   _ _ _   _ _ _   cog\n\n\n"
		"  9. dot   _ _ _   cog\n"
		"\f\nAnswers (others may be right too)\n\n"
		"  8. hit hot lot log cog\n"
		"  9. dot dog cog\n";
	const char *command = format("ladderctl -f etc/example.txt --common %s --worksheet",
	                             scratch_file("common", "hot\nlot\nlog\n"));
	assert_result(shell("printf 'hit cog\\n\\ndot,cog' | %s --batch --offset 7", command), 0,
	              sheet);
	const struct result gap = shell(
		"printf 'hit cog\\nzzz cog\\ndot cog' | %s --puzzle --batch --offset 7", command);
	assert_result(gap, 1, sheet);
	assert_contains(gap.err, "zzz to cog is left out");
	assert_contains(shell("%s hit cog", command).out, "\n  1. hit hot lot log cog\n");
	assert_result(shell("%s zzz cog", command), 1, "");
	assert_result(shell("echo h1t cog | %s --batch", command), 2, "");
	assert_contains(shell("%s --steps 1 --offset 1", command).out, "\n  2. ");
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

TEST(a_date_gives_the_daily_puzzle_of_that_day)
{
	const struct daemon daemon = serve_shipped_config();
	const char *const cases[][2] = {
		{"--date 2027-01-01", "--seed 2027 --offset 0"},
		{"--date 2028-02-29 --daily", "--seed 2028 --offset 59"},
		{"--date 2028-12-31 --seed club --length 5",
	         "--seed club-2028 --offset 365 --length 5"},
	};
	for (size_t i = 0; i < COUNT_OF(cases); i++)
		assert_result(shell("TZ=FAR-14 ladderctl --puzzle %s", cases[i][0]), 0,
		              shell("ladderctl --puzzle %s", cases[i][1]).out);
	assert_contains(shell("ladderctl --play --date 2027-03-04").out,
	                "\nWord ladder 2027-03-04: not solved");
	const char *const mistakes[] = {"2027-02-29", "2100-02-29", "2027-04-31", "2027-13-01",
	                                "2027-00-10", "2027-1-2",   "27-01-02",   "2027-01-02x",
	                                "01/02/2027", "''"};
	for (size_t i = 0; i < COUNT_OF(mistakes); i++) {
		const struct result result = shell("ladderctl --puzzle --date %s", mistakes[i]);
		assert_result(result, 2, "");
		assert_contains(result.err, "--date takes a day that exists");
	}
	assert_result(shell("ladderctl --puzzle --date 2027-01-01 --offset 3"), 2, "");
	assert_result(shell("ladderctl cold warm --date 2027-01-01"), 2, "");
	daemon_stop(&daemon);
}

TEST(a_veto_changes_its_day_wherever_a_puzzle_is_set)
{
	const struct daemon daemon = serve_shipped_config();
	const char *const uses[] = {"--puzzle", "--worksheet", "--play"};
	for (size_t i = 0; i < COUNT_OF(uses); i++) {
		assert_contains(shell("ladderctl %s --date 2028-09-11", uses[i]).out, "bomb");
		const struct result vetoed =
			shell("ladderctl %s --date 2028-09-11 --avoid BOMB --avoid tomb", uses[i]);
		assert_string_equal(vetoed.err, "");
		assert_null(strstr(vetoed.out, "omb"));
	}
	const char *year = "ladderctl --puzzle --seed 2028 -n 366";
	assert_result(shell("%s >%s; %s --avoid bomb | diff - %s | grep '^>' | grep -vc bomb | "
	                    "grep -x '[0-9]'",
	                    year, scratch_path("year"), year, scratch_path("year")),
	              0, NULL);
	assert_contains(
		shell("ladderctl -f etc/example.txt --puzzle --steps 3 --avoid dot,lot").err,
		"--avoid is the cause");
	daemon_stop(&daemon);
}

/* What the game says to these entries, which have blanks between. */
static const char *game_with(const char *arguments, const char *entries)
{
	return shell("echo '%s' | tr ' ' '\\n' | ladderctl --play %s", entries, arguments).out;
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

/* Types each of the `keys` in a shell under tmux, and waits for the screen to end in the `lines`.
 */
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
	/* In the foreground, so that it ends with the test. */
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

TEST(each_row_of_a_calendar_is_the_puzzle_of_its_date)
{
	const struct daemon daemon = serve_shipped_config();
	const char *const days = "for day in 2028-12-30 2028-12-31 2029-01-01 2029-01-02; do";
	const char *const flags[] = {"", "--seed club --length 5"};
	for (size_t i = 0; i < COUNT_OF(flags); i++)
		assert_result(
			shell("ladderctl --puzzle --date 2028-12-30 -n 4 %s", flags[i]), 0,
			shell("%s ladderctl --puzzle --date $day %s; done", days, flags[i]).out);
	const char *last = shell("ladderctl --puzzle --date 2029-01-01").out;
	assert_result(shell("ladderctl --puzzle --date 2027-12-31 -n 368 | sed -n '368,$p'"), 0,
	              last);
	assert_contains(shell("ladderctl --worksheet --date 2028-12-31 -n 2").out,
	                format("\n  2. %s", last));
	assert_result(
		shell("ladderctl --puzzle --date 2028-12-31 -n 2 --json | python3 -c 'import json, "
	              "sys; print(*json.load(sys.stdin)[\"puzzles\"][1])'"),
		0, last);
	assert_result(shell("ladderctl --puzzle --date 9999-12-30 -n 2 | wc -l"), 0, "2\n");
	assert_result(shell("ladderctl --puzzle --date 9999-12-30 -n 3"), 2, "");
	daemon_stop(&daemon);

	/* The rows end with the first day that has no puzzle. */
	assert_result(shell("ladderctl -f etc/example.txt --puzzle --date 2028-01-01 -n 400"), 0,
	              shell("ladderctl -f etc/example.txt --puzzle --seed 2028 -n 400").out);
}

TEST(a_worksheet_of_ladders_made_to_order_fills_in_what_is_fixed)
{
	const struct daemon daemon = serve_shipped_config();
	const char *const cases[][3] = {
		{"lion lamb --steps 7", "1. lion   _ _ _ _   _ _ _ _   ",
	         "1. lion loon look lock lack lace lame lamb\n"},
		{"cold warm --via WORD", "1. cold   _ _ _ _   word   _ _ _ _   warm\n",
	         "1. cold cord word "},
		{"cold warm --pattern '?O??,*,??r?,warn'",
	         "1. cold   _ o _ _   _ _ _ _   _ _ r _   warn   warm\n",
	         "1. cold cord word worn warn warm\n"},
	};
	for (size_t i = 0; i < COUNT_OF(cases); i++) {
		const struct result sheet = shell("ladderctl --worksheet %s", cases[i][0]);
		assert_result(sheet, 0, NULL);
		assert_contains(sheet.out, cases[i][1]);
		assert_contains(strchr(sheet.out, '\f'), cases[i][2]);
	}
	const struct result pairs =
		shell("printf 'lion lamb\\ncold warm' | ladderctl --worksheet --batch --steps 3");
	assert_result(pairs, 1, NULL);
	assert_contains(pairs.out, "1. lion   _ _ _ _   _ _ _ _   lamb\n");
	assert_contains(pairs.err, "cold to warm is left out: no ladder fits");
	daemon_stop(&daemon);
	assert_contains(
		shell("echo masse, kasse, kasso | ladderctl -f - --replace ß=ss --worksheet "
	              "masse kasso --pattern '?aß?'")
			.out,
		"1. masse   _ a s s _   kasso\n");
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
		CASE(the_same_flags_give_the_same_puzzle_everywhere),
		CASE(the_daily_game_follows_the_local_date_and_ends_with_a_line_to_share),
		CASE(up_recalls_the_last_word_and_the_arrows_edit_it),
		CASE(a_narrow_terminal_keeps_whole_words_and_ctrl_d_spoils_nothing),
		CASE(marks_of_no_width_show_in_the_prompt_and_in_a_recalled_word),
		CASE(a_hint_counts_once_for_each_word),
		CASE(a_worksheet_has_blanks_and_then_the_answers),
		CASE(a_worksheet_takes_pairs_and_numbers_on),
		CASE(people_are_told_of_too_few_puzzles_and_of_no_frequencies),
		CASE(a_date_gives_the_daily_puzzle_of_that_day),
		CASE(a_veto_changes_its_day_wherever_a_puzzle_is_set),
		CASE(a_hint_follows_the_solution_then_par_and_then_common_words),
		CASE(a_player_who_goes_back_or_wants_out_is_told_how),
		CASE(a_real_terminal_shows_the_prompt_after_a_stop_a_redraw_or_a_search),
		CASE(each_row_of_a_calendar_is_the_puzzle_of_its_date),
		CASE(a_worksheet_of_ladders_made_to_order_fills_in_what_is_fixed),
		CASE(a_signal_reaches_the_game_alone_and_leaves_the_terminal_as_it_was),
	};
	return cmocka_run_group_tests(tests, NULL, NULL);
}
