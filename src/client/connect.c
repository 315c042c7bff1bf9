/* This file finds the daemon's socket and connects to it. */
#include "ladder/client.h"

#include "deadline.h"

#include <errno.h>
#include <fcntl.h>
#include <stdbool.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/socket.h>
#include <sys/stat.h>
#include <sys/time.h>
#include <sys/un.h>
#include <unistd.h>

int ladder_user_socket(char path[LADDER_PATH_SIZE])
{
	char fallback[32];
	const char *folder = secure_getenv("XDG_RUNTIME_DIR");
	if (!folder || *folder == '\0') {
		snprintf(fallback, sizeof fallback, "/tmp/ladderd-%u", (unsigned)geteuid());
		folder = fallback;
	}
	if (snprintf(path, LADDER_PATH_SIZE, "%s/ladderd.sock", folder) >= LADDER_PATH_SIZE) {
		errno = ENAMETOOLONG;
		return -1;
	}
	/* Anyone can make a folder of that name under /tmp, and put an impostor's socket in it. */
	struct stat status;
	if (folder == fallback && lstat(folder, &status) == 0 &&
	    (!S_ISDIR(status.st_mode) || status.st_uid != geteuid() ||
	     (status.st_mode & 077) != 0)) {
		errno = EPERM;
		return -1;
	}
	return 0;
}

/* Makes a socket above the standard descriptors, so that it cannot become the output of a program
 * that has closed its own. */
static int new_socket(void)
{
	const int fd = socket(AF_UNIX, SOCK_STREAM | SOCK_CLOEXEC, 0);
	if (fd < 0 || fd > STDERR_FILENO)
		return fd;
	const int moved = fcntl(fd, F_DUPFD_CLOEXEC, STDERR_FILENO + 1);
	close(fd);
	return moved;
}

static struct ladder_client *connect_to(const char *path, int timeout_ms)
{
	struct sockaddr_un address = {.sun_family = AF_UNIX};
	if (*path == '\0' || strlen(path) >= sizeof address.sun_path) {
		errno = *path == '\0' ? ENOENT : ENAMETOOLONG;
		return NULL;
	}
	memcpy(address.sun_path, path, strlen(path) + 1);
	const int fd = new_socket();
	if (fd < 0)
		return NULL;
	for (const int64_t start_ms = now_ms();;) {
		/* connect waits while the daemon's backlog is full, and SO_SNDTIMEO bounds that
		 * wait. */
		const int left_ms = time_left_ms(timeout_ms, start_ms);
		const struct timeval limit = {left_ms / 1000, left_ms % 1000 * 1000 + 1};
		if (left_ms >= 0)
			setsockopt(fd, SOL_SOCKET, SO_SNDTIMEO, &limit, sizeof limit);
		if (connect(fd, (const struct sockaddr *)&address, sizeof address) == 0)
			return ladder_adopt(fd, timeout_ms);
		const bool has_timed_out = errno == EAGAIN || (errno == EINTR && left_ms == 0);
		const int cause = has_timed_out ? ETIMEDOUT : errno;
		if (cause != EINTR) {
			close(fd);
			errno = cause;
			return NULL;
		}
	}
}

struct ladder_client *ladder_connect(const char *path, int timeout_ms)
{
	if (path)
		return connect_to(path, timeout_ms);
	path = secure_getenv("LADDERD_SOCKET");
	if (path && *path != '\0')
		return connect_to(path, timeout_ms);

	char own[LADDER_PATH_SIZE];
	if (ladder_user_socket(own) == 0) {
		struct ladder_client *client = connect_to(own, timeout_ms);
		if (client || errno == ETIMEDOUT)
			return client;
	}
	return connect_to(LADDER_SYSTEM_SOCKET, timeout_ms);
}
