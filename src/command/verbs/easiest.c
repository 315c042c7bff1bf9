/* EASIEST finds the ladder of the most familiar words, however long it is. */
#include "command/call.h"
#include "command/ends.h"
#include "command/pairs.h"
#include "command/verb.h"

static bool run_easiest(const struct call *call)
{
	struct rows *rows = call->rows;
	if (!ends_read(call))
		return false;
	const char *obstacle = ends_obstacle(call);
	bool exists = false;
	if (!obstacle && !easiest_find(call->space, &rows->query, &rows->ids, &exists))
		return false;
	if (!exists)
		return ends_write_no_ladder(call, obstacle);
	rows->width = rows->ids.count;
	call->reply->rows = 1;
	const bool ends_differ = !text_equal(rows->query.begin.text, rows->query.end.text);
	pair_number(&call->reply->header, "steps", ends_differ ? rows->width + 1 : rows->width);
	ends_write_unlisted(call);
	return ends_name_uncommon(call);
}

const struct command command_easiest = {
	.verb = "EASIEST",
	.usage = ENDS_USAGE,
	.summary = "the ladder of the most familiar words, however long",
	.words = 2,
	.extra = EXTRA_DICTIONARY,
	.options = OPTIONS_FILTERS,
	.cursor = &between_cursor,
	.run = run_easiest,
};
