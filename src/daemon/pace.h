/* Judges how promptly a client reads its reply, from regular looks at its socket. It has no
 * clock. */
#ifndef DAEMON_PACE_H
#define DAEMON_PACE_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

/* The kernel shows that a client reads only when it finishes a piece of what was sent. The slowest
 * client that counts as reading finishes a small piece each second. */
enum { PACE_SMALL_PIECE = 4096 };

/* A zeroed pace is that of a client that has kept nobody waiting. */
struct pace {
	/* The sender sets these two. */
	uint64_t sent;         /* The kernel has taken this many bytes since the last look. */
	bool has_large_pieces; /* The kernel may hold pieces of the size that it chooses itself. */

	size_t unread;  /* The kernel held this much at the last look. */
	double silence; /* The client has not been seen to read for this many seconds. */
	double lag;     /* It is this many seconds behind a prompt reader. */
};

/* Notes a look, `seconds` after the last one. `unread` is 0 unless the client is being waited
 * for. */
void pace_look(struct pace *pace, double seconds, size_t unread);

/* Returns how much output to make for the client before its socket must take some. */
size_t pace_output_bytes(const struct pace *pace);

/* Returns how long a client that is reading may take over a large piece: usually 10 seconds. */
double pace_large_piece_seconds(void);

/* Each gives the seconds for which the client has been so, which are negative while it is not.
 * A client has stopped if it shows no sign of reading, and stalled if that has lasted for
 * `stall_seconds`. It is slow if it reads less than a megabyte a second. */
double pace_stopped_for(const struct pace *pace);
double pace_stalled_for(const struct pace *pace, double stall_seconds);
double pace_slow_for(const struct pace *pace);

#endif
