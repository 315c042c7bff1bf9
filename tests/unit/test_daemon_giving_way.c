/* These test who loses a reply or a connection, on made-up holdings and with no clock. */
#include "../harness/harness.h"

#include "daemon/giving_way.h"

enum { MOST = 64 };

static const struct pace prompt = {0};
static const struct pace slow = {.lag = 5};
static const struct pace stopped = {.silence = 5, .lag = 5};

static struct world {
	struct peers users;
	struct peer *joined[MOST];
	size_t joined_count;
	struct holdings holdings;
	struct holding store[MOST];
} world;

static int end(void **state)
{
	while (world.joined_count > 0)
		peer_leave(world.joined[--world.joined_count]);
	world = (struct world){0};
	return harness_clean_up(state);
}

#undef CASE
#define CASE(name) cmocka_unit_test_teardown(name, end)

/* Returns the process. */
static struct peer *join(uint64_t user, uint64_t process, size_t connections)
{
	for (size_t i = 0; i < connections; i++)
		world.joined[world.joined_count++] =
			peer_join(&world.users, &(struct credentials){user, .process = process});
	return world.joined[world.joined_count - 1];
}

static struct holding *hold(uint64_t user, uint64_t process, size_t bytes, struct pace pace)
{
	struct holding *holding = &world.store[world.joined_count];
	*holding = (struct holding){join(user, process, 1), .pace = pace, .bytes = bytes};
	LIST_INSERT_HEAD(&world.holdings, holding, siblings);
	return holding;
}

static const struct holding *slow_loser(const struct holding *asker)
{
	return giving_way_slow(&world.holdings, asker ? asker->process : NULL);
}

TEST(of_those_who_have_stopped_the_largest_goes_first_whoever_holds_it)
{
	hold(1, 1, 900, slow);
	hold(1, 1, 900, prompt);
	assert_null(giving_way_stopped(&world.holdings));
	hold(1, 1, 10, stopped);
	const struct holding *largest = hold(2, 2, 30, stopped);
	hold(1, 1, 20, stopped);
	assert_ptr_equal(giving_way_stopped(&world.holdings), largest);
}

TEST(the_user_and_then_the_process_with_the_most_loses_its_largest_slow_reply)
{
	hold(1, 1, 90, slow);
	hold(2, 2, 50, slow);
	hold(2, 3, 10, slow);
	const struct holding *loser = hold(2, 3, 20, slow);
	hold(2, 3, 10, slow);
	hold(2, 3, 30, prompt);
	assert_ptr_equal(slow_loser(NULL), loser);
	const struct holding *ahead = hold(1, 1, 100, slow);
	assert_ptr_equal(slow_loser(NULL), ahead);
}

TEST(a_prompt_reader_loses_nothing_and_shields_nobody)
{
	hold(1, 1, 900, prompt);
	assert_null(slow_loser(NULL));
	const struct holding *loser = hold(2, 2, 10, slow);
	assert_ptr_equal(slow_loser(NULL), loser);
}

TEST(nobody_loses_a_reply_to_a_client_that_would_then_hold_as_much)
{
	const struct holding *reader = hold(1, 1, 50, slow);
	struct holding *stranger = hold(2, 2, 50, prompt);
	assert_null(slow_loser(stranger));
	stranger->bytes = 49;
	assert_ptr_equal(slow_loser(stranger), reader);
	hold(2, 3, 1, prompt);
	assert_null(slow_loser(stranger));

	struct holding *sibling = hold(1, 4, 50, prompt);
	assert_null(slow_loser(sibling));
	sibling->bytes = 49;
	assert_ptr_equal(slow_loser(sibling), reader);
	assert_null(slow_loser(hold(1, 1, 1, prompt)));
}

TEST(clients_that_fall_behind_together_are_judged_together)
{
	struct holding *small = hold(1, 1, 1, (struct pace){.silence = 2.25, .lag = 3.25});
	struct holding *large = hold(2, 2, 900, (struct pace){.silence = 1.75, .lag = 2.75});
	assert_null(giving_way_stopped(&world.holdings));
	assert_null(slow_loser(NULL));
	pace_look(&small->pace, 0.25, small->pace.unread = 1);
	pace_look(&large->pace, 0.25, large->pace.unread = 1);
	assert_ptr_equal(giving_way_stopped(&world.holdings), large);
	assert_ptr_equal(slow_loser(NULL), large);
}

/* Looks four times a second at a client whose socket stays full. */
static void read_for(struct pace *pace, size_t seconds, uint64_t bytes_a_second)
{
	for (size_t look = 0; look < 4 * seconds; look++) {
		pace->sent = bytes_a_second / 4;
		pace_look(pace, 0.25, 200000);
	}
}

TEST(a_client_is_slow_below_a_megabyte_a_second_until_it_has_caught_up)
{
	struct pace pace = {0};
	read_for(&pace, 600, 1100000);
	assert_true(pace_slow_for(&pace) < 0);
	read_for(&pace, 2, 5000);
	assert_true(pace_slow_for(&pace) < 0);
	read_for(&pace, 600, 5000);
	assert_true(pace_slow_for(&pace) >= 0 && pace_stopped_for(&pace) < 0);
	read_for(&pace, 1, 5000000);
	assert_true(pace_slow_for(&pace) < 0);
}

TEST(a_client_has_stopped_only_if_it_could_have_been_seen_to_read)
{
	struct pace small_pieces = {0};
	struct pace large_pieces = {.has_large_pieces = true};
	read_for(&small_pieces, 3, 0);
	read_for(&large_pieces, 9, 0);
	assert_true(pace_stopped_for(&small_pieces) >= 0 && pace_stopped_for(&large_pieces) < 0);
	assert_true(pace_stalled_for(&small_pieces, 60) < 0 &&
	            pace_stalled_for(&large_pieces, 5) < 0);
	read_for(&large_pieces, 60, 0);
	assert_true(pace_stalled_for(&large_pieces, 60) >= 0);
	pace_look(&large_pieces, 0.25, 100000);
	assert_true(pace_stopped_for(&large_pieces) < 0);

	/* The daemon's own delays are not held against a client. */
	struct pace waiting = {0};
	pace_look(&waiting, 600, 0);
	assert_true(pace_stopped_for(&waiting) < 0 && pace_slow_for(&waiting) < 0);
}

static void expect_displaced(uint64_t user, uint64_t process, const struct peer *loser,
                             bool only_if_idle)
{
	const struct displacement displacement = giving_way_connection(
		&world.users, &(struct credentials){user, .process = process});
	assert_ptr_equal(displacement.process, loser);
	if (loser)
		assert_int_equal(displacement.only_if_idle, only_if_idle);
}

TEST(the_user_and_then_the_process_with_the_most_connections_loses_one)
{
	const struct peer *of_lesser_user = join(1, 1, 9);
	join(2, 2, 5);
	const struct peer *most = join(2, 3, 7);
	expect_displaced(9, 9, most, false);
	expect_displaced(1, 1, most, false);
	expect_displaced(2, 9, most, false);
	expect_displaced(2, 2, most, false);
	expect_displaced(2, 3, NULL, false);
	join(1, 1, 3);
	expect_displaced(1, 9, of_lesser_user, false);
	expect_displaced(1, 1, NULL, false);
}

TEST(whoever_is_one_connection_ahead_loses_only_an_idle_one)
{
	const struct peer *oldest = join(1, 1, 1);
	expect_displaced(2, 2, oldest, true);
	expect_displaced(1, 2, oldest, true);
	join(1, 2, 1);
	expect_displaced(1, 3, oldest, true);
	expect_displaced(1, 2, NULL, false);
	expect_displaced(2, 3, oldest, false);
}

TEST(more_output_is_made_at_once_only_for_a_client_that_is_reading_fast)
{
	struct pace pace = {.sent = 250000};
	const size_t usual = pace_output_bytes(&pace);
	pace.sent = 1000000;
	assert_true(pace_output_bytes(&pace) > usual);
	pace_look(&pace, 0.25, 200000);
	assert_int_equal(pace_output_bytes(&pace), usual);
}

int main(void)
{
	const struct CMUnitTest tests[] = {
		CASE(of_those_who_have_stopped_the_largest_goes_first_whoever_holds_it),
		CASE(the_user_and_then_the_process_with_the_most_loses_its_largest_slow_reply),
		CASE(a_prompt_reader_loses_nothing_and_shields_nobody),
		CASE(nobody_loses_a_reply_to_a_client_that_would_then_hold_as_much),
		CASE(clients_that_fall_behind_together_are_judged_together),
		CASE(a_client_is_slow_below_a_megabyte_a_second_until_it_has_caught_up),
		CASE(a_client_has_stopped_only_if_it_could_have_been_seen_to_read),
		CASE(the_user_and_then_the_process_with_the_most_connections_loses_one),
		CASE(whoever_is_one_connection_ahead_loses_only_an_idle_one),
		CASE(more_output_is_made_at_once_only_for_a_client_that_is_reading_fast),
	};
	return cmocka_run_group_tests(tests, NULL, NULL);
}
