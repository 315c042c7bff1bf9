#include "inbox.h"

#include "ladder/command.h"

#include <errno.h>
#include <unistd.h>

enum { READ_SIZE = 16 * 1024 };

ssize_t inbox_read(struct inbox *inbox, int fd)
{
	struct buffer *bytes = &inbox->bytes;
	if (!buffer_reserve(bytes, READ_SIZE)) {
		errno = ENOMEM;
		return -1;
	}
	const ssize_t got = read(fd, bytes->data + bytes->size, READ_SIZE);
	bytes->size += got > 0 ? (size_t)got : 0;
	return got;
}

bool inbox_next(struct inbox *inbox, bool is_complete, struct text *line)
{
	while (inbox->taken < inbox->bytes.size) {
		const struct text rest = inbox_pending(inbox);
		*line = text_head(rest, text_find(rest, '\n'));
		const bool has_end = line->size < rest.size;
		const bool was_discarding = inbox->discarding;
		if (!has_end && !was_discarding && !is_complete &&
		    line->size - text_ends(*line, "\r") <= REQUEST_MAX_BYTES)
			break;
		inbox->taken += line->size + has_end;
		inbox->discarding = !has_end;
		if (!was_discarding)
			return true;
	}
	buffer_drop(&inbox->bytes, inbox->taken);
	inbox->taken = 0;
	return false;
}
