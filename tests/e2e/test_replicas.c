/* These test inherited TCP sockets, and the shipped HAProxy config in front of replicas, on
 * loopback. */
#include "../harness/harness.h"

#include <arpa/inet.h>
#include <signal.h>
#include <sys/socket.h>
#include <unistd.h>

/* Passes the socket as systemd would. */
static struct daemon serve_on_tcp(const char *config, struct sockaddr_in *address)
{
	socklen_t size = sizeof *address;
	*address =
		(struct sockaddr_in){.sin_family = AF_INET, .sin_addr = {htonl(INADDR_LOOPBACK)}};
	const int fd = socket(AF_INET, SOCK_STREAM, 0);
	assert_true(bind(fd, (struct sockaddr *)address, size) == 0 && listen(fd, 64) == 0 &&
	            getsockname(fd, (struct sockaddr *)address, &size) == 0);
	const struct daemon daemon = daemon_start_with(
		format("bash -c 'LISTEN_PID=$$ LISTEN_FDS=1 exec \"$@\" 3<&%d' bash", fd), config);
	close(fd);
	return daemon;
}

static struct daemon start_on_tcp(const char *name, struct sockaddr_in *address)
{
	return serve_on_tcp(format("dictionaries: {%s: example.txt}", name), address);
}

/* `second` is the address of the other replica. Returns the proxy's socket. */
static const char *start_proxy(const struct sockaddr_in *first, const char *second)
{
	const char *socket = scratch_path("proxy.sock");
	const char *config = shell("sed 's|192.0.2.11:7433|127.0.0.1:%u|; s|192.0.2.12:7433|%s|; "
	                           "s|/run/haproxy/ladderd.sock|%s|%s' etc/haproxy.cfg",
	                           ntohs(first->sin_port), second, socket,
	                           geteuid() == 0 ? "" : "; /^\tuser /d; /^\tgroup /d")
	                             .out;
	assert_contains(config, "127.0.0.1:");
	assert_null(strstr(config, "192.0.2."));
	process_start(
		format("exec haproxy -db -f %s 2>/dev/null", scratch_file("haproxy.cfg", config)));
	return socket;
}

TEST(an_inherited_tcp_socket_serves_but_cannot_reload)
{
	struct sockaddr_in address;
	scratch_file("example.txt", EXAMPLE_WORDS);
	const struct daemon daemon = start_on_tcp("one", &address);
	const struct result result =
		shell("printf 'LADDER hit cog\\nRELOAD\\n' | nc -N 127.0.0.1 %u",
	              ntohs(address.sin_port));
	assert_starts(result.out, HIT_COG "ERR denied ");
	assert_int_equal(access(daemon.socket, F_OK), -1);
	daemon_stop(&daemon);
}

TEST(the_proxy_carries_on_when_a_replica_is_killed)
{
	struct sockaddr_in addresses[2];
	scratch_file("example.txt", EXAMPLE_WORDS);
	const struct daemon one = start_on_tcp("one", &addresses[0]);
	const struct daemon two = start_on_tcp("two", &addresses[1]);
	const struct daemon proxy = {
		.socket = start_proxy(&addresses[0],
	                              format("127.0.0.1:%u", ntohs(addresses[1].sin_port)))};
	const char *first = daemon_ask(&proxy, "DICTS");
	const char *both = format("%s%s", first, daemon_ask(&proxy, "DICTS"));
	assert_contains(both, "name=one ");
	assert_contains(both, "name=two ");

	process_stop(one.pid, SIGKILL);
	for (size_t i = 0; i < 10; i++)
		assert_string_equal(daemon_ask(&proxy, "LADDER hit cog two"), HIT_COG);
	/* Only health checks can add to the survivor's count between two questions. */
	const uint64_t before = reply_number(daemon_ask(&proxy, "STATS"), "requests");
	sleep_seconds(1.5);
	assert_true(reply_number(daemon_ask(&proxy, "STATS"), "requests") > before + 1);
	daemon_stop(&two);
}

TEST(the_proxy_does_not_pass_on_the_right_to_reload)
{
	if (geteuid() != 0)
		skip();
	struct sockaddr_in address;
	scratch_file("example.txt", EXAMPLE_WORDS);
	process_stop(start_on_tcp("gone", &address).pid, SIGKILL);
	const struct daemon local = daemon_start("dictionaries: {local: example.txt}");
	const struct daemon proxy = {.socket = start_proxy(&address, local.socket)};
	assert_string_equal(daemon_ask(&proxy, "LADDER hit cog local"), HIT_COG);
	assert_starts(daemon_ask(&proxy, "RELOAD"), "ERR denied ");
	assert_string_equal(daemon_ask(&local, "RELOAD"), "OK 0\n");
	daemon_stop(&local);
}

TEST(a_tcp_client_that_keeps_emptying_its_buffer_is_kept)
{
	struct sockaddr_in address;
	const struct daemon daemon =
		serve_on_tcp(standard_config("limits: {stall-seconds: 2}"), &address);
	const int fd = socket(AF_INET, SOCK_STREAM, 0);
	int size = 8192;
	assert_int_equal(setsockopt(fd, SOL_SOCKET, SO_RCVBUF, &size, sizeof size), 0);
	assert_int_equal(getsockopt(fd, SOL_SOCKET, SO_RCVBUF, &size, &(socklen_t){sizeof size}),
	                 0);
	assert_int_equal(connect(fd, (struct sockaddr *)&address, sizeof address), 0);
	socket_send(fd, text_of("LADDER aaaaaa zzzzzz many limit=1000000\n"));
	static char chunk[1 << 20];
	for (size_t i = 0; i < 5; i++)
		assert_int_equal(recv(fd, chunk, sizeof chunk, MSG_WAITALL), sizeof chunk);
	for (size_t i = 0; i < 9; i++) {
		sleep_seconds(0.5);
		assert_int_equal(recv(fd, chunk, (size_t)size, MSG_WAITALL), size);
	}
	const char *stats = format("echo STATS | nc -N 127.0.0.1 %u", ntohs(address.sin_port));
	assert_contains(shell("%s", stats).out, " dropped=0 ");
	close(fd);
	daemon_stop(&daemon);
}

int main(void)
{
	const struct CMUnitTest tests[] = {
		CASE(an_inherited_tcp_socket_serves_but_cannot_reload),
		CASE(the_proxy_carries_on_when_a_replica_is_killed),
		CASE(the_proxy_does_not_pass_on_the_right_to_reload),
		CASE(a_tcp_client_that_keeps_emptying_its_buffer_is_kept),
	};
	return cmocka_run_group_tests(tests, NULL, NULL);
}
