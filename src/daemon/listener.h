/* The listening sockets: those that systemd passes, or else one of our own. */
#ifndef DAEMON_LISTENER_H
#define DAEMON_LISTENER_H

#include "socket_file.h"
#include "timer.h"

#include <stdint.h>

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

/* Clients can connect from now on, and wait until listener_start. Close it whatever the outcome. */
bool listener_open(struct listener *listener, struct event_base *base, const char *path,
                   mode_t mode, struct error *error);

void listener_start(struct listener *listener, listener_callback *on_connection, void *context);
/* Makes our own socket again, if its file was removed. */
void listener_restore(struct listener *listener);

void listener_close(struct listener *listener);

#endif
