#include "ladder/command/line_reader.h"

#include "ladder/command/command.h"

bool line_reader_next(struct line_reader *reader, bool is_complete, struct text *line)
{
	while (reader->taken < reader->bytes.size) {
		const struct text rest = line_reader_pending(reader);
		*line = text_head(rest, text_find(rest, '\n'));
		const bool has_end = line->size < rest.size;
		const bool was_discarding = reader->discarding;
		if (!has_end && !was_discarding && !is_complete &&
		    line->size - text_ends(*line, "\r") <= REQUEST_MAX_BYTES)
			break;
		reader->taken += line->size + has_end;
		reader->discarding = !has_end;
		if (!was_discarding)
			return true;
	}

	return false;
}
