/* These test that the index is the same however it is built: from any order, on any number of
 * threads, or for two words. */
#include "engine.h"

#include "ladder/base/utf8.h"

#include <stdlib.h>
#include <utf8proc.h>

/* Returns as text what was read, and the whole graph. */
static const char *describe(const char *path, size_t threads)
{
	struct engine engine;
	engine_threads = threads;
	engine_open(&engine, format("{words: %s, capitalized: keep, exclude: %s}", path,
	                            scratch_file("exclude", "cold\nwarm\n")));
	const char *text = format("%s%s%s", engine.remarks.data, engine_ask(&engine, "WORDS"),
	                          engine_ask(&engine, "EDGES"));
	engine_close(&engine);
	return text;
}

TEST(threads_change_nothing_that_is_read_or_built)
{
	const char *path = scratch_path("list");
	assert_result(shell("(grep -v \"'\" %s; echo late fault; cat %s) >%s", ENGLISH_PATH,
	                    ENGLISH_PATH, path),
	              0, "");
	const char *alone = describe(path, 1);
	assert_contains(
		alone, format("(first: \"late fault\" on line %lu)",
	                      1 + strtoul(shell("grep -vc \"'\" %s", ENGLISH_PATH).out, NULL, 10)));
	for (size_t threads = 2; threads < 8; threads += 4)
		assert_true(strcmp(describe(path, threads), alone) == 0);
}

TEST(exports_depend_on_neither_the_lists_order_nor_the_process)
{
	struct buffer words = {0};
	for (struct text rest = text_of(chinese_words(70)), letter; text_cut(&rest, '\n', &letter);)
		for (int last = 'a'; last <= 'h'; last++)
			buffer_printf(&words, "%.*s%c\n", (int)letter.size, letter.data, last);
	const char *path = scratch_file("cliques", keep_string(&words));
	const char *first = shell("ladderctl -f %s --edges | cksum", path).out;
	assert_result(shell("ladderctl -f %s --edges --count", path), 0, "21280\n");
	assert_result(shell("tac %s | ladderctl -f - --edges | cksum", path), 0, first);
}

TEST(repeats_do_not_pile_up)
{
	enum { REPEATS = 5000000 };
	struct length_buckets buckets = {0};
	struct word word;
	for (size_t i = 0; i < REPEATS; i++) {
		word_restore(&word, text_of(i % 2 ? "hot" : "dot"));
		assert_true(length_buckets_add(&buckets, &word));
	}
	assert_true(buckets.by_length[3].capacity < REPEATS / 2);
	assert_true(length_buckets_settle(&buckets));
	assert_int_equal(buckets.count, 2);
	length_buckets_free(&buckets);
}

/* Long shared beginnings take the sort past its first key, and the hash past its first blocks. */
TEST(words_of_64_wide_letters_are_linked_at_every_position)
{
	struct buffer words = {0};
	for (size_t changed = 0; changed <= 64; changed++) {
		for (const char *const *letter = (const char *[]){"b", "é", "語", NULL}; *letter;
		     letter++) {
			for (size_t at = 0; at < 64; at++)
				buffer_add_string(&words, at == changed ? *letter : "𐐨");
			buffer_add_byte(&words, '\n');
		}
	}
	struct engine engine;
	engine_open_words(&engine, keep_string(&words));
	const char *info = engine_ask(&engine, "INFO");
	assert_int_equal(reply_number(info, "words"), 64 * 3 + 1);
	assert_int_equal(reply_number(info, "edges"), 64 * 6);
	engine_close(&engine);
}

/* With --batch every length is indexed, so it gives the answers to compare with. */
TEST(indexing_only_the_lengths_asked_about_changes_no_answer)
{
	const char *const pairs[] = {"cold warm",
	                             "COLD wram",
	                             "hit cog",
	                             "cold colder",
	                             "zzzzzzzzzzzzzzzzzzzzzzzzzzzzzz a",
	                             "CAFE\u0301 safe"};
	const char *const options[] = {"", "--moves change,add-remove"};
	const char *client =
		"ladderctl -f " ENGLISH_PATH
		" --common /usr/share/dict/scowl/english-words.10 --only-common --any-end --json";
	for (size_t i = 0; i < COUNT_OF(pairs) + 1; i++) {
		const char *pair = pairs[i % COUNT_OF(pairs)];
		const char *option = options[i / COUNT_OF(pairs)];
		const struct result whole = shell("echo %s | %s %s --batch", pair, client, option);
		assert_starts(whole.out, "{\"begin\"");
		assert_result(shell("%s %s %s", client, option, pair), whole.status, whole.out);
	}
	assert_contains(shell("%s c0ld w4rm", client).out, "bad-word");
	assert_contains(shell("ladderctl -f %s warmm warmm", ENGLISH_PATH).err,
	                "did you mean warm");
}

TEST(utf8_is_checked_in_blocks_as_it_is_point_by_point)
{
	static const uint8_t choices[] = {'a',  'a',  'a',  'a',  0x7f, 0x80, 0xbf, 0xc0,
	                                  0xc1, 0xc2, 0xdf, 0xe0, 0xed, 0xf4, 0xff};
	uint64_t random = 1;
	for (size_t i = 0; i < 100000; i++) {
		uint8_t bytes[160];
		size_t size = 0;
		while (size < 150)
			size += (size_t)utf8proc_encode_char(
				(int32_t)random_below(
					&random,
					(size_t)1 << (4 + random_below(&random, 8 + i % 2))),
				bytes + size);
		bytes[random_below(&random, size)] = choices[random_below(&random, sizeof choices)];
		const struct text text = {(const char *)bytes, size};
		size_t valid = 0;
		int32_t point;
		for (size_t step; (step = utf8_decode(text_skip(text, valid), &point)) > 0;)
			valid += step;
		assert_int_equal(utf8_valid_size(text), valid);
	}
}

TEST(words_settled_in_batches_are_sorted_and_all_there_once)
{
	static const char *const letters[] = {"a", "b", "é", "語"};
	struct length_buckets buckets = {0};
	struct word_set expected = {0};
	uint64_t random = 1;
	for (size_t batch = 0; batch < 60; batch++) {
		for (size_t left = random_below(&random, 200); left > 0; left--) {
			const char *text = "";
			for (size_t length = 1 + random_below(&random, 7); length > 0; length--)
				text = format("%s%s", text,
				              letters[random_below(&random, COUNT_OF(letters))]);
			struct word word;
			word_restore(&word, text_of(text));
			assert_true(length_buckets_add(&buckets, &word));
			assert_int_not_equal(word_set_add(&expected, text_of(text)), NO_WORD);
		}
		assert_true(length_buckets_settle(&buckets));
		assert_int_equal(buckets.count, expected.count);
		for (struct word_cursor at = {.buckets = &buckets}, before = {.word = text_of("")};
		     word_cursor_next(&at); before = at) {
			assert_int_not_equal(word_set_find(&expected, at.word), NO_WORD);
			assert_true(before.length < at.length ||
			            text_compare(before.word, at.word) < 0);
		}
	}
	word_set_free(&expected);
	length_buckets_free(&buckets);
}

int main(void)
{
	const struct CMUnitTest tests[] = {
		CASE(threads_change_nothing_that_is_read_or_built),
		CASE(exports_depend_on_neither_the_lists_order_nor_the_process),
		CASE(repeats_do_not_pile_up),
		CASE(words_of_64_wide_letters_are_linked_at_every_position),
		CASE(indexing_only_the_lengths_asked_about_changes_no_answer),
		CASE(utf8_is_checked_in_blocks_as_it_is_point_by_point),
		CASE(words_settled_in_batches_are_sorted_and_all_there_once),
	};
	return cmocka_run_group_tests(tests, NULL, NULL);
}
