/* Owns a Unix socket's path, and never disturbs another's. */
#ifndef DAEMON_SOCKET_FILE_H
#define DAEMON_SOCKET_FILE_H

#include "ladder/base/error.h"
#include "ladder/client.h"

#include <sys/stat.h>

struct socket_file {
	char path[LADDER_PATH_SIZE];
	char lock_path[LADDER_PATH_SIZE + sizeof ".lock"];
	mode_t mode;
	bool is_default;
	int lock_fd;
	struct stat bound; /* to recognise the file later */
};

/* Returns a listening socket, or -1. A NULL `path` means the default for this user. */
int socket_file_open(struct socket_file *file, const char *path, mode_t mode, struct error *error);

bool socket_file_is_there(const struct socket_file *file);
/* For when it is not. Returns a new listening socket, or -1. */
int socket_file_reopen(struct socket_file *file, struct error *error);

/* After a successful open: removes the path, if it is still ours. The caller closes the socket. */
void socket_file_remove(struct socket_file *file);

#endif
