/* These tests count allocations and make them fail. For that the program has its own malloc and
 * kin, which libraries call too. It links only under AddressSanitizer. */
#include "engine.h"
#include "ladder/base/meter.h"

#include <errno.h>
#include <stdlib.h>

/* These are the sanitizer's allocators. They are called before it has started, so their callers
 * cannot be checked. */
void *__interceptor_malloc(size_t size);
void *__interceptor_calloc(size_t count, size_t size);
void *__interceptor_realloc(void *block, size_t size);
int __interceptor_posix_memalign(void **block, size_t alignment, size_t size);
#define UNCHECKED __attribute__((no_sanitize("address", "undefined")))

static size_t allocations;
static size_t failing; /* The allocation with this number fails. 0 lets all succeed. */

UNCHECKED static bool succeeds(void)
{
	if (++allocations == failing)
		errno = ENOMEM;
	return allocations != failing;
}

UNCHECKED void *malloc(size_t size)
{
	return succeeds() ? __interceptor_malloc(size) : NULL;
}

UNCHECKED void *calloc(size_t nmemb, size_t size)
{
	return succeeds() ? __interceptor_calloc(nmemb, size) : NULL;
}

UNCHECKED void *realloc(void *ptr, size_t size)
{
	return succeeds() ? __interceptor_realloc(ptr, size) : NULL;
}

UNCHECKED int posix_memalign(void **memptr, size_t alignment, size_t size)
{
	return succeeds() ? __interceptor_posix_memalign(memptr, alignment, size) : ENOMEM;
}

static void fail_allocation(size_t number)
{
	allocations = 0;
	failing = number;
}

/* Stops failing allocations, and returns whether the chosen one was reached. */
static bool did_fail(void)
{
	const bool reached = allocations >= failing;
	failing = 0;
	return reached;
}

TEST(a_load_survives_the_failure_of_any_allocation)
{
	struct source words[] = {
		{.path = format("tests/data/wordlists/same/list.txt.gz")},
		{.path = format("tests/data/wordlists/same/utf16.txt")},
		{.path = format("tests/data/wordlists/same/second-column.csv"), .top = 3},
		{.path = format("tests/data/wordlists/same/array.js")},
		{.path = format("a.json"),
	         .contents = text_of("[{\"word\": \"cot\"}, {\"word\": \"got\"}]")},
		{.path = format("a.yaml"), .contents = text_of("words: &a [hog, to]")},
		{.path = format("tests/data/wordlists/hunspell/later-forbidden-twin.dic")},
		{.path = format("a.txt"), .contents = text_of(chinese_words(70))},
		{.path = format("a.json"),
	         .contents =
	                 text_of(format("{\"answers\": [\"hot\", \"\\n%s\"], \"valid\": [\"dot\"]}",
	                                repeated("a", 9000)))},
		{.path = format("tests/data/wordlists/misread/cell-of-several-lines.csv")},
		{.path = format("tests/data/wordlists/misread/merge-key.yaml")},
		{.path = format("tests/data/wordlists/counts/id-beside-counts.tsv")},
	};
	const struct dictionary_spec spec = {
		.name = format("test"),
		.spelling.replace = format("lj=ǉ"),
		.lists = {{words, COUNT_OF(words), 0},
	                  {words, 1, 0},
	                  {words + 4, 1, 0},
	                  {words + 2, 1, 0},
	                  {&(struct source){.path = words[7].path, .contents = text_of("zzz")}, 1,
	                   0}},
		.moves = MOVE_CHANGE | MOVE_ADD_REMOVE | MOVE_ANAGRAM,
	};
	size_t number = 1;
	for (bool failed = true; failed; number++) {
		struct error error;
		struct budget budget = budget_lasting(0, NULL);
		fail_allocation(number);
		struct catalog *catalog =
			catalog_load(&(struct load_order){&spec, 1, .will_reload = true}, &error);
		if (catalog)
			catalog_build_tables(catalog, UINT64_MAX, 2, &budget);
		failed = did_fail();
		if (catalog)
			assert_int_equal(catalog->dictionaries[0]->graph->lexicon.words.count, 80);
		else
			assert_contains(error.text, "out of memory");
		catalog_release(catalog);
	}
	assert_true(number > 100);
}

static void execute(struct engine *engine, const char *request, struct buffer *out)
{
	engine->max_rows = 10;
	out->size = 0;
	engine_execute(engine, request);
	assert_true(reply_write(&engine->reply, out, SIZE_MAX));
}

static const char *const requests[] = {
	"LADDER aaaaaa cccccc limit=3",
	"LADDER aaaaaz cccccz end=any avoid=abaaaa limit=3",
	"GRAPH aaaaaa bbbbaa",
	"HINT aaaaaa cccccc",
	"NEIGHBOURS aaaaaa",
	"DISTANCES aaaaaa limit=9",
	"CHECK aaaaaa,abaaaa to=cccccc",
	"PING",
	"LADDER aaaaaa cccccc order=best limit=3",
	"EASIEST aaaaaa cccccc",
	"WORDS limit=3",
	"EDGES limit=3",
	"WORDS length=6 limit=3",
	/* The requests from here on are not ordinary, and may allocate every time. */
	"LADDER aaaaaa zzzzzz limit=2",
	"LADDER hit cog words=hot,dot,dog,lot,log,cog",
	"COMPOSE aaaaaa cccccc via=bbaaaa order=best limit=3",
	"COMPOSE aaaaaa bbbbaa pattern=*,b?????,*",
	"PUZZLE steps=max detour=1 seed=a",
	"PUZZLE steps=4 seed=a limit=3",
	"PUZZLE steps=4 seed=a offset=30",
	"PUZZLE steps=99",
	"INFO",
	"HELP",
};
enum { ORDINARY_REQUESTS = 13 };

TEST(a_request_survives_the_failure_of_any_allocation)
{
	struct engine engine;
	struct buffer out = {0};
	assert_true(buffer_reserve(&out, 1 << 16));
	for (size_t i = 0; i < COUNT_OF(requests); i++) {
		engine_open_words(&engine, doubling_words(6, SIZE_MAX));
		const char *replies[400];
		size_t count = 0;
		for (bool failed = true; failed && count < COUNT_OF(replies); count++) {
			workspace_free(&engine.workspace);
			reply_free(&engine.reply);
			fail_allocation(count + 1);
			execute(&engine, requests[i], &out);
			failed = did_fail();
			replies[count] = format("%.*s", (int)out.size, out.data);
		}
		assert_starts(replies[0], "ERR internal ");
		assert_starts(replies[count - 1], "OK ");
		for (size_t j = 0; j < count; j++)
			if (!text_starts(text_of(replies[j]), "ERR internal "))
				assert_string_equal(replies[j], replies[count - 1]);
		engine_close(&engine);
	}
	buffer_free(&out);
}

TEST(ordinary_requests_allocate_nothing)
{
	struct engine engine;
	struct buffer out = {0};
	engine_open_words(&engine, doubling_words(6, SIZE_MAX));
	for (size_t pass = 0; pass < 3; pass++) {
		if (pass == 2)
			engine_build_tables(&engine);
		allocations = 0;
		for (size_t i = 0; i < ORDINARY_REQUESTS; i++)
			execute(&engine, requests[i], &out);
		assert_int_equal(allocations > 0, pass == 0);
	}
	buffer_free(&out);
	engine_close(&engine);
}

TEST(the_meter_counts_what_a_request_holds_now)
{
	struct engine engine;
	struct buffer out = {0};
	assert_true(buffer_reserve(&out, 1 << 16));
	engine_open_words(&engine, doubling_words(6, SIZE_MAX));
	/* INFO's figures stay with the dictionary, so they are made before the meter starts. */
	execute(&engine, "INFO", &out);
	for (size_t i = 0; i < COUNT_OF(requests); i++) {
		struct meter meter = {.limit = SIZE_MAX};
		workspace_free(&engine.workspace);
		reply_free(&engine.reply);
		meter_use(&meter);
		execute(&engine, requests[i], &out);
		const size_t held = meter.bytes;
		workspace_free(&engine.workspace);
		reply_free(&engine.reply);
		meter_use(NULL);
		assert_true(held > 0);
		assert_string_equal(format("%s: %zu", requests[i], (size_t)meter.bytes),
		                    format("%s: 0", requests[i]));
	}
	buffer_free(&out);
	engine_close(&engine);
}

TEST(a_failed_allocation_spoils_no_remembered_day)
{
	struct engine engine;
	struct buffer out = {0};
	const char *const later = "PUZZLE steps=4 seed=a offset=4 limit=6";
	assert_true(buffer_reserve(&out, 1 << 16));
	engine_open_words(&engine, doubling_words(6, SIZE_MAX));
	const char *expected = engine_ask(&engine, later);
	engine_close(&engine);
	size_t number = 1;
	for (bool failed = true; failed; number++) {
		engine_open_words(&engine, doubling_words(6, SIZE_MAX));
		execute(&engine, "PUZZLE steps=4 seed=a limit=5", &out);
		reply_free(&engine.reply);
		fail_allocation(number);
		execute(&engine, later, &out);
		failed = did_fail();
		if (!text_contains(buffer_text(&out), "ERR internal "))
			assert_true(text_is(buffer_text(&out), expected));
		assert_string_equal(engine_ask(&engine, later), expected);
		engine_close(&engine);
	}
	assert_true(number > 10);
	buffer_free(&out);
}

int main(void)
{
	const struct CMUnitTest tests[] = {
		CASE(a_load_survives_the_failure_of_any_allocation),
		CASE(a_request_survives_the_failure_of_any_allocation),
		CASE(ordinary_requests_allocate_nothing),
		CASE(the_meter_counts_what_a_request_holds_now),
		CASE(a_failed_allocation_spoils_no_remembered_day),
	};
	return cmocka_run_group_tests(tests, NULL, NULL);
}
