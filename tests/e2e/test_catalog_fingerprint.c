/* A reload keeps the dictionaries that are as before, and never a stale one. */
#include "../harness/harness.h"

#include <fcntl.h>
#include <signal.h>
#include <sys/mman.h>
#include <sys/stat.h>
#include <time.h>
#include <unistd.h>

/* Runs the command in the scratch folder, reloads, and returns the names of those that were kept.
 */
static const char *kept_after(const struct daemon *daemon, const char *command)
{
	const size_t before = strlen(read_file(daemon->log));
	assert_result(shell("cd %s && %s", scratch_path(""), command), 0, "");
	assert_string_equal(daemon_ask(daemon, "RELOAD"), "OK 0\n");
	return shell("tail -c +%zu %s | sed -n 's/.* \\(.*\\): unchanged, and kept/\\1/p' | xargs",
	             before + 1, daemon->log)
	        .out;
}

/* Expects the words that a daemon would serve if it started now. */
static void expect_fresh_words(const struct daemon *daemon)
{
	assert_result(
		shell("ladderd --check -c %s | grep -o 'checksum .*' | cut -c 10-", daemon->config),
		0,
		shell("ladderctl -s %s --dicts | grep -o 'checksum=[^ ]*' | cut -c 10-",
	              daemon->socket)
			.out);
}

TEST(every_sort_of_change_is_seen_and_the_rest_is_kept)
{
	assert_result(shell("cd %s; mkdir one two; echo hot | tee a one/b; echo dot >two/b; ln -s "
	                    "one folder; "
	                    "ln -s one/b link; printf '1\\nhot/S\\n' >c.dic; printf 'SFX S Y "
	                    "1\\nSFX S 0 s .\\n' >c.aff",
	                    scratch_path("")),
	              0, NULL);
	const struct daemon daemon =
		daemon_start("dictionaries:\n  a: a\n  b: link\n  c: c.dic\n  d: folder/b\n"
	                     "  e: {words: two/b, hidden: {path: maybe, optional: true}}\n");
	const char *const steps[][2] = {
		{"true", "a b c d e"},
		{"touch -r a when; echo cog | dd of=a conv=notrunc status=none; touch -r when a",
	         "b c d e"},
		{"echo log >new; touch -r a new; mv new a", "b c d e"},
		{"ln -sfn two/b link", "a c d e"},
		{"ln -sfn two folder", "a b c e"},
		{"sed -i 's/0 s/0 x/' c.aff", "a b d e"},
		{"mv c.aff c.old", "a b d e"},
		{"gzip <c.old >c.aff.gz", "a b d e"},
		{"echo dot >maybe", "a b c d"},
		{"rm maybe", "a b c d"},
		{"sed -i 's/a: a/a: {words: a, replace: {l: d}}/' *.yaml", "b c d e"},
		{"sed -i 's/hidden:/exclude:/' *.yaml", "a b c d"},
		{"sed -i 's/c: c.dic/c: [{path: c.dic, affixes: stems}]/' *.yaml", "a b d e"},
		{"echo 'limits: {rows: 9}' >>*.yaml", "a b c d e"},
		{"echo 'distance-cache: 0' >>*.yaml", "a b c d e"},
	};
	for (size_t i = 0; i < COUNT_OF(steps); i++) {
		const char *command = format("bash -c \"%s\"", steps[i][0]);
		assert_string_equal(format("%s: %s", command, kept_after(&daemon, command)),
		                    format("%s: %s\n", command, steps[i][1]));
		expect_fresh_words(&daemon);
	}
	daemon_stop(&daemon);
}

/* A second write through a mapping changes none of a file's times, like one in the same instant. */
TEST(an_edit_that_shows_in_no_time_stamp_is_seen)
{
	const char *list = scratch_file("large", repeated("hot\n", 300000));
	const int fd = open(list, O_RDWR | O_CLOEXEC);
	char *text = mmap(NULL, 4, PROT_WRITE, MAP_SHARED, fd, 0);
	assert_true(text != MAP_FAILED);
	text[0] = 'd';
	struct stat status;
	const struct daemon daemon = daemon_start("dictionaries: {a: large}");
	assert_string_equal(kept_after(&daemon, "true"), "a\n");
	assert_int_equal(fstat(fd, &status), 0);
	const bool was_young = time(NULL) <= status.st_ctime + 2;
	text[0] = 'l';
	munmap(text, 4);
	close(fd);
	if (was_young) {
		assert_string_equal(kept_after(&daemon, "true"), "\n");
		expect_fresh_words(&daemon);
	}
	daemon_stop(&daemon);
	if (!was_young)
		skip();
}

TEST(a_pipe_is_read_again)
{
	const char *list = scratch_path("fifo");
	assert_int_equal(mkfifo(list, 0600), 0);
	process_start(format("echo hot >%s", list));
	const struct daemon daemon = daemon_start("dictionaries: {a: fifo}");
	process_start(format("echo dot >%s", list));
	assert_string_equal(kept_after(&daemon, "true"), "\n");
	assert_contains(daemon_ask(&daemon, "WORDS"), "\ndot ");
	daemon_stop(&daemon);
}

TEST(a_kept_dictionary_keeps_its_tables_within_the_cache)
{
	const char *config = format("distance-cache: 6M\ndictionaries:\n  a: %s\n", knuth_path());
	const struct daemon daemon = daemon_start(config);
	daemon_await_stats(&daemon, "tables-ready=yes");
	const uint64_t bytes = reply_number(daemon_ask(&daemon, "STATS"), "table-bytes");
	daemon_rewrite_config(&daemon, format("%s  b: %s\n", config, knuth_path()));
	assert_string_equal(kept_after(&daemon, "true"), "a\n");
	assert_true(bytes > 5000000 &&
	            reply_number(daemon_ask(&daemon, "STATS"), "table-bytes") >= bytes);
	daemon_await_stats(&daemon, "tables-ready=yes");
	assert_true(reply_number(daemon_ask(&daemon, "STATS"), "table-bytes") <= 6 << 20);
	daemon_stop(&daemon);
}

TEST(small_dictionaries_take_little_memory)
{
	struct buffer config = {0};
	buffer_add_string(&config, "dictionaries:\n");
	for (size_t i = 0; i < 5000; i++)
		buffer_printf(&config, "  d%zu: six\n", i);
	scratch_file("six", EXAMPLE_WORDS);
	const struct daemon daemon = daemon_start_with(RELEASE_BUILD, keep_string(&config));
	assert_string_equal(daemon_ask(&daemon, "LADDER hit cog d4999"), HIT_COG);
	assert_true(process_memory(daemon.pid, "RssAnon") < 5000 * UINT64_C(6000));
	daemon_stop(&daemon);
}

TEST(a_kept_dictionary_keeps_its_warnings)
{
	scratch_file("six", EXAMPLE_WORDS);
	scratch_file("other", "cat\n");
	const struct daemon daemon =
		daemon_start("dictionaries:\n  a: [six, {path: none, optional: true}]\n  b: "
	                     "{words: six, common: other}\n");
	assert_string_equal(kept_after(&daemon, "true"), "a b\n");
	assert_string_equal(kept_after(&daemon, "true"), "a b\n");
	assert_result(shell("grep warning %s | sort | uniq -c | awk '{print $1, $4}'", daemon.log),
	              0, "3 a:\n3 b:\n");
	daemon_stop(&daemon);
}

/* The daemon stops in mid-load, as soon as it has said what the first list gave. */
static void rewrite_during_reload(const struct daemon *daemon, int fd, const char *finish)
{
	const size_t before = strlen(read_file(daemon->log));
	socket_send(fd, text_of("RELOAD\n"));
	while (!strstr(read_file(daemon->log) + before, " duplicates merged"))
		sleep_seconds(0.001);
	process_pause(daemon->pid);
	assert_result(shell("cd %s; %s", scratch_path(""), finish), 0, "");
	kill(daemon->pid, SIGCONT);
}

TEST(a_list_that_changes_while_it_is_read_is_read_again)
{
	const char *const ways[][2] = {
		{"head -n 3 six >list", "tail -n 3 six >>list"},
		{"tr a-z A-Z <six | tr DL XX >list", "dd if=six of=list conv=notrunc status=none"},
		{"echo hot >list", "cp six new; mv new list"},
	};
	scratch_file("six", EXAMPLE_WORDS);
	scratch_file("list", EXAMPLE_WORDS);
	const struct daemon daemon = daemon_start_with(
		"sh -c 'exec \"$@\" -v' sh",
		"dictionaries: {a: {words: list, hidden: /usr/share/dict/ngerman}}");
	const int fd = socket_connect(daemon.socket);
	const char *whole = socket_ask(fd, "DICTS");
	for (size_t i = 0; i < COUNT_OF(ways); i++) {
		assert_result(shell("cd %s; %s", scratch_path(""), ways[i][0]), 0, "");
		rewrite_during_reload(&daemon, fd, ways[i][1]);
		assert_string_equal(socket_reply(fd), "OK 0\n");
		assert_string_equal(socket_ask(fd, "DICTS"), whole);
	}
	const pid_t writer = process_start(
		format("cd %s; for i in $(seq 20000); do echo cat >>list; sleep 0.01; done",
	               scratch_path("")));
	while (!strstr(read_file(scratch_path("list")), "cat"))
		sleep_seconds(0.001);
	assert_starts(socket_ask(fd, "RELOAD"), "ERR reload-failed a list of \"a\" kept changing");
	process_stop(writer, SIGKILL);
	assert_string_equal(socket_ask(fd, "DICTS"), whole);
	close(fd);
	daemon_stop(&daemon);
}

static uint64_t table_bytes_after_reload(const struct daemon *daemon, const char *config)
{
	daemon_rewrite_config(daemon, config);
	assert_string_equal(daemon_ask(daemon, "RELOAD"), "OK 0\n");
	daemon_await_stats(daemon, "tables-ready=yes");
	return reply_number(daemon_ask(daemon, "STATS"), "table-bytes");
}

/* Each list is one component, and the cache holds either table but not both. */
TEST(the_default_dictionary_gets_its_tables_first_even_from_one_that_was_kept)
{
	enum { SMALL_TABLE = 256 * 256 / 4, LARGE_TABLE = 512 * 512 / 4 };
	assert_result(shell("cd %s; bash -c 'printf \"%%s\\n\" {a..d}{a..d}{a..d}{a..d} >small; "
	                    "printf \"%%s\\n\" {a..h}{a..h}{a..h} >large'",
	                    scratch_path("")),
	              0, "");
	const char *const config =
		"distance-cache: %s\ndefault: %s\ndictionaries: {a: large, b: small}";
	const struct daemon daemon = daemon_start(format(config, "70K", "b"));
	assert_int_equal(table_bytes_after_reload(&daemon, format(config, "70K", "b")),
	                 SMALL_TABLE);
	assert_int_equal(table_bytes_after_reload(&daemon, format(config, "70K", "a")),
	                 LARGE_TABLE);
	assert_int_equal(table_bytes_after_reload(&daemon, format(config, "70K", "b")),
	                 SMALL_TABLE);
	assert_int_equal(table_bytes_after_reload(&daemon, format(config, "1K", "b")), 0);
	daemon_stop(&daemon);
}

int main(void)
{
	const struct CMUnitTest tests[] = {
		CASE(every_sort_of_change_is_seen_and_the_rest_is_kept),
		CASE(an_edit_that_shows_in_no_time_stamp_is_seen),
		CASE(a_pipe_is_read_again),
		CASE(a_kept_dictionary_keeps_its_tables_within_the_cache),
		CASE(small_dictionaries_take_little_memory),
		CASE(a_kept_dictionary_keeps_its_warnings),
		CASE(a_list_that_changes_while_it_is_read_is_read_again),
		CASE(the_default_dictionary_gets_its_tables_first_even_from_one_that_was_kept),
	};
	return cmocka_run_group_tests(tests, NULL, NULL);
}
