#include "ladder/engine/puzzle.h"

#include "command/call.h"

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

/* Part of generator 1. The options go in so that the sequences of one seed's easy and
 * hard puzzles do not begin with the same words. */
static uint64_t seed_for(const struct call *call, const struct puzzle_spec *spec)
{
	uint64_t seed = call->dictionary->checksum +
	                ((uint64_t)spec->steps << 8 | spec->length << 1 | spec->unique);
	if (option_given(call->options, OPTION_MAX_RARITY))
		seed += ((uint64_t)spec->max_rarity + 1) << 40;
	if (spec->has_detour)
		seed += ((uint64_t)spec->detour + 1) << 48;
	if (!option_given(call->options, OPTION_SEED))
		seed ^= clock_nanoseconds();
	return text_hash(option_text(call->options, OPTION_SEED), seed);
}

static bool find_page(const struct call *call, const struct puzzle_spec *spec)
{
	/* One puzzle past the row limit proves the page too large. */
	const uint64_t max_rows = call->context->max_rows;
	const uint64_t limit = option_number(call->options, OPTION_LIMIT, 1);
	struct rows *rows = call->rows;
	rows->width = (size_t)spec->steps + 1;
	if (!puzzles_find(call->space, spec, call_offset(call),
	                  limit > max_rows ? max_rows + 1 : limit, &rows->ids))
		return false;
	call->reply->rows = rows->ids.count / rows->width;
	return call->reply->rows <= max_rows || call_refuse_page(call);
}

static uint32_t number_up_to(const struct call *call, enum option option, uint32_t most)
{
	const uint64_t number = option_number(call->options, option, most);
	return number < most ? (uint32_t)number : most;
}

static bool run_puzzle(const struct call *call)
{
	const struct option_values *options = call->options;
	struct reply *reply = call->reply;
	struct puzzle_spec spec = {
		.length = (size_t)option_number(options, OPTION_LENGTH, 0),
		.unique = option_is(options, OPTION_UNIQUE, "yes"),
		.max_rarity = number_up_to(call, OPTION_MAX_RARITY, RARITY_MAX_COUNTED + 1),
		.has_detour = option_given(options, OPTION_DETOUR),
		.detour = number_up_to(call, OPTION_DETOUR, UINT32_MAX),
	};
	const char *obstacle = NULL;
	if (!read_end(call, OPTION_FROM, &spec.from, &obstacle) ||
	    !read_end(call, OPTION_TO, &spec.to, &obstacle) ||
	    (!obstacle && option_is(options, OPTION_STEPS, "max") &&
	     !puzzles_most_steps(call->space, &spec, &spec.steps)))
		return false;
	const uint64_t steps =
		spec.steps > 0 ? spec.steps : option_number(options, OPTION_STEPS, 0);
	spec.steps = (uint32_t)steps;
	spec.seed = seed_for(call, &spec);
	if (steps > 0)
		pair_number(&reply->header, "steps", steps);
	pair_checksum(&reply->header, call->dictionary->checksum);
	pair_number(&reply->header, "generator", PUZZLE_GENERATOR);
	if (!obstacle && steps > 0 && steps < call->graph->lexicon.words.count &&
	    !find_page(call, &spec))
		return false;
	if (reply->rows == 0)
		pair_text(&reply->header, "reason", text_of(obstacle ? obstacle : "no-puzzle"));
	return true;
}

const struct command command_puzzle = {
	.verb = "PUZZLE",
	.usage = "[dict] steps=N|max [length=N] [seed=TEXT] [from=word] [to=word] [unique=yes] "
		 "[max-rarity=N] [detour=N]" PAGING_USAGE,
	.summary = "fair puzzles, each as a solution",
	.extra = EXTRA_DICTIONARY,
	.options = OPTIONS_PAGING | OPTION(STEPS) | OPTION(LENGTH) | OPTION(SEED) | OPTION(FROM) |
                   OPTION(TO) | OPTION(UNIQUE) | OPTION(GENERATOR) | OPTION(MAX_RARITY) |
                   OPTION(DETOUR),
	.required_options = OPTION(STEPS),
	.cursor = &words_cursor,
	.run = run_puzzle,
};
