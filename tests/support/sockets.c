#include "support.h"

#include <errno.h>
#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <sys/socket.h>
#include <sys/time.h>
#include <sys/un.h>
#include <unistd.h>

enum { PATIENCE_SECONDS = 60 };

static struct sockaddr_un address_of(const char *path)
{
	struct sockaddr_un address = {.sun_family = AF_UNIX};
	snprintf(address.sun_path, sizeof address.sun_path, "%s", path);
	return address;
}

int socket_listen(const char *path)
{
	const struct sockaddr_un address = address_of(path);
	const int fd = socket(AF_UNIX, SOCK_STREAM | SOCK_CLOEXEC, 0);
	REQUIRE(bind(fd, (const struct sockaddr *)&address, sizeof address) == 0 &&
	        listen(fd, 5) == 0);
	return fd;
}

static int patient_socket(void)
{
	const int fd = socket(AF_UNIX, SOCK_STREAM | SOCK_CLOEXEC, 0);
	const struct timeval patience = {.tv_sec = PATIENCE_SECONDS};
	REQUIRE(fd >= 0 &&
	        setsockopt(fd, SOL_SOCKET, SO_RCVTIMEO, &patience, sizeof patience) == 0 &&
	        setsockopt(fd, SOL_SOCKET, SO_SNDTIMEO, &patience, sizeof patience) == 0);
	return fd;
}

int socket_connect_as_other_process(const char *path)
{
	const struct sockaddr_un address = address_of(path);
	const int fd = patient_socket();
	const pid_t child = process_fork();
	if (child == 0)
		_exit(connect(fd, (const struct sockaddr *)&address, sizeof address) != 0);
	REQUIRE(process_wait(child) == 0);
	return fd;
}

int socket_connect(const char *path)
{
	const struct sockaddr_un address = address_of(path);
	const int fd = patient_socket();
	const double deadline = seconds_now() + 10;
	while (connect(fd, (const struct sockaddr *)&address, sizeof address) != 0) {
		REQUIRE(seconds_now() < deadline);
		sleep_seconds(0.001);
	}
	return fd;
}

void socket_send(int fd, struct text bytes)
{
	REQUIRE(send(fd, bytes.data, bytes.size, MSG_NOSIGNAL) == (ssize_t)bytes.size);
}

/* Peeks first, so that nothing past the lines is taken from the socket. */
static bool add_lines(int fd, uint64_t count, struct buffer *out)
{
	while (count > 0) {
		char chunk[4096];
		const ssize_t got = recv(fd, chunk, sizeof chunk, MSG_PEEK);
		REQUIRE(got >= 0 || errno == ECONNRESET);
		if (got <= 0)
			return false;
		size_t size = 0;
		while (size < (size_t)got && count > 0)
			count -= chunk[size++] == '\n';
		REQUIRE(recv(fd, chunk, size, 0) == (ssize_t)size);
		buffer_add(out, (struct text){chunk, size});
	}
	return true;
}

const char *socket_line(int fd)
{
	struct buffer line = {0};
	const bool is_whole = add_lines(fd, 1, &line);
	line.size -= is_whole;
	const char *string = keep_string(&line);
	return is_whole ? string : NULL;
}

const char *socket_reply(int fd)
{
	struct buffer reply = {0};
	const char *header = socket_line(fd);
	REQUIRE(header);
	buffer_printf(&reply, "%s\n", header);
	if (text_starts(text_of(header), "OK "))
		REQUIRE(add_lines(fd, strtoull(header + strlen("OK "), NULL, 10), &reply));
	return keep_string(&reply);
}

const char *socket_ask(int fd, const char *request)
{
	socket_send(fd, text_of(format("%s\n", request)));
	return socket_reply(fd);
}

const char *socket_drain(int fd)
{
	struct buffer all = {0};
	add_lines(fd, UINT64_MAX, &all);
	close(fd);
	return keep_string(&all);
}

uint64_t reply_number(const char *reply, const char *key)
{
	const char *pair = strstr(reply, format(" %s=", key));
	REQUIRE(pair);
	return strtoull(strchr(pair, '=') + 1, NULL, 10);
}

struct daemon daemon_start_with(const char *prefix, const char *config)
{
	static unsigned started;
	started++;
	struct daemon daemon = {
		.socket = scratch_path(format("%u.sock", started)),
		.config = scratch_file(format("%u.yaml", started), config),
		.log = scratch_path(format("%u.log", started)),
	};
	daemon.pid = process_start(format("exec %s ladderd -c %s -s %s 2>%s", prefix, daemon.config,
	                                  daemon.socket, daemon.log));
	return daemon;
}

struct daemon daemon_start(const char *config)
{
	const struct daemon daemon = daemon_start_with("", config);
	daemon_ask(&daemon, "PING");
	return daemon;
}

struct daemon daemon_start_shipped_with(const char *hunspell_folder)
{
	REQUIRE(shell("cp etc/*.txt %s", scratch_path("")).status == 0);
	return daemon_start(
		shell("sed 's|/usr/share/hunspell|%s|' etc/ladderd.yaml", hunspell_folder).out);
}

struct daemon daemon_start_shipped(void)
{
	return daemon_start_shipped_with(scratch_path("hunspell"));
}

void daemon_rewrite_config(const struct daemon *daemon, const char *text)
{
	scratch_file(strrchr(daemon->config, '/') + 1, text);
}

const char *daemon_ask(const struct daemon *daemon, const char *request)
{
	const int fd = socket_connect(daemon->socket);
	const char *reply = socket_ask(fd, request);
	close(fd);
	return reply;
}

void daemon_await_stats(const struct daemon *daemon, const char *text)
{
	const double deadline = seconds_now() + PATIENCE_SECONDS;
	while (!strstr(daemon_ask(daemon, "STATS"), text)) {
		REQUIRE(seconds_now() < deadline);
		sleep_seconds(0.01);
	}
}

void daemon_stop(const struct daemon *daemon)
{
	const int status = process_stop(daemon->pid, SIGTERM);
	if (status != 0)
		fputs(read_file(daemon->log), stderr);
	REQUIRE(status == 0);
}
