/* These test clients that read slowly or not at all, and the bound on the memory that they hold. */
#include "../harness/harness.h"

#include <poll.h>
#include <sys/socket.h>
#include <unistd.h>

/* This reply holds over 2 MB, and the next under 256 KiB. */
#define LARGE_REPLY HEAVY_LADDER " limit=1000000\n"
#define SMALL_REPLY "WORDS slow\n"

enum { CROWD = 3000, MIB = 1 << 20 };

static uint64_t figure(const struct daemon *daemon, const char *key)
{
	const int fd = socket_connect_as_other_process(daemon->socket);
	const uint64_t number = reply_number(socket_ask(fd, "STATS"), key);
	close(fd);
	return number;
}

/* Reads 5 KiB a second from each that is still there. */
static void read_slowly(const int *fds, size_t count, double seconds)
{
	char chunk[512];
	for (const double end = seconds_now() + seconds; seconds_now() < end; sleep_seconds(0.1))
		for (size_t i = 0; i < count; i++)
			recv(fds[i], chunk, sizeof chunk, MSG_DONTWAIT);
}

/* Another process must get a large reply, while the `readers` go on slowly. */
static void expect_room_for_another(const struct daemon *daemon, const int *readers, size_t count)
{
	const int other = socket_connect_as_other_process(daemon->socket);
	socket_send(other, text_of(HEAVY_LADDER " limit=2\n"));
	while (poll(&(struct pollfd){other, POLLIN, 0}, 1, 0) == 0)
		read_slowly(readers, count, 0.1);
	assert_starts(socket_reply(other), "OK 2" HEAVY_KEYS);
	close(other);
}

/* This is what CONTAINERS in ladderd(8) adds up to, with no distance cache and a request that
 * runs on a small dictionary. */
static uint64_t memory_promised(uint64_t dictionaries, uint64_t reply_memory, size_t connections)
{
	return dictionaries + reply_memory + connections * (UINT64_C(80) << 10) + UINT64_C(6) * MIB;
}

TEST(slow_readers_keep_replaced_dictionaries_only_while_there_is_room)
{
	enum { LIMIT = 32 * MIB, RELOADS = 6 };
	const char *config =
		format("%s  big: {words: /usr/share/dict/ngerman, longest: %%zu}\n",
	               standard_config("distance-cache: 0\nlimits: {reply-memory: 32M}"));
	const struct daemon daemon = daemon_start_with(RELEASE_BUILD, format(config, (size_t)64));
	daemon_ask(&daemon, "PING");
	const uint64_t dictionaries = figure(&daemon, "memory");
	int readers[RELOADS];
	for (size_t i = 0; i < RELOADS; i++) {
		socket_send(readers[i] = socket_connect(daemon.socket), text_of("WORDS big\n"));
		assert_starts(socket_line(readers[i]), "OK ");
		daemon_rewrite_config(&daemon, format(config, 63 - i));
		assert_string_equal(daemon_ask(&daemon, "RELOAD"), "OK 0\n");
		read_slowly(readers, i + 1, i == 0 ? 4.5 : 1);
		if (i == 0)
			assert_int_equal(figure(&daemon, "dropped"), 0);
		expect_room_for_another(&daemon, readers, i + 1);
		assert_in_range(figure(&daemon, "reply-bytes"), MIB, LIMIT);
	}
	assert_in_range(figure(&daemon, "dropped"), 1, RELOADS - 1);
	assert_contains(read_file(daemon.log), " verb=WORDS dictionary=big: reading slowly, ");
	assert_true(process_memory(daemon.pid, "VmHWM") <
	            memory_promised(3 * dictionaries, LIMIT, RELOADS));
	close_all(readers, RELOADS);
	daemon_stop(&daemon);
}

static void expect_crowd_within(const char *reply_memory, uint64_t limit, size_t count, bool reads)
{
	static int fds[CROWD];
	const struct daemon daemon = start_optimised(
		"", format("distance-cache: 0\nlimits: {reply-memory: %s}", reply_memory));
	const uint64_t dictionaries = figure(&daemon, "memory");
	connect_crowd(&daemon, fds, count);
	for (size_t i = 0; i < count; i++)
		socket_send(fds[i], text_of(SMALL_REPLY));
	for (size_t i = 0; i < count; i++)
		assert_starts(socket_line(fds[i]), "OK 32768 ");
	read_slowly(fds, reads ? count : 0, 1);
	expect_room_for_another(&daemon, fds, reads ? count : 0);
	assert_in_range(figure(&daemon, "reply-bytes"), 1, limit);
	assert_int_equal(figure(&daemon, "dropped") > 0, count < CROWD);
	assert_true(process_memory(daemon.pid, "VmHWM") <
	            memory_promised(dictionaries, limit, count));
	close_all(fds, count);
	daemon_stop(&daemon);
}

TEST(a_crowd_that_is_behind_fits_in_the_default_memory)
{
	expect_crowd_within("256M", UINT64_C(256) * MIB, CROWD, true);
}

TEST(a_crowd_that_is_behind_gives_way_when_memory_is_full)
{
	expect_crowd_within("9M", UINT64_C(9) * MIB, 300, false);
	expect_crowd_within("9M", UINT64_C(9) * MIB, 300, true);
}

/* Takes `size` bytes at each interval, until the other client has its reply. */
static void read_steadily(int fd, size_t size, double interval, int other)
{
	static char chunk[1 << 16];
	do
		assert_int_equal(recv(fd, chunk, size, MSG_WAITALL), size);
	while (poll(&(struct pollfd){other, POLLIN, 0}, 1, (int)(interval * 1000)) == 0);
}

TEST(a_steady_reader_does_not_give_way_to_an_equal_reply)
{
	const struct {
		size_t size;
		double interval;
	} paces[] = {{4096, 0.02}, {512, 0.05}, {65536, 0.7}};
	const struct daemon daemon =
		start_optimised("", "distance-cache: 0\nlimits: {reply-memory: 4M}");
	for (size_t i = 0; i < COUNT_OF(paces); i++) {
		const int reader = socket_connect(daemon.socket);
		const int other = socket_connect_as_other_process(daemon.socket);
		socket_send(reader, text_of(LARGE_REPLY));
		assert_starts(socket_line(reader), "OK 1000000 ");
		socket_send(other, text_of(LARGE_REPLY));
		read_steadily(reader, paces[i].size, paces[i].interval, other);
		assert_starts(socket_line(other), "ERR overloaded other replies fill ");
		assert_contains(socket_ask(other, "STATS"), " dropped=0 ");
		close(reader);
		close(other);
		daemon_await_stats(&daemon, " reply-bytes=0 ");
	}
	daemon_stop(&daemon);
}

TEST(a_slow_reader_is_kept_under_a_short_stall_even_if_that_is_new)
{
	const struct daemon daemons[] = {start_optimised("", "limits: {stall-seconds: 2}"),
	                                 start_optimised("", "")};
	const char *const requests[] = {SMALL_REPLY, "EDGES slow\n", repeated("HELP\n", 1000)};
	int fds[COUNT_OF(daemons) * COUNT_OF(requests)];
	for (size_t i = 0; i < COUNT_OF(fds); i++)
		socket_send(fds[i] = socket_connect(daemons[i % 2].socket),
		            text_of(requests[i / 2]));
	const int stalled = socket_connect(daemons[1].socket);
	socket_send(stalled, text_of(LARGE_REPLY));
	assert_starts(socket_line(stalled), "OK 1000000 ");
	daemon_rewrite_config(&daemons[1], standard_config("limits: {stall-seconds: 2}"));
	assert_string_equal(daemon_ask(&daemons[1], "RELOAD"), "OK 0\n");
	read_slowly(fds, COUNT_OF(fds), 8);
	assert_int_equal(figure(&daemons[0], "dropped"), 0);
	assert_int_equal(figure(&daemons[1], "dropped"), 1);
	assert_contains(read_file(daemons[1].log), " verb=LADDER dictionary=slow: not reading, ");
	close(stalled);
	close_all(fds, COUNT_OF(fds));
	for (size_t i = 0; i < COUNT_OF(daemons); i++)
		daemon_stop(&daemons[i]);
}

/* Reads all the sockets at once to their ends, and counts the lines of each. */
static void count_lines(const int *fds, size_t count, size_t *lines)
{
	static char chunk[1 << 18];
	struct pollfd waits[64];
	for (size_t i = 0; i < count; i++)
		waits[i] = (struct pollfd){fds[i], POLLIN, 0};
	for (size_t open = count; open > 0;) {
		assert_true(poll(waits, count, 60000) > 0);
		for (size_t i = 0; i < count; i++) {
			if (waits[i].revents == 0)
				continue;
			const ssize_t got = read(fds[i], chunk, sizeof chunk);
			assert_true(got >= 0);
			for (const char *at = chunk;
			     (at = memchr(at, '\n', (size_t)(chunk + got - at))); at++)
				lines[i]++;
			if (got == 0) {
				waits[i].fd = -1;
				open--;
			}
		}
	}
}

TEST(in_a_burst_that_is_read_at_full_speed_no_reply_is_cut_short)
{
	enum { CLIENTS = 40, ROWS = 200000 };
	const struct daemon daemon =
		start_optimised("", "distance-cache: 0\nlimits: {reply-memory: 12M}");
	int (*const ways[])(const char *) = {socket_connect, socket_connect_as_other_process};
	for (size_t way = 0; way < COUNT_OF(ways); way++) {
		int fds[CLIENTS];
		size_t lines[CLIENTS] = {0};
		const uint64_t refused_before = figure(&daemon, "overloaded");
		for (size_t i = 0; i < CLIENTS; i++)
			fds[i] = ways[way](daemon.socket);
		for (size_t i = 0; i < CLIENTS; i++) {
			socket_send(fds[i], text_of(format("%s limit=%d\n", HEAVY_LADDER, ROWS)));
			shutdown(fds[i], SHUT_WR);
		}
		count_lines(fds, CLIENTS, lines);
		size_t whole = 0;
		for (size_t i = 0; i < CLIENTS; i++)
			whole += lines[i] == 1 + ROWS;
		assert_true(whole > 0);
		assert_int_equal(whole + figure(&daemon, "overloaded") - refused_before, CLIENTS);
		close_all(fds, CLIENTS);
	}
	assert_int_equal(figure(&daemon, "dropped"), 0);
	daemon_stop(&daemon);
}

int main(void)
{
	const struct CMUnitTest tests[] = {
		CASE(slow_readers_keep_replaced_dictionaries_only_while_there_is_room),
		CASE(a_crowd_that_is_behind_fits_in_the_default_memory),
		CASE(a_crowd_that_is_behind_gives_way_when_memory_is_full),
		CASE(a_steady_reader_does_not_give_way_to_an_equal_reply),
		CASE(a_slow_reader_is_kept_under_a_short_stall_even_if_that_is_new),
		CASE(in_a_burst_that_is_read_at_full_speed_no_reply_is_cut_short),
	};
	return cmocka_run_group_tests(tests, NULL, NULL);
}
