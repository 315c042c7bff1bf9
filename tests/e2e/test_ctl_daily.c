/* These tests cover the puzzles that ladderctl picks by a seed or a date. */
#include "../harness/harness.h"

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
	/* It is noon in this zone, so that the date cannot change meanwhile. */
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

int main(void)
{
	const struct CMUnitTest tests[] = {
		CASE(the_same_flags_give_the_same_puzzle_everywhere),
		CASE(the_daily_game_follows_the_local_date_and_ends_with_a_line_to_share),
		CASE(a_date_gives_the_daily_puzzle_of_that_day),
		CASE(a_veto_changes_its_day_wherever_a_puzzle_is_set),
		CASE(each_row_of_a_calendar_is_the_puzzle_of_its_date),
	};
	return cmocka_run_group_tests(tests, NULL, NULL);
}
