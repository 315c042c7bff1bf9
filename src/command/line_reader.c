#include "ladder/command/line_reader.h"

#include "ladder/command/command.h"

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
