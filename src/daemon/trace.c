#include "trace.h"

#include "log.h"
#include "timer.h"

#include <stdlib.h>

enum { KEPT_BYTES = 200 };

struct trace {
	uint64_t arrival;
	size_t size;
	char request[KEPT_BYTES];
};

struct trace *trace_begin(struct text request, uint64_t arrival)
{
	struct trace *trace = malloc(sizeof *trace);
	if (!trace)
		return NULL;
	trace->arrival = arrival;
	trace->size = MIN(request.size, KEPT_BYTES);
	memcpy(trace->request, request.data, trace->size);
	return trace;
}

/* Returns the offset just after the first "seed=", in any case, or else the text's size. */
static size_t find_seed(struct text text)
{
	static const char key[] = "seed=";
	for (size_t at = 0; at + strlen(key) <= text.size; at++)
		if (text_is_caseless((struct text){text.data + at, strlen(key)}, key))
			return at + strlen(key);
	return text.size;
}

/* A seed lets its reader see a game's coming puzzles. Where a request is not known to be well
 * formed, its seed may have a blank in it, and so all that follows is left out too. */
static struct excerpt without_seed(struct text request, bool is_well_formed)
{
	const struct text before = text_head(request, find_seed(request));
	const struct text rest = text_skip(request, before.size);
	if (rest.size == 0)
		return excerpt_of(request);
	const struct text after =
		is_well_formed ? text_skip(rest, text_find_any(rest, " \t")) : text_of("");
	char shown[KEPT_BYTES + 1];
	char *end = mempcpy(shown, before.data, before.size);
	*end++ = '*';
	end = mempcpy(end, after.data, after.size);
	return excerpt_of((struct text){shown, (size_t)(end - shown)});
}

void trace_end(struct trace *trace, const struct peer *process, const char *outcome)
{
	const struct text request = {trace->request, trace->size};
	log_line(LOG_DEBUG, "request: %s %s %.3f ms: %s", process->name.string, outcome,
	         1000 * seconds_between(trace->arrival, clock_nanoseconds()),
	         without_seed(request, strcmp(outcome, "OK") == 0).string);
	free(trace);
}
