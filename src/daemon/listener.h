/* Listens on the sockets that systemd passes, or else on one of our own. */
#ifndef DAEMON_LISTENER_H
#define DAEMON_LISTENER_H

#include "ladder/base/error.h"
#include "ladder/client.h"
#include "timer.h"

#include <sys/stat.h>

/* Fails for a path on which the daemon could never listen. It creates nothing. */
bool socket_file_check(const char *path, struct error *error);

/* Owns a Unix socket's path, and never disturbs another's. */
struct socket_file {
	char path[LADDER_PATH_SIZE];
	char lock_path[LADDER_PATH_SIZE + sizeof ".lock"];
	mode_t mode;
	bool is_default;
	int lock_fd;
	struct stat bound; /* This tells our file from another at the same path. */
};

/* Returns a listening socket, or -1. A NULL `path` means the default for this user. */
int socket_file_open(struct socket_file *file, const char *path, mode_t mode, struct error *error);

bool socket_file_is_there(const struct socket_file *file);
/* Makes a socket file that has gone again. Returns a new listening socket, or -1. */
int socket_file_reopen(struct socket_file *file, struct error *error);

/* Removes the path of a file that was opened, if it is still ours. The caller closes the socket. */
void socket_file_remove(struct socket_file *file);

enum { LISTENER_MAX_SOCKETS = 16 };

/* Receives each new connection's socket, which does not block. */
typedef void listener_callback(int fd, void *context);

/* A zeroed listener is closed. */
struct listener {
	struct event *sockets[LISTENER_MAX_SOCKETS];
	size_t count;
	struct event *resume;
	uint64_t next_complaint;
	bool owns_file;
	struct socket_file file;
	listener_callback *on_connection;
	void *context;
};

/* Takes the sockets that were passed, if any. Close it whatever the outcome. */
bool listener_open(struct listener *listener, struct event_base *base, struct error *error);
/* Makes a socket of our own. Clients can connect from now on, and wait until listener_start. */
bool listener_bind(struct listener *listener, const char *path, mode_t mode, struct error *error);

void listener_start(struct listener *listener, listener_callback *on_connection, void *context);
/* Hands on the clients that are waiting now, for a daemon whose loop will not run. */
void listener_turn_away(struct listener *listener, listener_callback *on_connection, void *context);
/* Makes our own socket again, if its file was removed. */
void listener_restore(struct listener *listener);

void listener_close(struct listener *listener);

#endif
