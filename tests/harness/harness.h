/* Joins cmocka to the support code. */
#ifndef TESTS_HARNESS_HARNESS_H
#define TESTS_HARNESS_HARNESS_H

#include "../support/support.h"

/* cmocka.h needs these first. */
#include <setjmp.h>
#include <stdarg.h>
#include <stddef.h>

#include <cmocka.h>

#define TEST(name) static void name(void **state __attribute__((unused)))
#define CASE(name) cmocka_unit_test_teardown(name, harness_clean_up)

int harness_clean_up(void **state);

#define assert_contains(text, part) harness_expect_part(text, part, false, __FILE__, __LINE__)
#define assert_starts(text, part) harness_expect_part(text, part, true, __FILE__, __LINE__)

void harness_expect_part(const char *text, const char *part, bool at_start, const char *file,
                         int line);

/* Checks a command's exit status and, unless `out` is NULL, its output. */
#define assert_result(result, status, out)                                                         \
	harness_expect_result(result, status, out, __FILE__, __LINE__)

void harness_expect_result(struct result result, int status, const char *out, const char *file,
                           int line);

/* Returns a config with `top` before its dictionaries: example, many (2^75 ladders from aaaaaa to
 * zzzzzz) and slow, whose INFO takes longer than any test lasts. */
const char *standard_config(const char *top);

/* As a prefix for daemon_start_with, this runs the optimised build, whose memory is worth
 * measuring. */
#define RELEASE_BUILD "env PATH=\"$PWD/build:$PATH\""

/* On the standard config, these are 15! ladders through every word of `slow`, and a request that
 * never ends. */
#define HEAVY_LADDER "LADDER aaaaaaaaaaaaaaa bbbbbbbbbbbbbbb slow"
#define HEAVY_KEYS " steps=15 count=1307674368000"
#define HEAVY_COUNT HEAVY_LADDER " limit=0"
#define HEAVY_ANSWER "OK 0" HEAVY_KEYS "\n"
#define ENDLESS_WORK "PUZZLE slow steps=14 offset=99999999999\n"

#define PATIENT "distance-cache: 0\nlimits: {work-seconds: 600, wait-seconds: 600}"

#define HIT_COG "OK 2 steps=4 count=2 unlisted=hit\nhit hot dot dog cog\nhit hot lot log cog\n"
#define HIT_COG_ROWS "hit hot dot dog cog\nhit hot lot log cog\n"

/* Returns what a shell command shows on a terminal, messages included. A crash fails the test. */
const char *on_terminal(const char *command);

/* Returns what ladderctl shows on a terminal with these arguments, without colour. */
const char *plainly(const char *arguments);

/* Each serves that config, and points $LADDERD_SOCKET at it. */
struct daemon serve_standard_config(void);
struct daemon serve_shipped_config(void);

/* Starts the optimised build on the standard config, and waits for its tables. */
struct daemon start_optimised(const char *prefix, const char *top);

/* Opens and tries so many connections. Skips the test where there are too few descriptors. */
void connect_crowd(const struct daemon *daemon, int *fds, size_t count);

void close_all(const int *fds, size_t count);

/* Fails if the daemon uses the processor while it should have nothing to do. */
void assert_idle(const struct daemon *daemon);

/* Connects as a user who is neither root nor the daemon's. Skips the test unless run by root. */
int connect_as_stranger(const char *socket);

#endif
