/* A line reader cuts a client's bytes into lines, in bounded memory. */
#ifndef LADDER_COMMAND_LINE_READER_H
#define LADDER_COMMAND_LINE_READER_H

#include "ladder/base/buffer.h"

/* A zeroed reader is empty. */
struct line_reader {
	struct buffer bytes;
	size_t taken;
	bool discarding; /* The rest of a line that was too long is being dropped. */
};

/* Returns what has been read but not yet returned as a line. */
static inline struct text line_reader_pending(const struct line_reader *reader)
{
	return text_skip(buffer_text(&reader->bytes), reader->taken);
}

/* Forgets the lines that were returned, and gives the buffer to append to. */
static inline struct buffer *line_reader_bytes(struct line_reader *reader)
{
	buffer_drop(&reader->bytes, reader->taken);
	reader->taken = 0;
	return &reader->bytes;
}

/* Returns the next line, valid until line_reader_bytes. An overlong line comes once, as soon as it
 * is over the limit. With `is_complete`, a last line needs no line end. */
bool line_reader_next(struct line_reader *reader, bool is_complete, struct text *line);

#endif
