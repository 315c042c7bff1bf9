/* This file sends requests and reads replies. */
#include "ladder/client.h"

#include "deadline.h"

#include <errno.h>
#include <poll.h>
#include <stdbool.h>
#include <stdlib.h>
#include <string.h>
#include <sys/socket.h>
#include <unistd.h>

enum {
	READ_SIZE = 64 * 1024,
	MAX_PAIRS = 64,
	MAX_LINE_BYTES = 32 << 20,
};

/* The bytes from `start` to `end` are waiting. */
struct queue {
	char *bytes;
	size_t start;
	size_t end;
	size_t capacity;
};

struct ladder_client {
	int fd;
	int timeout_ms;
	struct queue out;
	struct queue in;
	struct queue header;
	struct ladder_pair pairs[MAX_PAIRS];
	uint64_t rows_left;
};

static int fail(int cause)
{
	errno = cause;
	return -1;
}

static bool queue_reserve(struct queue *queue, size_t room)
{
	if (queue->capacity - queue->end >= room)
		return true;
	if (queue->start > 0) {
		memmove(queue->bytes, queue->bytes + queue->start, queue->end - queue->start);
		queue->end -= queue->start;
		queue->start = 0;
		if (queue->capacity - queue->end >= room)
			return true;
	}
	const size_t capacity = 2 * queue->end + room;
	char *bytes = realloc(queue->bytes, capacity);
	if (!bytes)
		return false;
	queue->bytes = bytes;
	queue->capacity = capacity;
	return true;
}

struct ladder_client *ladder_adopt(int fd, int timeout_ms)
{
	struct ladder_client *client = calloc(1, sizeof *client);
	if (!client) {
		close(fd);
		errno = ENOMEM;
		return NULL;
	}
	client->fd = fd;
	client->timeout_ms = timeout_ms;
	return client;
}

void ladder_set_timeout(struct ladder_client *client, int timeout_ms)
{
	client->timeout_ms = timeout_ms;
}

void ladder_close(struct ladder_client *client)
{
	if (!client)
		return;
	close(client->fd);
	free(client->out.bytes);
	free(client->in.bytes);
	free(client->header.bytes);
	free(client);
}

/* Adds the tokens' size, separators included, to `*size`. Returns false if one would not reach the
 * daemon as meant. */
static bool measure_tokens(const char *const *tokens, bool are_options, size_t *size)
{
	for (; tokens && *tokens; tokens++) {
		const char *at = *tokens;
		while ((unsigned char)*at > ' ' && *at != '\x7f')
			at++;
		if (*at != '\0' || at == *tokens || (strchr(*tokens, '=') != NULL) != are_options)
			return false;
		*size += (size_t)(at - *tokens) + 1;
	}
	return true;
}

static char *write_tokens(char *at, const char *const *tokens)
{
	for (; tokens && *tokens; tokens++) {
		at = stpcpy(at, *tokens);
		*at++ = ' ';
	}
	return at;
}

int ladder_send(struct ladder_client *client, const char *verb, const char *const *arguments,
                const char *const *options)
{
	const char *const verbs[] = {verb, NULL};
	size_t size = 0;
	if (!verb)
		return fail(EINVAL);
	if (!measure_tokens(verbs, false, &size))
		return fail(EINVAL);
	if (!measure_tokens(arguments, false, &size))
		return fail(EINVAL);
	if (!measure_tokens(options, true, &size))
		return fail(EINVAL);
	if (!queue_reserve(&client->out, size))
		return fail(ENOMEM);
	char *end = client->out.bytes + client->out.end;
	end = write_tokens(end, verbs);
	end = write_tokens(end, arguments);
	end = write_tokens(end, options);
	end[-1] = '\n';
	client->out.end += size;
	return 0;
}

/* Sends what it can without waiting. Returns true if the daemon took any bytes. */
static bool send_some(struct ladder_client *client)
{
	struct queue *out = &client->out;
	if (out->start == out->end)
		return false;
	const ssize_t sent = send(client->fd, out->bytes + out->start, out->end - out->start,
	                          MSG_DONTWAIT | MSG_NOSIGNAL);
	if (sent >= 0) {
		out->start += (size_t)sent;
	} else if (errno != EAGAIN && errno != EINTR) {
		/* A daemon that closed may have said why, so drop the rest and go on to read. */
		out->start = out->end;
	}
	return sent > 0;
}

/* Waits for more input, and keeps sending meanwhile. Doing either alone would deadlock on a long
 * pipeline. */
static int receive_some(struct ladder_client *client)
{
	struct queue *in = &client->in;
	if (!queue_reserve(in, READ_SIZE))
		return fail(ENOMEM);
	for (int64_t start_ms = now_ms();;) {
		if (send_some(client))
			start_ms = now_ms();
		struct pollfd wait = {
			.fd = client->fd,
			.events = client->out.start < client->out.end ? POLLIN | POLLOUT : POLLIN};
		const int ready = poll(&wait, 1, time_left_ms(client->timeout_ms, start_ms));
		if (ready == 0)
			return fail(ETIMEDOUT);
		ssize_t got = -1;
		if (ready > 0)
			got = recv(client->fd, in->bytes + in->end, in->capacity - in->end,
			           MSG_DONTWAIT);
		if (got > 0) {
			in->end += (size_t)got;
			return 0;
		}
		if (got == 0)
			return fail(ECONNRESET);
		if (errno != EAGAIN && errno != EINTR)
			return -1;
	}
}

static char *receive_line(struct ladder_client *client)
{
	struct queue *in = &client->in;
	for (size_t searched = 0;;) {
		const size_t waiting = in->end - in->start;
		char *end = waiting > searched ? memchr(in->bytes + in->start + searched, '\n',
		                                        waiting - searched)
		                               : NULL;
		if (end) {
			char *line = in->bytes + in->start;
			*end = '\0';
			in->start += (size_t)(end - line) + 1;
			return line;
		}
		searched = waiting;
		if (waiting > MAX_LINE_BYTES) {
			errno = EMSGSIZE;
			return NULL;
		}
		if (receive_some(client) != 0)
			return NULL;
	}
}

int ladder_next_row(struct ladder_client *client, const char **row)
{
	if (client->rows_left == 0)
		return 0;
	*row = receive_line(client);
	if (!*row)
		return -1;
	client->rows_left--;
	return 1;
}

static int parse_header(struct ladder_client *client, char *rest, struct ladder_reply *reply)
{
	*reply = (struct ladder_reply){.message = "", .pairs = client->pairs};
	const char *status = strsep(&rest, " ");
	const char *second = strsep(&rest, " ");
	if (second && strcmp(status, "ERR") == 0) {
		reply->error = second;
		reply->message = rest ? rest : "";
		return 0;
	}
	if (!second || strcmp(status, "OK") != 0 || *second == '\0' ||
	    second[strspn(second, "0123456789")] != '\0')
		return fail(EPROTO);
	client->rows_left = reply->rows = strtoull(second, NULL, 10);
	while (rest && reply->pair_count < MAX_PAIRS) {
		char *value = strsep(&rest, " ");
		const char *key = strsep(&value, "=");
		if (value)
			client->pairs[reply->pair_count++] = (struct ladder_pair){key, value};
	}
	return 0;
}

int ladder_receive(struct ladder_client *client, struct ladder_reply *reply)
{
	const char *line;
	while (client->rows_left > 0)
		if (ladder_next_row(client, &line) < 0)
			return -1;
	line = receive_line(client);
	if (!line)
		return -1;
	const size_t size = strlen(line) + 1;
	if (!queue_reserve(&client->header, size))
		return fail(ENOMEM);
	return parse_header(client, memcpy(client->header.bytes, line, size), reply);
}

const char *ladder_value(const struct ladder_reply *reply, const char *key)
{
	for (size_t i = 0; i < reply->pair_count; i++)
		if (strcmp(reply->pairs[i].key, key) == 0)
			return reply->pairs[i].value;
	return NULL;
}
