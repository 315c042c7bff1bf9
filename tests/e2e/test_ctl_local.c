/* These tests cover ladderctl -f, which loads a list and needs no daemon. */
#include "../harness/harness.h"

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

int main(void)
{
	const struct CMUnitTest tests[] = {
		CASE(a_file_takes_the_configs_keys_as_flags),
		CASE(a_gzip_bomb_is_refused_within_a_small_memory_cap),
		CASE(the_reading_is_shown_when_asked_for_or_chosen),
		CASE(a_hunspell_file_gives_the_lengths_that_are_asked_about),
	};
	return cmocka_run_group_tests(tests, NULL, NULL);
}
