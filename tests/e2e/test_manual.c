/* The manual's examples are run, and what it lists is held against the programs. */
#include "../harness/harness.h"

#include <stdlib.h>

/* Returns the .EX blocks of a page, as a reader would see them, each ending in a form feed. */
static const char *examples_in(const char *page, const char *sections)
{
	return shell("sed -n '%s' man/%s | sed -n '/^.EX/,/^.EE/p' | "
	             "sed '/^.EX/d; s/^.EE/\\f/; s/\\\\-/-/g; s/\\\\(aq/'\\''/g; s/\\\\(ha/^/g; "
	             "s/\\\\(ga/`/g; s/\\\\&//g; s/\\\\e/\\\\/g'",
	             sections, page)
	        .out;
}

static const char *examples_of(const char *page)
{
	return examples_in(page, "/^.SH EXAMPLES/,$p; /^.SH UNDER LOAD/,/^.SH REPLICAS/p");
}

static const char *block_starting(const char *examples, const char *start)
{
	const char *block = strstr(examples, start);
	assert_non_null(block);
	return format("%.*s", (int)strcspn(block, "\f"), block);
}

/* Runs the lines that begin with "$ " or "> " as one script; the other lines are its output.
 * Only Debian's own Python sees Debian's NetworkX. */
static void replay(const char *transcript, size_t at_least)
{
	struct buffer script = {0};
	struct buffer expected = {0};
	size_t commands = 0;
	for (struct text rest = text_of(transcript), line; text_token(&rest, "\n\f", &line);) {
		const bool is_command = text_starts(line, "$ ") || text_starts(line, "> ");
		commands += is_command;
		buffer_add(is_command ? &script : &expected, text_skip(line, is_command ? 2 : 0));
		buffer_add_byte(is_command ? &script : &expected, '\n');
	}
	assert_true(commands >= at_least);
	const struct result result = shell("cd %s; python3() { /usr/bin/python3 \"$@\"; }\n%s",
	                                   scratch_path(""), keep_string(&script));
	assert_string_equal(result.err, "");
	assert_result(result, 0, keep_string(&expected));
}

TEST(the_readme_and_the_clients_page_show_real_output)
{
	const struct daemon daemon = daemon_start_shipped_with("/usr/share/hunspell");
	setenv("LADDERD_SOCKET", daemon.socket, true);
	replay(shell("sed -n '/^```console/,/^```$/p' README.md | grep -v '^```'").out, 2);
	replay(examples_in("ladderctl.1", "p"), 20);
	replay(examples_of("ladderd.8"), 1);
	assert_contains(read_file(scratch_path("cold-warm.svg")), "stroke-dasharray");
	daemon_stop(&daemon);
}

TEST(the_protocols_examples_work)
{
	const struct daemon daemon = serve_shipped_config();
	const char *examples = examples_of("ladderd-protocol.7");
	replay(block_starting(examples, "$ socket"), 2);
	assert_result(
		shell("python3 %s", scratch_file("a.py", block_starting(examples, "import os"))), 0,
		"['hit', 'hot', 'dot', 'dog', 'cog']\n");
	assert_result(
		shell("node %s", scratch_file("a.mjs", block_starting(examples, "import net"))), 0,
		"hit hot dot dog cog\nhit hot lot log cog\n");
	daemon_stop(&daemon);
}

/* Runs an example with this in place of the player's first word, and expects it to stop. */
static void expect_refusal(const char *runner, const char *example, const char *typed,
                           const char *message)
{
	const char *at = strstr(example, "\"hit\"");
	assert_non_null(at);
	const char *program = format("%.*s\"%s%s", (int)(at - example), example, typed, at + 4);
	const struct result result = shell("%s %s", runner, scratch_file("typed.mjs", program));
	assert_result(result, 1, "");
	assert_contains(result.err, message);
}

TEST(the_protocols_examples_refuse_odd_text_and_half_a_reply)
{
	const struct daemon daemon = serve_shipped_config();
	const char *examples = examples_of("ladderd-protocol.7");
	const char *const clients[][2] = {{"python3", block_starting(examples, "import os")},
	                                  {"node", block_starting(examples, "import net")}};
	const char *const typed[] = {"", "hit cog", "avoid=dot", "hit\\n", "hit\\tcog", "hit,hot"};
	for (size_t i = 0; i < COUNT_OF(clients); i++) {
		for (size_t j = 0; j < COUNT_OF(typed); j++)
			expect_refusal(clients[i][0], clients[i][1], typed[j], "not a word");
		expect_refusal(clients[i][0], clients[i][1], "h1t", "bad-word");

		const char *socket = scratch_path(clients[i][0]);
		process_start(format("exec nc -NlU %s <%s >/dev/null", socket,
		                     scratch_file("half", "OK 2\nhit hot\nhit h")));
		expect_refusal(format("until [ -S %s ]; do sleep 0.1; done; LADDERD_SOCKET=%s %s",
		                      socket, socket, clients[i][0]),
		               clients[i][1], "hit", "cut short");
	}
	daemon_stop(&daemon);
}

TEST(the_librarys_example_builds_against_an_installed_copy)
{
	const struct daemon daemon = serve_shipped_config();
	const char *source =
		scratch_file("a.c", block_starting(examples_of("ladder.3"), "#include"));
	const char *program = scratch_path("a.out");
	const char *setup =
		"root=$PWD/build/deb/debian/ladderd; libs=$(dirname $root/usr/lib/*/libladder.so)\n"
		"export PKG_CONFIG_SYSROOT_DIR=$root PKG_CONFIG_LIBDIR=$libs/pkgconfig "
		"LD_LIBRARY_PATH=$libs\n";
	assert_result(shell("%s cc -std=c99 -Wall -Wextra -Werror -o %s %s $(pkg-config --cflags "
	                    "--libs ladder)",
	                    setup, program, source),
	              0, "");
	assert_result(
		shell("%s PKG_CONFIG_SYSROOT_DIR= pkg-config --variable prefix ladder", setup), 0,
		"/usr\n");
	assert_result(shell("%s %s hit cog", setup, program), 0,
	              "2 ladders\nhit hot cot cog\nhit hot hog cog\n");
	assert_result(shell("%s %s hit 'cog\nQUIT'", setup, program), 1, "");
	assert_result(shell("%s objdump -p $libs/libladder.so | awk '$1 == \"NEEDED\" && $2 !~ "
	                    "/^ld/ { print $2 }'",
	                    setup),
	              0, "libc.so.6\n");
	daemon_stop(&daemon);
}

/* Each line that `command` prints must stand in the page as a whole word. */
static void expect_documented(const char *command, const char *page, size_t at_least)
{
	const char *words = scratch_file(
		"words", shell("sed 's/\\\\-/-/g' man/%s | grep -o '[A-Za-z-]*'", page).out);
	const char *names = shell("%s", command).out;
	assert_true(text_count(text_of(names), '\n') >= at_least);
	assert_result(shell("grep -vxFf %s %s", words, scratch_file("names", names)), 1, "");
}

TEST(every_flag_and_verb_is_documented)
{
	const struct daemon daemon = serve_shipped_config();
	expect_documented("ladderctl --help | grep -o -- '--[a-z][a-z-]*'", "ladderctl.1", 40);
	expect_documented("ladderd --help | grep -o -- '--[a-z][a-z-]*'", "ladderd.8", 6);
	expect_documented("echo HELP | nc -NU $LADDERD_SOCKET | cut -d ' ' -f 1",
	                  "ladderd-protocol.7", 15);
	expect_documented("ladderctl --stats | tr ' ' '\\n' | cut -d = -f 1", "ladderd-protocol.7",
	                  10);
	daemon_stop(&daemon);
}

TEST(the_demo_shows_both_ladders)
{
	const struct result result = shell("etc/make/demo \"$(dirname \"$(command -v ladderd)\")\" "
	                                   "cold warm <etc/ladderd.yaml");
	assert_result(result, 0, NULL);
	assert_contains(result.out, HIT_COG_ROWS);
	assert_contains(result.out, "cold cord card ward warm\n");
}

/* The player's lines are what follows each prompt. */
TEST(the_readmes_game_is_a_real_one)
{
	const struct daemon daemon = serve_shipped_config();
	const char *game =
		shell("sed -n '/^[$] ladderctl --play cold warm/,/^```/p' README.md | sed '1d; $d'")
			.out;
	assert_contains(game, "Solved");
	assert_result(shell("sed -n 's/.*> //p' %s | ladderctl --play cold warm",
	                    scratch_file("game", game)),
	              0, game);
	daemon_stop(&daemon);
}

TEST(the_recipe_for_another_language_works)
{
	const char *examples = examples_of("ladderd.yaml.5");
	const struct daemon daemon = serve_shipped_config();
	daemon_rewrite_config(&daemon, format("%s%s", read_file(daemon.config),
	                                      block_starting(examples, "  italian:")));
	assert_string_equal(daemon_ask(&daemon, "RELOAD"), "OK 0\n");
	assert_starts(daemon_ask(&daemon, "CHECK verde,merde italian"), "OK 0 valid=yes ");
	assert_null(strstr(daemon_ask(&daemon, "NEIGHBOURS verde italian"), "merde"));

	replay(block_starting(examples, "$ ladderctl --words italian"), 1);
	assert_result(shell("sed -i -nE '/^(casa|cosa|rosa)$/p' %s", scratch_path("italian.txt")),
	              0, "");
	daemon_rewrite_config(&daemon, format("%s%s", read_file(daemon.config),
	                                      block_starting(examples, "    common: italian")));
	assert_string_equal(daemon_ask(&daemon, "RELOAD"), "OK 0\n");
	assert_string_equal(plainly("--puzzle -d italian --from casa --solution"),
	                    "casa to rosa, par 2: casa cosa rosa\n");
	assert_null(strstr(read_file(daemon.log), "warning"));
	daemon_stop(&daemon);
}

TEST(the_recipe_for_more_guesses_works)
{
	const char *examples = examples_of("ladderd.yaml.5");
	const struct daemon daemon = serve_shipped_config();
	assert_contains(shell("ladderctl --check tire tyre").out, "valid=no ");
	const char *shipped = read_file(daemon.config);
	const char *family = strstr(shipped, "  family:\n    words: *words\n");
	assert_non_null(family);
	daemon_rewrite_config(&daemon, format("%.*s%s%s", (int)(family - shipped), shipped,
	                                      block_starting(examples, "  family:"),
	                                      strstr(family, "    capitalized:")));
	replay(block_starting(examples, "$ ladderctl --reload"), 2);
	assert_contains(shell("ladderctl --puzzle --to tyre").err, "is uncommon");
	daemon_stop(&daemon);
}

TEST(the_recipe_for_more_guesses_that_moves_no_day_works)
{
	const char *examples = examples_of("ladderd.yaml.5");
	const struct daemon daemon = serve_shipped_config();
	const char *year = shell("ladderctl --puzzle --seed 2027 -n 365").out;
	daemon_rewrite_config(&daemon, format("%s%s", read_file(daemon.config),
	                                      block_starting(examples, "  guesses:")));
	assert_string_equal(daemon_ask(&daemon, "RELOAD"), "OK 0\n");
	replay(block_starting(examples, "$ ladderctl --check lace"), 1);
	assert_starts(shell("ladderctl --check lace dace").out, "valid=no ");
	assert_result(shell("ladderctl --puzzle --seed 2027 -n 365"), 0, year);
	daemon_stop(&daemon);
}

int main(void)
{
	const struct CMUnitTest tests[] = {
		CASE(the_readme_and_the_clients_page_show_real_output),
		CASE(the_protocols_examples_work),
		CASE(the_protocols_examples_refuse_odd_text_and_half_a_reply),
		CASE(the_librarys_example_builds_against_an_installed_copy),
		CASE(every_flag_and_verb_is_documented),
		CASE(the_demo_shows_both_ladders),
		CASE(the_readmes_game_is_a_real_one),
		CASE(the_recipe_for_another_language_works),
		CASE(the_recipe_for_more_guesses_works),
		CASE(the_recipe_for_more_guesses_that_moves_no_day_works),
	};
	return cmocka_run_group_tests(tests, NULL, NULL);
}
