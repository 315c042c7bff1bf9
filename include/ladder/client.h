/* This is a client for ladderd that needs only libc. See ladder(3) and ladderd-protocol(7).
 *
 * Functions fail with -1 or NULL and set errno. They never raise SIGPIPE. A client is for one
 * thread at a time. */
#ifndef LADDER_CLIENT_H
#define LADDER_CLIENT_H

#include <stddef.h>
#include <stdint.h>

#ifdef __cplusplus
extern "C" {
#endif

#define LADDER_SYSTEM_SOCKET "/run/ladderd/ladderd.sock"

enum {
	/* This many bytes hold any socket's path. */
	LADDER_PATH_SIZE = 108,
	LADDER_NO_TIMEOUT = -1,
};

struct ladder_client;

struct ladder_pair {
	const char *key;
	const char *value;
};

/* This is a reply's first line. Its strings belong to the client until the next ladder_receive. */
struct ladder_reply {
	/* This is the code of an ERR reply, or NULL for an OK reply. */
	const char *error;
	/* This describes the error in words. */
	const char *message;
	uint64_t rows;
	const struct ladder_pair *pairs;
	size_t pair_count;
};

/* Connects to `path`. If that is NULL, it connects to $LADDERD_SOCKET where that is set, and
 * otherwise to the user's socket or, failing that, the system's. Any wait for the daemon that lasts
 * `timeout_ms` fails with ETIMEDOUT. */
struct ladder_client *ladder_connect(const char *path, int timeout_ms);

/* Takes over a connected stream socket, such as one to a TCP proxy. A failure closes it. */
struct ladder_client *ladder_adopt(int fd, int timeout_ms);

/* Sets the timeout of all later waits. */
void ladder_set_timeout(struct ladder_client *client, int timeout_ms);
/* Closes the connection and frees the client, which may be NULL. */
void ladder_close(struct ladder_client *client);

/* Queues a request; any number may be queued. Both arrays end in NULL, or are NULL. Options have
 * the form "key=value". Fails with EINVAL, queueing nothing, where a string is empty or holds a
 * space or control character, or an argument holds "=": so no input can add an option or a
 * request. */
int ladder_send(struct ladder_client *client, const char *verb, const char *const *arguments,
                const char *const *options);

/* Sends what is queued and reads the next reply's header, skipping any unread rows of the last
 * reply. Fails with ECONNRESET if the daemon closes first, and with EPROTO if what it sends is not
 * a reply. */
int ladder_receive(struct ladder_client *client, struct ladder_reply *reply);

/* Reads the reply's next row, which is valid until the next call. Returns 1 for a row, 0 after the
 * last, and -1 for a failure. */
int ladder_next_row(struct ladder_client *client, const char **row);

/* Returns the value of a header key, or NULL. */
const char *ladder_value(const struct ladder_reply *reply, const char *key);

/* Writes the path of this user's own socket. Fails with EPERM where it would lie in a folder under
 * /tmp that is not private to the user. */
int ladder_user_socket(char path[LADDER_PATH_SIZE]);

#ifdef __cplusplus
}
#endif

#endif
