/* Who is at the other end of a socket. */
#ifndef DAEMON_CREDENTIALS_H
#define DAEMON_CREDENTIALS_H

#include <stdbool.h>
#include <stdint.h>

struct credentials {
	uint64_t user; /* over TCP, the host stands in */
	uint64_t process;
	bool is_privileged; /* root, or the daemon's own user */
};

struct credentials credentials_of(int fd);

#endif
