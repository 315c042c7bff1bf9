#include "ladder/command/line_reader.h"

#include "ladder/command/command.h"

/* A CR at the end may belong to the line end, and so does not count. */
static bool is_too_long(struct text line)
{
	if (text_ends(line, "\r"))
		line.size--;
	return line.size > REQUEST_MAX_BYTES;
}

bool line_reader_next(struct line_reader *reader, bool is_complete, struct text *line)
{
	while (reader->taken < reader->bytes.size) {
		const struct text rest = line_reader_pending(reader);
		*line = text_head(rest, text_find(rest, '\n'));
		const bool has_end = line->size < rest.size;
		const bool was_discarding = reader->discarding;
		if (!has_end && !was_discarding && !is_complete && !is_too_long(*line))
			break;
		reader->taken += line->size;
		if (has_end)
			reader->taken++;
		reader->discarding = !has_end;
		if (!was_discarding)
			return true;
	}
	return false;
}
