/* This one client is used for every server. It writes bytes, and reads as many as it was told to
 * expect. */
#include "bench.h"

#include <sys/epoll.h>
#include <unistd.h>

static char sink[1 << 18];

void script_add(struct script *script, struct text request, size_t reply_size)
{
	buffer_add(&script->requests, request);
	REQUIRE(!script->requests.failed &&
	        id_list_add(&script->request_ends, (uint32_t)script->requests.size) &&
	        id_list_add(&script->reply_sizes, (uint32_t)reply_size));
}

void script_free(struct script *script)
{
	buffer_free(&script->requests);
	id_list_free(&script->request_ends);
	id_list_free(&script->reply_sizes);
	script->asked = 0;
}

/* Sends the next `count` requests, and returns the number of bytes to expect. */
static size_t send_next(struct script *script, int fd, size_t count)
{
	REQUIRE(script->asked + count <= script->request_ends.count);
	const size_t start = script->asked > 0 ? script->request_ends.ids[script->asked - 1] : 0;
	size_t expected = 0;
	for (size_t i = 0; i < count; i++)
		expected += script->reply_sizes.ids[script->asked++];
	socket_send(fd, text_skip(text_head(buffer_text(&script->requests),
	                                    script->request_ends.ids[script->asked - 1]),
	                          start));
	return expected;
}

static void receive_some(int fd, size_t *expected)
{
	const ssize_t got = read(fd, sink, sizeof sink);
	REQUIRE(got > 0 && (size_t)got <= *expected);
	*expected -= (size_t)got;
	REQUIRE(*expected > 0 || sink[got - 1] == '\n');
}

double script_run(struct script *script, int fd, size_t count, size_t depth)
{
	const double start = seconds_now();
	for (size_t done = 0; done < count; done += depth)
		for (size_t expected = send_next(script, fd, depth); expected > 0;)
			receive_some(fd, &expected);
	return (seconds_now() - start) / (double)count;
}

void script_run_together(struct script *script, const char *socket, size_t clients, size_t count,
                         double *latencies)
{
	struct client {
		int fd;
		size_t expected;
		double sent;
	} all[500];
	const int poller = epoll_create1(EPOLL_CLOEXEC);
	REQUIRE(poller >= 0 && clients <= COUNT_OF(all));
	for (size_t i = 0; i < clients; i++) {
		all[i].fd = socket_connect(socket);
		REQUIRE(epoll_ctl(poller, EPOLL_CTL_ADD, all[i].fd,
		                  &(struct epoll_event){EPOLLIN, {.ptr = &all[i]}}) == 0);
		all[i].sent = seconds_now();
		all[i].expected = send_next(script, all[i].fd, 1);
	}
	for (size_t done = 0; done < count;) {
		struct epoll_event event;
		REQUIRE(epoll_wait(poller, &event, 1, 60000) == 1);
		struct client *client = event.data.ptr;
		receive_some(client->fd, &client->expected);
		if (client->expected > 0)
			continue;
		latencies[done++] = seconds_now() - client->sent;
		client->sent = seconds_now();
		if (done + clients <= count)
			client->expected = send_next(script, client->fd, 1);
	}
	for (size_t i = 0; i < clients; i++)
		close(all[i].fd);
	close(poller);
}
