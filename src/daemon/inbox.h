/* Cuts a client's bytes into lines, in bounded memory. */
#ifndef DAEMON_INBOX_H
#define DAEMON_INBOX_H

#include "ladder/buffer.h"

#include <sys/types.h>

/* A zeroed inbox is empty. */
struct inbox {
	struct buffer bytes;
	size_t taken;
	bool discarding; /* the rest of a line that was too long */
};

/* One read(2), with its result. Call it only when inbox_next has no more. */
ssize_t inbox_read(struct inbox *inbox, int fd);

/* What has been read but not yet returned as a line. */
static inline struct text inbox_pending(const struct inbox *inbox)
{
	return text_skip(buffer_text(&inbox->bytes), inbox->taken);
}

/* Returns the next line, valid until the next call. An overlong line comes once, as soon as it is
 * over the limit. With `is_complete`, a last line needs no line end. */
bool inbox_next(struct inbox *inbox, bool is_complete, struct text *line);

#endif
