#include "ladder/engine/puzzle.h"

#include "command/call.h"

/* An end that is asked for but not listed makes the request impossible. */
static bool read_end(const struct call *call, struct text raw, word_id *id, bool *possible)
{
	struct word storage;
	struct word_ref ref;
	*id = NO_WORD;
	if (raw.size == 0)
		return true;
	if (!call_word(call, raw, &storage, &ref))
		return false;
	*id = ref.id;
	*possible &= ref.id != NO_WORD;
	return true;
}

/* Part of generator 1. The steps and length go in so that the sequences of one seed's easy and
 * hard puzzles do not begin with the same words. */
static uint64_t seed_for(const struct call *call)
{
	const struct request *request = call->request;
	uint64_t seed = call->dictionary->checksum +
	                (request->steps << 8 | request->length << 1 | request->unique);
	if (!(request->given & OPTION_SEED))
		seed ^= clock_nanoseconds();
	return text_hash(request->given & OPTION_SEED ? request->seed : text_of(""), seed);
}

static bool run_puzzle(const struct call *call)
{
	const struct request *request = call->request;
	struct reply *reply = call->reply;
	struct puzzle_spec spec = {
		.steps = (uint32_t)request->steps,
		.length = (size_t)request->length,
		.unique = request->unique,
		.seed = seed_for(call),
	};
	bool possible = request->steps < call->graph->words.count;
	if (!read_end(call, request->from, &spec.from, &possible) ||
	    !read_end(call, request->to, &spec.to, &possible))
		return false;
	pair_number(&reply->header, "steps", request->steps);
	pair_checksum(&reply->header, call->dictionary);
	pair_number(&reply->header, "generator", PUZZLE_GENERATOR);
	if (!possible)
		return true;

	/* One puzzle past the row limit proves the page too large. */
	const uint64_t max_rows = call->context->max_rows;
	const uint64_t limit = request->given & OPTION_LIMIT ? request->limit : 1;
	if (!puzzles_find(call->space, &spec, request->offset,
	                  limit > max_rows ? max_rows + 1 : limit, &reply->ids))
		return false;
	reply->width = (size_t)spec.steps + 1;
	reply->rows = reply->ids.count / reply->width;
	reply->position = 0;
	reply->write_row = write_word_row;
	return reply->rows <= max_rows || call_refuse_page(call, text_of(""));
}

const struct command command_puzzle = {
	.verb = "PUZZLE",
	.usage = "[dict] steps=N [length=N] [seed=TEXT] [from=word] [to=word] [unique=yes] "
		 "[limit=N] [offset=N]",
	.summary = "fair puzzles, each as a solution",
	.extra = EXTRA_DICTIONARY,
	.options = OPTIONS_PAGING | OPTION_STEPS | OPTION_LENGTH | OPTION_SEED | OPTION_FROM |
                   OPTION_TO | OPTION_UNIQUE | OPTION_GENERATOR,
	.required_options = OPTION_STEPS,
	.is_analysis = true,
	.run = run_puzzle,
};
