/* PUZZLE gives fair puzzles, each as its best solution. */
#include "command/call.h"
#include "command/pairs.h"
#include "command/verb.h"
#include "puzzle_memo.h"

/* Reads from= or to=, and sets `obstacle` if that word rules out every puzzle. */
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

static bool read_avoided(const struct call *call, struct puzzle_spec *spec)
{
	struct id_list *avoided = &call->rows->avoided;
	if (!call_read_avoided(call))
		return false;
	spec->avoided = id_list_span(avoided);
	return budget_sort(&call->space->budget, avoided->ids, avoided->count, sizeof *avoided->ids,
	                   ids_compare, NULL);
}

/* Returns the sequence's seed. This is part of the generator, and must not change. The options go
 * in so that the sequences of one seed's easy and hard puzzles do not begin with the same words.
 * `avoid` stays out, or avoiding one word would change every day. */
static uint64_t seed_for(const struct call *call, const struct puzzle_spec *spec)
{
	uint64_t seed = (uint64_t)spec->steps << 8 | spec->length << 1 | spec->unique;
	if (option_given(call->options, OPTION_MAX_RARITY))
		seed += ((uint64_t)spec->max_rarity + 1) << 40;
	if (spec->has_detour)
		seed += ((uint64_t)spec->detour + 1) << 48;
	if (!option_given(call->options, OPTION_SEED))
		seed ^= clock_nanoseconds();
	return text_hash(option_text(call->options, OPTION_SEED), seed);
}

/* Chooses the size that the request left open. The steps stay 0 if no number of them would have a
 * puzzle. */
static bool choose_size(const struct call *call, struct puzzle_spec *spec)
{
	if (option_is(call->options, OPTION_STEPS, "max"))
		return puzzles_most_steps(call->space, spec, &spec->steps);
	if (spec->from == NO_WORD || spec->to == NO_WORD)
		return puzzles_choose_usual(call->space, spec);
	const struct query query = {.begin = graph_word_ref(call->graph, spec->from),
	                            .end = graph_word_ref(call->graph, spec->to)};
	uint32_t steps;
	if (!dag_find_steps(&call->rows->dag, call->space, &query, &steps))
		return false;
	spec->steps = steps != NO_LADDER ? steps : 0;
	return true;
}

static struct puzzle_size size_of(const struct puzzle_spec *spec)
{
	return (struct puzzle_size){spec->steps, (uint32_t)spec->length};
}

/* Completes the spec of a request that gives no number of steps. */
static bool settle_size(const struct call *call, struct puzzle_spec *spec)
{
	struct puzzle_size size;
	if (puzzle_memo_recall_size(call, &size)) {
		spec->steps = size.steps;
		spec->length = size.length;
		return true;
	}
	if (!choose_size(call, spec))
		return false;
	puzzle_memo_keep_size(call, size_of(spec));
	return true;
}

static bool read_spec(const struct call *call, struct puzzle_spec *spec, const char **obstacle)
{
	const struct option_values *options = call->options;
	*spec = (struct puzzle_spec){
		.steps = (uint32_t)MIN(option_number(options, OPTION_STEPS, 0), MAX_WORDS),
		.length = (size_t)option_number(options, OPTION_LENGTH, 0),
		.banned = call->dictionary->banned,
		.unique = option_is(options, OPTION_UNIQUE, "yes"),
		.max_rarity = (unsigned)MIN(option_number(options, OPTION_MAX_RARITY, RARITY_MAX),
	                                    RARITY_MAX),
		.has_detour = option_given(options, OPTION_DETOUR),
		.detour = (uint32_t)MIN(option_number(options, OPTION_DETOUR, 0), MAX_WORDS),
	};
	spec->everyday = option_given(options, OPTION_MAX_RARITY) ? spec->max_rarity
	                                                          : call->dictionary->everyday;
	if (!read_end(call, OPTION_FROM, &spec->from, obstacle))
		return false;
	if (!read_end(call, OPTION_TO, &spec->to, obstacle))
		return false;
	if (!read_avoided(call, spec))
		return false;
	if (!*obstacle && spec->steps == 0 && !settle_size(call, spec))
		return false;
	spec->seed = seed_for(call, spec);
	return true;
}

static uint64_t limit_of(const struct call *call)
{
	return option_number(call->options, OPTION_LIMIT, 1);
}

/* Returns the days to work out. For limit=0, day 0 shows whether there is any puzzle. One day more
 * than the row limit is enough to prove a page too large. */
static struct days days_needed(const struct call *call)
{
	if (limit_of(call) == 0)
		return (struct days){0, 1};
	const uint64_t count = MIN(limit_of(call), add_saturating(call->context->max_rows, 1));
	return (struct days){call_offset(call), add_saturating(call_offset(call), count)};
}

/* `reason` is NULL unless there is no puzzle. */
static void write_header(const struct call *call, struct puzzle_size size, const char *reason)
{
	struct buffer *header = &call->reply->header;
	if (size.steps > 0)
		pair_number(header, "steps",
		            MAX(option_number(call->options, OPTION_STEPS, 0), size.steps));
	if (size.length > 0)
		pair_number(header, "length", size.length);
	pair_checksum(header, "checksum", call->dictionary->checksum);
	pair_number(header, "generator", PUZZLE_GENERATOR);
	if (reason)
		pair_text(header, "reason", text_of(reason));
	else if (!call->graph->lexicon.rarities)
		pair_boolean(header, "frequencies", false);
	pair_checksum(header, "rarities", call->dictionary->rarities);
}

/* Replies with the days that are in the rows' ids. */
static bool send_days(const struct call *call, struct puzzle_size size)
{
	struct rows *rows = call->rows;
	rows->width = (size_t)size.steps + 1;
	call->reply->rows = limit_of(call) > 0 ? rows->ids.count / rows->width : 0;
	if (call->reply->rows > call->context->max_rows)
		return call_refuse_page(call);
	write_header(call, size, rows->ids.count > 0 ? NULL : "no-puzzle");
	return true;
}

static bool run_puzzle(const struct call *call)
{
	const bool has_seed = option_given(call->options, OPTION_SEED);
	const struct days days = days_needed(call);
	struct puzzle_size size;
	if (has_seed && puzzle_memo_recall_days(call, days, &size))
		return send_days(call, size);

	struct puzzle_spec spec;
	const char *obstacle = NULL;
	if (!read_spec(call, &spec, &obstacle))
		return false;
	if (obstacle || spec.steps == 0) {
		write_header(call, size_of(&spec), obstacle ? obstacle : "no-puzzle");
		return true;
	}
	if (has_seed && !puzzle_memo_find_days(call, &spec, days))
		return false;
	if (!has_seed &&
	    !puzzles_find(call->space, &spec, days.first, days.end - days.first, &call->rows->ids))
		return false;
	return send_days(call, size_of(&spec));
}

const struct command command_puzzle = {
	.verb = "PUZZLE",
	.usage = "[dict] [steps=N|max] [length=N] [seed=TEXT] [from=word] [to=word] [unique=yes] "
		 "[max-rarity=N] [detour=N] [avoid=w,w]" PAGING_USAGE,
	.summary = "fair puzzles, each as its best solution",
	.extra = EXTRA_DICTIONARY,
	.options = OPTIONS_PAGING | OPTION(STEPS) | OPTION(LENGTH) | OPTION(SEED) | OPTION(FROM) |
                   OPTION(TO) | OPTION(UNIQUE) | OPTION(GENERATOR) | OPTION(MAX_RARITY) |
                   OPTION(DETOUR) | OPTION(AVOID),
	.cursor = &words_cursor,
	.run = run_puzzle,
};
