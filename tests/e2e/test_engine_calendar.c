/* These test a game's calendar on the shipped config. */
#include "../harness/harness.h"

#include "ladder/base/word_set.h"

enum { YEAR = 365, WORDS_IN_ROW = 6, FORTNIGHT = 14 };

struct calendar {
	const char *rows;
	size_t letters;
};

static struct calendar ask_calendar(const struct daemon *daemon, size_t letters, size_t seed,
                                    size_t days)
{
	const char *reply = daemon_ask(
		daemon, format("PUZZLE length=%zu seed=%zu limit=%zu", letters, seed, days));
	assert_starts(reply, format("OK %zu steps=5 ", days));
	return (struct calendar){strchr(reply, '\n') + 1, letters};
}

static struct text word_at(struct calendar calendar, size_t day, size_t step)
{
	return (struct text){calendar.rows + (day * WORDS_IN_ROW + step) * (calendar.letters + 1),
	                     calendar.letters};
}

static bool are_alike(struct calendar calendar, size_t day, size_t other)
{
	enum { LAST = WORDS_IN_ROW - 1 };
	size_t shared = 0;
	for (size_t i = 0; i <= LAST; i++)
		for (size_t j = 0; j <= LAST; j++)
			if (text_equal(word_at(calendar, day, i), word_at(calendar, other, j)))
				shared += i % LAST == 0 && j % LAST == 0 ? WORDS_IN_ROW : 1;
	return 2 * shared > WORDS_IN_ROW;
}

TEST(no_day_is_like_one_of_the_fortnight_before)
{
	const struct daemon daemon = serve_shipped_config();
	for (size_t i = 0; i < 20; i++) {
		const struct calendar year = ask_calendar(&daemon, 4 + i % 2, 2027 + i / 2, YEAR);
		for (size_t day = 0; day < YEAR; day++)
			for (size_t back = 1; back <= MIN(day, FORTNIGHT); back++)
				assert_false(are_alike(year, day, day - back));
	}
	daemon_stop(&daemon);
}

TEST(three_years_of_five_letters_are_everyday_words)
{
	const struct daemon daemon = serve_shipped_config();
	const char *rows =
		scratch_file("rows", ask_calendar(&daemon, 5, 2027, (size_t)3 * YEAR).rows);
	assert_result(shell("ladderctl --words | awk '$5 > 2 { print $1 }' | grep -wFf - %s", rows),
	              1, "");
	assert_result(shell("ladderctl --words | awk '$1 ~ /^(lamb|pear|wool|hen)$/ { print $5 }' "
	                    "| xargs"),
	              0, "2 2 2 2\n");
	daemon_stop(&daemon);
}

static size_t other_days_changed(struct calendar before, struct calendar after, struct text word)
{
	const size_t row_bytes = WORDS_IN_ROW * (word.size + 1);
	size_t changed = 0;
	for (size_t at = 0; at < YEAR * row_bytes; at += row_bytes)
		changed += !memmem(before.rows + at, row_bytes, word.data, word.size) &&
		           memcmp(before.rows + at, after.rows + at, row_bytes) != 0;
	return changed;
}

/* The same request is repeated, so this also shows that no reply outlives its dictionary. */
TEST(banning_a_word_moves_few_other_days)
{
	enum { BANS = 9 };
	const struct daemon daemon = serve_shipped_config();
	const char *shipped = read_file("etc/offensive.txt");
	const struct calendar years[] = {ask_calendar(&daemon, 4, 2027, YEAR),
	                                 ask_calendar(&daemon, 5, 2027, YEAR)};
	for (size_t i = 0; i < COUNT_OF(years); i++) {
		struct word_set words = {0};
		for (size_t at = 0; at < (size_t)YEAR * WORDS_IN_ROW; at++)
			word_set_add(&words, word_at(years[i], 0, at));
		size_t mild_bans = 0;
		for (size_t ban = 0; ban < BANS; ban++) {
			const struct text word = word_set_text(
				&words, (word_id)(words.count * (2 * ban + 1) / BANS / 2));
			const char *string = format("%.*s", (int)word.size, word.data);
			scratch_file("offensive.txt", format("%s%s\n", shipped, string));
			assert_starts(daemon_ask(&daemon, "RELOAD"), "OK ");
			const struct calendar edited = ask_calendar(&daemon, word.size, 2027, YEAR);
			assert_null(strstr(edited.rows, string));
			mild_bans += other_days_changed(years[i], edited, word) <= 3;
		}
		assert_true(mild_bans > BANS / 2);
		word_set_free(&words);
	}
	scratch_file("offensive.txt", format("%splanet\n", shipped));
	assert_starts(daemon_ask(&daemon, "RELOAD"), "OK ");
	assert_string_equal(ask_calendar(&daemon, 4, 2027, YEAR).rows, years[0].rows);
	daemon_stop(&daemon);
}

TEST(the_shipped_lists_hold_single_words_and_do_not_clash)
{
	const char *const words = "grep -hv -e '^#' -e '^$'";
	assert_result(shell("%s etc/familiar.txt etc/not-in-puzzles.txt etc/offensive.txt | sort | "
	                    "uniq -d",
	                    words),
	              0, "");
	assert_result(
		shell("%s etc/familiar.txt | grep -vxFf /usr/share/dict/scowl/english-words.35 "
	              "-f /usr/share/dict/scowl/american-words.35",
	              words),
		1, "");
	assert_result(
		shell("for list in etc/not-in-puzzles.txt etc/obscenities-*.txt; do ladderctl -f "
	              "$list --info | head -n 1 | grep -o 'skipped=[0-9]*'; done"),
		0, repeated("skipped=0\n", 9));
}

/* A change to this set would move the days of every seeded calendar. */
TEST(the_words_that_no_puzzle_has_are_those_of_generator_3)
{
	assert_result(shell("grep -hv -e '^#' -e '^$' etc/not-in-puzzles.txt etc/offensive.txt "
	                    "etc/obscenities-*.txt | LC_ALL=C sort -u | cksum"),
	              0, "1039687704 24911\n");
	/* The second word of each pair is a rude one, each in another language. */
	const char *const pairs = "neun neuk, putt pute, kurta kurwa, mazzo cazzo, motze fotze, "
				  "torra porra, шопа жопа, pierda mierda, hot dot";
	assert_result(shell("echo '%s' | ladderctl -f - --format tokens --words | wc -l", pairs), 0,
	              "18\n");
	assert_result(shell("echo '%s' | ladderctl -f - --format tokens --puzzle --steps 1 -n 9 | "
	                    "tr ' ' '\\n' | sort",
	                    pairs),
	              0, "dot\nhot\n");
}

TEST(a_day_is_the_same_across_a_reload)
{
	const struct daemon daemon = serve_shipped_config();
	const char *const later = "PUZZLE seed=a offset=40 limit=30";
	daemon_ask(&daemon, "PUZZLE seed=a offset=50");
	assert_string_equal(daemon_ask(&daemon, "RELOAD"), "OK 0\n");
	const char *from_kept_days = daemon_ask(&daemon, later);
	/* This word changes nothing, but the dictionary is loaded again. */
	assert_result(shell("echo zzzz >>%s", scratch_path("offensive.txt")), 0, "");
	assert_string_equal(daemon_ask(&daemon, "RELOAD"), "OK 0\n");
	assert_string_equal(daemon_ask(&daemon, later), from_kept_days);
	daemon_stop(&daemon);
}

int main(void)
{
	const struct CMUnitTest tests[] = {
		CASE(no_day_is_like_one_of_the_fortnight_before),
		CASE(three_years_of_five_letters_are_everyday_words),
		CASE(banning_a_word_moves_few_other_days),
		CASE(the_shipped_lists_hold_single_words_and_do_not_clash),
		CASE(the_words_that_no_puzzle_has_are_those_of_generator_3),
		CASE(a_day_is_the_same_across_a_reload),
	};
	return cmocka_run_group_tests(tests, NULL, NULL);
}
