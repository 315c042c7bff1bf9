/* These tests cover how a request is read: its line, its grammar, its paging and its errors. */
#include "engine.h"
#include "ladder/command/line_reader.h"

static struct engine engine;

static void expect_starts(const char *const cases[][2], size_t count, uint64_t max_rows)
{
	engine_open_words(&engine, EXAMPLE_WORDS);
	engine.max_rows = max_rows;
	for (size_t i = 0; i < count; i++)
		assert_starts(engine_ask(&engine, cases[i][0]), cases[i][1]);
	engine_close(&engine);
}

TEST(requests_may_be_written_loosely)
{
	const char *const cases[][2] = {
		{"ladder HIT Cog", HIT_COG},
		{" \tLADDER  hit\tcog test \r", HIT_COG},
		{"LADDER limit=5 hit end=listed cog offset=0 test", HIT_COG},
		{"LADDER hit cog limit=18446744073709551615", HIT_COG},
		{"LADDER hit cot", "OK 0 count=0 reason=end-not-listed unlisted=hit,cot\n"},
		{"LADDER hit cots", "OK 0 count=0 reason=different-lengths unlisted=hit,cots\n"},
		{"NEIGHBORS hot", "OK 2 count=2 listed=yes common=yes\ndot\nlot\n"},
		{"PING", "OK 0 protocol=1 version="},
		{"DICTS", "OK 1\nname=test words=6 checksum=5fa5c59e4e2fc5ba default=yes "
	                  "rarities=4dc5b0cc826f6703\n"},
		{"HELP", "OK 18\nLADDER begin end [dict] "},
		{"help check", "OK 1\nCHECK w,w,... "},
		{"PUZZLE steps=2 generator=3 unique=no",
	         "OK 1 steps=2 checksum=5fa5c59e4e2fc5ba generator=3 frequencies=no "
	         "rarities=4dc5b0cc826f6703\n"},
	};
	expect_starts(cases, COUNT_OF(cases), DEFAULT_MAX_ROWS);
}

TEST(malformed_requests_are_refused)
{
	const char *const requests[] = {
		"LADDER hit",
		"LADDER hit cog test more",
		"PING now",
		"LADDER hit cog order=worst",
		"GRAPH hit cog order=best",
		"EASIEST hit cog limit=1",
		"LADDER hit cog colour=red",
		"LADDER hit cog steps=4",
		"LADDER hit cog limit=1 limit=1",
		"LADDER hit cog limit=",
		"LADDER hit cog limit=-1",
		"LADDER hit cog limit=1x",
		"LADDER hit cog offset=18446744073709551616",
		"LADDER hit cog end=never",
		"LADDER hit cog only=rare",
		"LADDER hit cog avoid=dot,,lot",
		"LADDER hit cog =",
		"LADDER h\xfft cog",
		"LADDER hit\rcog",
		"PING\x7f",
		"PING \xc2\x85",
		"PUZZLE generator=4",
		"PUZZLE steps=0",
		"PUZZLE steps=2 length=65",
		"PUZZLE steps=2 generator=2",
		"PUZZLE steps=2 unique=1",
	};
	engine_open_words(&engine, EXAMPLE_WORDS);
	for (size_t i = 0; i < COUNT_OF(requests); i++)
		assert_starts(engine_ask(&engine, requests[i]), "ERR bad-request ");
	assert_string_equal(engine_ask(&engine, " \t\r"), "");
	engine_close(&engine);
}

TEST(a_list_that_is_too_long_for_a_line_is_sent_to_ladderctl)
{
	engine_open_words(&engine, EXAMPLE_WORDS);
	assert_contains(engine_ask(&engine, format("LADDER hit cog words=%09000d", 0)),
	                "ladderctl -f");
	assert_null(strstr(engine_ask(&engine, format("LADDER hit %09000d", 0)), "ladderctl -f"));
	engine_close(&engine);
}

TEST(faults_are_reported_in_order)
{
	const char *const cases[][2] = {
		{"JUMP h1t c\001g nope x=1", "ERR bad-request a control character"},
		{"JUMP h1t cog nope x=1", "ERR unknown-command "},
		{"LADDER h1t cog nope x=1", "ERR bad-request "},
		{"LADDER h1t cog nope",
	         "ERR unknown-dictionary no dictionary \"nope\"; DICTS lists them\n"},
		{"LADDER h1t cog", "ERR bad-word "},
		{"LADDER hit cogs avoid=d0t", "ERR bad-word "},
		{"CHECK hot,cog,d0t", "ERR bad-word "},
		{"CHECK hot,,dot", "ERR bad-word "},
		{"CHECK hot,", "ERR bad-word "},
		{"CHECK hot,cog to=d0t", "ERR bad-word "},
		{"PUZZLE steps=2 from=d0t", "ERR bad-word "},
		{"HELP JUMP", "ERR unknown-command "},
	};
	expect_starts(cases, COUNT_OF(cases), DEFAULT_MAX_ROWS);
}

TEST(the_row_limit_applies_after_paging)
{
	const char *const cases[][2] = {
		{"LADDER hit cog", "ERR too-many a reply holds at most 1 rows, so page with limit= "
	                           "and offset=; the total is 2\n"},
		{"LADDER hit cog limit=1", "OK 1 "},
		{"LADDER hit cog offset=1", "OK 1 "},
		{"GRAPH hit cog", "ERR too-many "},
		{"HINT hot cog", "ERR too-many "},
		{"NEIGHBOURS hot", "ERR too-many "},
		{"DISTANCES hot", "ERR too-many "},
		{"PUZZLE steps=1 limit=2", "ERR too-many "},
		{"PUZZLE steps=3 limit=2", "OK 1 "},
	};
	expect_starts(cases, COUNT_OF(cases), 1);
}

TEST(a_page_of_distances_holds_only_its_own_rows)
{
	engine_open(&engine, "{words: " ENGLISH_PATH "}");
	assert_int_equal(engine_execute(&engine, "DISTANCES cold"), OUTCOME_REPLY);
	const size_t whole = reply_bytes(&engine.reply);
	engine_close(&engine);

	engine_open(&engine, "{words: " ENGLISH_PATH "}");
	assert_int_equal(engine_execute(&engine, "DISTANCES cold offset=100 limit=3"),
	                 OUTCOME_REPLY);
	assert_true(reply_bytes(&engine.reply) < whole / 4);
	engine_close(&engine);
}

/* Feeds `input` in pieces, and returns the size of each line that comes out. */
static const char *line_sizes(const char *input, size_t piece)
{
	struct line_reader reader = {0};
	struct buffer sizes = {0};
	for (struct text rest = text_of(input), line; rest.size > 0;) {
		const size_t size = rest.size < piece ? rest.size : piece;
		buffer_add(line_reader_bytes(&reader), text_head(rest, size));
		rest = text_skip(rest, size);
		while (line_reader_next(&reader, rest.size == 0, &line)) {
			if (text_ends(line, "\r"))
				line.size--;
			buffer_printf(&sizes, "%s ",
			              line.size > REQUEST_MAX_BYTES ? "long"
			                                            : format("%zu", line.size));
		}
		assert_true(line_reader_bytes(&reader)->size <= REQUEST_MAX_BYTES + 1);
	}
	buffer_free(&reader.bytes);
	return keep_string(&sizes);
}

TEST(lines_are_the_same_however_the_bytes_arrive)
{
	const char *input = format("PING\n%8192s\r\n%8193s\n%30000s\r\n\nlast", "a", "b", "c");
	const size_t pieces[] = {1, 7, 8193, 8198, 100000};
	for (size_t i = 0; i < COUNT_OF(pieces); i++)
		assert_string_equal(line_sizes(input, pieces[i]), "4 8192 long long 0 4 ");
}

int main(void)
{
	const struct CMUnitTest tests[] = {
		CASE(requests_may_be_written_loosely),
		CASE(malformed_requests_are_refused),
		CASE(a_list_that_is_too_long_for_a_line_is_sent_to_ladderctl),
		CASE(faults_are_reported_in_order),
		CASE(the_row_limit_applies_after_paging),
		CASE(a_page_of_distances_holds_only_its_own_rows),
		CASE(lines_are_the_same_however_the_bytes_arrive),
	};
	return cmocka_run_group_tests(tests, NULL, NULL);
}
