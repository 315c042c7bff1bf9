/* Cuts a client's bytes into lines, in bounded memory. */
#ifndef LADDER_COMMAND_LINE_READER_H
#define LADDER_COMMAND_LINE_READER_H

#include "ladder/base/buffer.h"

/* A zeroed inbox is empty. Append to `bytes` only when inbox_next has no more. */
struct inbox {
	struct buffer bytes;
	size_t taken;
	bool discarding; /* the rest of a line that was too long */
};

/* What has been read but not yet returned as a line. */
static inline struct text inbox_pending(const struct inbox *inbox)
{
	return text_skip(buffer_text(&inbox->bytes), inbox->taken);
}

/* Returns the next line, valid until the next call. An overlong line comes once, as soon as it is
 * over the limit. With `is_complete`, a last line needs no line end. */
bool inbox_next(struct inbox *inbox, bool is_complete, struct text *line);

#endif
