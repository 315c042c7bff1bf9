#include "ladder/engine/puzzle.h"

#include "command/rows.h"

/* Where an end that was asked for rules out every puzzle, it sets `obstacle`. */
static bool read_end(const struct call *call, enum option option, word_id *id,
                     const char **obstacle)
{
	struct word storage;
	struct word_ref word;
	*id = NO_WORD;
	if (!option_given(call->options, option))
		return true;
	if (!call_word(call, option_text(call->options, option), &storage, &word))
		return false;
	*id = word.id;
	if (word.id == NO_WORD)
		*obstacle = "not-listed";
	else if (call->graph->lexicon.tiers[word.id] != 0 && !*obstacle)
		*obstacle = "not-common";
	return true;
}

/* Part of generator 1. The steps and length go in so that the sequences of one seed's easy and
 * hard puzzles do not begin with the same words. */
static uint64_t seed_for(const struct call *call, const struct puzzle_spec *spec)
{
	uint64_t seed = call->dictionary->checksum +
	                ((uint64_t)spec->steps << 8 | spec->length << 1 | spec->unique);
	if (!option_given(call->options, OPTION_SEED))
		seed ^= clock_nanoseconds();
	return text_hash(option_text(call->options, OPTION_SEED), seed);
}

static bool find_page(const struct call *call, const struct puzzle_spec *spec)
{
	/* One puzzle past the row limit proves the page too large. */
	const uint64_t max_rows = call->context->max_rows;
	const uint64_t limit = option_number(call->options, OPTION_LIMIT, 1);
	struct word_rows *rows = word_rows_open(call, (size_t)spec->steps + 1);
	if (!rows || !puzzles_find(call->space, spec, call_offset(call),
	                           limit > max_rows ? max_rows + 1 : limit, &rows->words))
		return false;
	call->reply->rows = rows->words.count / rows->width;
	return call->reply->rows <= max_rows || call_refuse_page(call);
}

static bool run_puzzle(const struct call *call)
{
	const struct option_values *options = call->options;
	struct reply *reply = call->reply;
	const uint64_t steps = option_number(options, OPTION_STEPS, 0);
	struct puzzle_spec spec = {
		.steps = (uint32_t)steps,
		.length = (size_t)option_number(options, OPTION_LENGTH, 0),
		.unique = option_is(options, OPTION_UNIQUE, "yes"),
	};
	spec.seed = seed_for(call, &spec);
	const char *obstacle = NULL;
	if (!read_end(call, OPTION_FROM, &spec.from, &obstacle) ||
	    !read_end(call, OPTION_TO, &spec.to, &obstacle))
		return false;
	pair_number(&reply->header, "steps", steps);
	pair_checksum(&reply->header, call->dictionary->checksum);
	pair_number(&reply->header, "generator", PUZZLE_GENERATOR);
	if (!obstacle && steps < call->graph->lexicon.words.count && !find_page(call, &spec))
		return false;
	if (reply->rows == 0)
		pair_text(&reply->header, "reason", text_of(obstacle ? obstacle : "no-puzzle"));
	return true;
}

const struct command command_puzzle = {
	.verb = "PUZZLE",
	.usage = "[dict] steps=N [length=N] [seed=TEXT] [from=word] [to=word] [unique=yes] "
		 "[limit=N] [offset=N]",
	.summary = "fair puzzles, each as a solution",
	.extra = EXTRA_DICTIONARY,
	.options = OPTIONS_PAGING | OPTION(STEPS) | OPTION(LENGTH) | OPTION(SEED) | OPTION(FROM) |
                   OPTION(TO) | OPTION(UNIQUE) | OPTION(GENERATOR),
	.required_options = OPTION(STEPS),

	.run = run_puzzle,
};
