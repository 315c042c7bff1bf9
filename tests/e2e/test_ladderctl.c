#include "../harness/harness.h"

#include <stdlib.h>
#include <sys/socket.h>
#include <unistd.h>

static struct daemon serve(void)
{
	const struct daemon daemon = daemon_start(standard_config(""));
	setenv("LADDERD_SOCKET", daemon.socket, true);
	return daemon;
}

struct run {
	const char *arguments;
	int status;
	const char *out;
};

static const struct run questions[] = {
	{"hit cog", 0, HIT_COG_ROWS},
	{"HIT cog -n 1 --offset 1", 0, "hit hot lot log cog\n"},
	{"hit cog --avoid dot --avoid zzz", 0, "hit hot lot log cog\n"},
	{"hit cot", 1, ""},
	{"hit cot --any-end --only-common", 0, "hit hot cot\n"},
	{"check chick", 1, ""},
	{"-c hit cog", 0, "2\n"},
	{"--count hit cot", 1, "0\n"},
	{"h1t cog", 2, ""},
	{"hit cog --limit many", 2, ""},
	{"--easiest hit cog --avoid dot", 0, "hit hot lot log cog\n"},
	{"hit cog --order best -n 1", 0, "hit hot dot dog cog\n"},
	{"--hint hot cog", 0, "dot\nlot\n"},
	{"--neighbours hit", 0, "hot\n"},
	{"--neighbors zzz", 0, ""},
	{"--distances hot -n 2", 0, "hot 0\ndot 1\n"},
	{"--check hit hot --to cog", 0, "valid=yes steps=1 par=4 left=3\n"},
	{"--check hit cog", 1, "valid=no at=2 word=cog reason=not-a-move\n"},
	{"--puzzle --from hot", 0, "hot dot dog cog\n"},
	{"--puzzle --steps 3 --unique", 1, ""},
	{"--info | cut -d ' ' -f 1,2", 0, "words=6 common=6\nlength=3 words=6\n"},
	{"--json hit cog -n 1", 0,
         "{\"begin\":\"hit\",\"end\":\"cog\",\"steps\":4,\"count\":2,\"unlisted\":[\"hit\"],"
         "\"ladders\":[[\"hit\",\"hot\",\"dot\",\"dog\",\"cog\"]]}\n"},
	{"--json no yes", 1,
         "{\"begin\":\"no\",\"end\":\"yes\",\"count\":0,\"reason\":\"different-lengths\","
         "\"unlisted\":[\"no\",\"yes\"],\"ladders\":[]}\n"},
	{"--json --check so no", 1,
         "{\"attempt\":[\"so\",\"no\"],\"valid\":false,\"at\":2,\"word\":\"no\",\"reason\":\"not-"
         "listed\"}\n"},
	{"--json --distances hot -n 1", 0,
         "{\"word\":\"hot\",\"count\":6,\"distances\":[{\"word\":\"hot\",\"steps\":0}]}\n"},
	{"--json 'a\\' b", 2,
         "{\"error\":\"bad-word\",\"message\":\"\\\"a\\\\\\\" is not a word in this dictionary's "
         "alphabet\"}\n"},
	{"--dot hit dot | dot -Tplain | awk '$1 == \"node\" { print $2, $NF }' | sort", 0,
         "dot #ffd866\nhit #ffd866\nhot #dbe9f6\n"},
};

TEST(the_daemon_and_a_file_answer_alike)
{
	const struct daemon daemon = serve();
	for (const struct run *run = questions; run < questions + COUNT_OF(questions); run++) {
		assert_result(shell("ladderctl %s", run->arguments), run->status, run->out);
		assert_result(shell("ladderctl -f etc/example.txt %s", run->arguments), run->status,
		              run->out);
	}
	assert_result(shell("ladderctl -c aaaaaa zzzzzz many"), 0, "37778931862957161709568\n");
	assert_contains(shell("ladderctl --json -d many -c aaaaaa zzzzzz").out,
	                "\"count\":37778931862957161709568,");
	assert_contains(shell("ladderctl aaaaaa zzzzzz many").err, "--limit");
	assert_starts(shell("ladderctl --dicts").out,
	              "name=example words=6 checksum=5fa5c59e4e2fc5ba default=yes "
	              "rarities=4dc5b0cc826f6703\nname=many ");
	assert_starts(shell("ladderctl --ping").out, "protocol=1 version=");
	assert_starts(shell("ladderctl --stats").out, "uptime=");
	assert_result(shell("ladderctl --reload"), 0, "");
	assert_result(shell("ladderctl hit cog >/dev/full"), 2, "");
	daemon_stop(&daemon);
}

TEST(bad_usage_and_smuggling_never_reach_the_daemon)
{
	const char *const arguments[] = {
		"",
		"hit",
		"hit cog example more",
		"hit cog --colour",
		"hit cog --limit",
		"--hint --info",
		"--ping -c",
		"--top 5 hit cog",
		"--batch hit cog",
		"--batch --puzzle",
		"-d many hit cog example",
		"--timeout soon hit cog",
		"-f - --batch",
		"hit cog limit=1",
		"'hit cog' example",
		"hit 'cog\nRELOAD'",
		"hit 'cog\tend=any'",
		"hit ''",
		"hit cog -d 'example limit=1'",
		"hit cog --avoid 'dot end=any'",
		"--puzzle --seed 'a\nQUIT'",
		"--check hit to=cog",
		"hit cog --daily",
		"--puzzle --daily --offset 1",
		"--worksheet --hint hit cog",
		"--worksheet hit cog --count",
		"--worksheet hit cog --offset x",
		"--play --worksheet",
		"--puzzle --worksheet --json",
	};
	const struct daemon daemon = serve();
	const uint64_t before = reply_number(daemon_ask(&daemon, "STATS"), "requests");
	for (size_t i = 0; i < COUNT_OF(arguments); i++) {
		const struct result result = shell("ladderctl %s", arguments[i]);
		assert_result(result, 2, "");
		assert_starts(result.err, "ladderctl: ");
	}
	assert_int_equal(reply_number(daemon_ask(&daemon, "STATS"), "requests"), before + 1);
	daemon_stop(&daemon);
}

TEST(a_batch_gives_a_line_for_each_request)
{
	const struct daemon daemon = serve();
	const char *input = scratch_file(
		"in", "\ufeffhit cog\r\n\nhit\nhit cot\nhit cog nope\nhit \033x\nhot\tdot example");
	assert_result(shell("ladderctl --batch <%s >%s; s=$?; cut -f 1-4 %s; exit $s", input,
	                    scratch_path("out"), scratch_path("out")),
	              2,
	              "hit\tcog\t4\t2\n\nhit\t\terror\tbad-request\nhit\tcot\t-"
	              "\t0\nhit\tcog\terror\tunknown-dictionary\n"
	              "hit\t\\x1bx\terror\tbad-request\nhot\tdot\t1\t1\n");
	assert_result(shell("ladderctl --batch --json <%s | python3 -c 'import json, sys; "
	                    "print([json.loads(l).get(\"count\") for l in sys.stdin])'",
	                    input),
	              0, "[2, None, 0, None, None, 1]\n");
	assert_result(shell("printf 'hit cot\\nhit cog\\n' | ladderctl --batch"), 1,
	              "hit\tcot\t-\t0\t\nhit\tcog\t4\t2\thit hot dot dog cog\n");
	assert_result(shell("echo hot | ladderctl --batch --neighbours"), 0, "hot\t2\tdot lot\n");

	/* Far more than the sockets' buffers hold, in both directions. */
	assert_result(
		shell("yes 'hit cog' | head -n 50000 | ladderctl --batch | uniq -c | cut -f 1"), 0,
		"  50000 hit\n");
	assert_result(shell("yes 'hit cog' | head -n 50000 | ladderctl --batch -f etc/example.txt "
	                    "| uniq -c | cut -f 1"),
	              0, "  50000 hit\n");
	/* One line at a time, waiting for each answer. */
	assert_result(shell("bash -c 'coproc ladderctl --batch; echo hot dot >&${COPROC[1]}; read "
	                    "-t 20 line <&${COPROC[0]}; echo $line'"),
	              0, "hot dot 1 1 hot dot\n");
	daemon_stop(&daemon);
}

TEST(a_terminal_gets_highlights_and_summaries)
{
	const struct daemon daemon = serve();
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

TEST(a_file_takes_the_configs_keys_as_flags)
{
	const char *lists = "tests/data/wordlists";
	assert_result(shell("gzip <etc/example.txt | ladderctl -f - hit cog"), 0, HIT_COG_ROWS);
	assert_result(shell("ladderctl --encoding latin1 -f %s/refused/latin1.txt --accents strip "
	                    "bär tür",
	                    lists),
	              0, "bar tar tur\n");
	assert_result(shell("ladderctl -f etc/example.txt --common %s/same/header.csv --top 3 "
	                    "--only-common hit cog",
	                    lists),
	              0, "hit hot dot dog cog\n");
	assert_contains(shell("ladderctl -f %s/refused/latin1.txt bar tar", lists).err,
	                "latin1.txt:1: not valid UTF-8");
	assert_result(shell("ladderctl -f %s/refused/latin1.txt bar tar", lists), 2, "");

	const char *names = scratch_file("names", EXAMPLE_WORDS "Bob\n");
	assert_string_equal(shell("ladderctl -f %s hit cog", names).err, "");
	assert_contains(on_terminal(format("ladderctl -f %s hit cog", names)),
	                "--capitalized skip");
	assert_contains(shell("ladderctl -f %s hit cog",
	                      scratch_file("junk", EXAMPLE_WORDS "1st\n2nd\n3rd\n4th\n"))
	                        .err,
	                "skipped 4 of 10 entries");
}

TEST(with_no_daemon_it_says_what_to_do)
{
	const struct result result = shell("ladderctl -s %s hit cog", scratch_path("none"));
	assert_result(result, 3, "");
	assert_contains(result.err, scratch_path("none"));
	assert_contains(result.err, "ladderd &");
	assert_contains(result.err, " -f ");
}

/* Stands in for a daemon that gives each connection one of the replies, and closes it. */
static struct result ask_mock(const char *flags, const char *first, const char *second)
{
	const char *path = scratch_path("mock");
	unlink(path);
	const int listening = socket_listen(path);
	if (process_fork() == 0) {
		for (size_t i = 0; i < 2; i++) {
			const int fd = accept(listening, NULL, NULL);
			socket_line(fd);
			socket_send(fd, text_of(i == 0 ? first : second));
			close(fd);
		}
		_exit(0);
	}
	close(listening);
	return shell("echo hit cog | ladderctl -s %s %s", path, flags);
}

TEST(a_closed_connection_is_retried_but_a_cut_reply_is_an_error)
{
	assert_result(ask_mock("hit cog", "", HIT_COG), 0, HIT_COG_ROWS);
	assert_result(ask_mock("--batch", "", "OK 1 steps=1 count=1 new=key\nhit cog\n"), 0,
	              "hit\tcog\t1\t1\thit cog\n");
	assert_result(ask_mock("hit cog", "", ""), 3, "");
	assert_result(
		ask_mock("hit cog", "OK 2 steps=4 count=2\nhit hot dot dog cog\nhit hot", HIT_COG),
		3, "hit hot dot dog cog\n");
	assert_result(ask_mock("hit cog", "220 hello\n", HIT_COG), 3, "");
}

TEST(a_gzip_bomb_is_refused_within_a_small_memory_cap)
{
	const char *bomb = scratch_path("bomb");
	assert_result(shell("f=%s; head -c 16M /dev/zero | gzip >$f.1; for i in $(seq 65); do cat "
	                    "$f.1; done >$f",
	                    bomb),
	              0, "");
	const char *capped = "prlimit --data=16000000 build/ladderctl hit cog -f";
	assert_contains(shell("%s %s", capped, bomb).err, "over the limit of 1 GiB");
	assert_contains(shell("cat %s | %s -", bomb, capped).err, "over the limit of 1 GiB");
}

TEST(the_reading_is_shown_when_asked_for_or_chosen)
{
	const char *table = "tests/data/wordlists/same/second-column.csv";
	const struct result verbose = shell("ladderctl -v -f %s hit cog", table);
	assert_result(verbose, 0, HIT_COG_ROWS);
	const char *config = scratch_file("c.yaml", format("dictionaries: {ladderctl: %s}",
	                                                   shell("realpath -z %s", table).out));
	assert_result(shell("ladderd -t -c %s | sed \"s|$PWD/||\"", config), 0, verbose.err);
	assert_string_equal(shell("ladderctl -v -f %s", table).err, verbose.err);

	assert_contains(on_terminal(format("ladderctl -f %s hot dot", table)),
	                "second-column.csv: read as table, header on line 1, words in column 2 "
	                "(\"word\"), counts in column 3\n");
	assert_string_equal(plainly(format("-f %s --column word hot dot", table)),
	                    "hot dot\n1 ladder of 1 step\n");
	assert_string_equal(shell("ladderctl -f %s hot dot", table).err, "");
}

TEST(a_hunspell_file_gives_the_lengths_that_are_asked_about)
{
	const char *russian = "-f /usr/share/hunspell/ru_RU.dic";
	const struct result focused =
		shell("prlimit --data=60000000 build/ladderctl %s слово книга", russian);
	assert_result(focused, 0, shell("ladderctl %s --longest 5 слово книга", russian).out);
	assert_string_equal(focused.err, "");
	assert_contains(shell("ladderctl %s --longest 4 слово книга", russian).err,
	                "longest set to 4");
	assert_result(shell("echo sœur, sour | ladderctl -f - --replace œ=oe --replace ß=ss "
	                    "--moves add-remove SŒUR sour"),
	              0, "soeur sour\n");
}

TEST(a_batch_takes_what_a_spreadsheet_saves)
{
	const char *const saved[] = {
		"hit,cog\n\nhot,dot\n",
		"\ufeff\"hit\";\"cog\";\r\n;;\r\n\"hot\";dot;\r\n",
		"hit, cog,,\r,,,\rhot dot,,,",
		"\"hit\"\t\"cog\"\n\t\n\"hot\" \"dot\"\n",
	};
	for (size_t i = 0; i < COUNT_OF(saved); i++)
		assert_result(shell("ladderctl -f etc/example.txt --batch <%s",
		                    scratch_file("in", saved[i])),
		              0,
		              "hit\tcog\t4\t2\thit hot dot dog cog\n\nhot\tdot\t1\t1\thot dot\n");
	assert_result(shell("printf 'hit,,cog\\n\"hit,x\",cog\\nh\\0t,dot\\n' | ladderctl -f "
	                    "etc/example.txt --batch | cut -f 1,3,4"),
	              0, "\terror\tbad-request\nhit,x\terror\tbad-word\n\terror\tbad-request\n");
}

TEST(a_batch_gives_one_line_for_each_row_whatever_its_cells)
{
	const char *const rows[] = {
		"\"hot\ndot\",cog\n", "hit;\"c\r\n\r\nog\"\r\n", "\"hot\ndot\"\tcog\n",
		"\"hot dot\",\n",     "\"hot dot\"\n",           "\"hot\tdot\";;\n",
		"\"hot dot\n",
	};
	const char *const batch = "ladderctl -f etc/example.txt --batch | cut -f 3";
	for (size_t i = 0; i < COUNT_OF(rows); i++)
		assert_result(
			shell("(cat %s; echo hot dog) | %s", scratch_file("in", rows[i]), batch), 0,
			"error\n2\n");
	/* The cell's second line comes later, or never. */
	assert_result(
		shell("(echo '\"hot'; sleep 0.3; echo 'dot\",cog'; echo hot dog) | %s", batch), 0,
		"error\n2\n");
	assert_result(
		shell("(echo '\"hot'; yes hot dog | head -n 20000) | %s | uniq -c | xargs", batch),
		0, "1 error 20000 2\n");
	assert_result(shell("printf 'hot%%99sdog' '' | %s", batch), 0, "2\n");
}

TEST(a_batch_says_that_a_further_field_names_a_dictionary)
{
	const struct daemon daemon = serve();
	assert_contains(shell("echo hot,hi | ladderctl --batch --neighbours").out,
	                "no dictionary \"hi\"; --neighbours takes one word, and a further field "
	                "names a dictionary");
	assert_contains(shell("echo hit,cog,3 | ladderctl --batch --json").out, "a further field");
	assert_null(strstr(shell("echo hit,cog | ladderctl --batch -d no").out, "a further field"));
	daemon_stop(&daemon);
}

TEST(a_batchs_error_row_holds_no_formula)
{
	const char *const cases[][2] = {{"=1+1 @x", "'=1+1\t'@x\terror\t"},
	                                {"+1 -2", "'+1\t'-2\terror\tbad-word\t'\"+1\" is not"},
	                                {"hot,\"\"\"=A1\"\"\"", "hot\t'\"=A1\"\terror\t"},
	                                {"h1t cog", "h1t\tcog\terror\tbad-word\t\"h1t\" is not"}};
	for (size_t i = 0; i < COUNT_OF(cases); i++)
		assert_starts(shell("ladderctl -f etc/example.txt --batch <%s",
		                    scratch_file("row", cases[i][0]))
		                      .out,
		              cases[i][1]);
	assert_starts(shell("echo @x cog | ladderctl -f etc/example.txt --batch --json").out,
	              "{\"begin\":\"@x\",");
}

/* The first rows are found by search, and the later ones in distance tables. */
TEST(a_long_batch_on_a_list_answers_alike_from_start_to_end)
{
	const char *rows =
		shell("yes 'chaos order' | head -n 20000 | ladderctl -f %s --batch | uniq -c",
	              knuth_path())
			.out;
	assert_starts(rows, "  20000 chaos\torder\t12\t");
}

int main(void)
{
	const struct CMUnitTest tests[] = {
		CASE(the_daemon_and_a_file_answer_alike),
		CASE(bad_usage_and_smuggling_never_reach_the_daemon),
		CASE(a_batch_gives_a_line_for_each_request),
		CASE(a_terminal_gets_highlights_and_summaries),
		CASE(a_file_takes_the_configs_keys_as_flags),
		CASE(with_no_daemon_it_says_what_to_do),
		CASE(a_closed_connection_is_retried_but_a_cut_reply_is_an_error),
		CASE(a_gzip_bomb_is_refused_within_a_small_memory_cap),
		CASE(the_reading_is_shown_when_asked_for_or_chosen),
		CASE(a_hunspell_file_gives_the_lengths_that_are_asked_about),
		CASE(a_batch_takes_what_a_spreadsheet_saves),
		CASE(a_batch_gives_one_line_for_each_row_whatever_its_cells),
		CASE(a_batch_says_that_a_further_field_names_a_dictionary),
		CASE(a_batchs_error_row_holds_no_formula),
		CASE(a_long_batch_on_a_list_answers_alike_from_start_to_end),
	};
	return cmocka_run_group_tests(tests, NULL, NULL);
}
