#include "ladder/engine/puzzle.h"
#include "command/call.h"
#include "command/pairs.h"
#include "command/verb.h"

enum { USUAL_STEPS = 5, USUAL_LENGTH = 4, MOST_WORDS_KEPT = 1 << 14 };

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

static bool read_avoided(const struct call *call, struct puzzle_spec *spec)
{
	struct id_list *avoided = &call->rows->avoided;
	if (!call_read_avoided(call))
		return false;
	spec->avoided = id_list_span(avoided);
	return budget_sort(&call->space->budget, avoided->ids, avoided->count, sizeof *avoided->ids,
	                   ids_compare, NULL);
}

/* Part of the generator. The options go in so that the sequences of one seed's easy and hard
 * puzzles do not begin with the same words. `avoid` stays out, or a veto would change every day. */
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

/* Counts away from `start` in both directions by turns: 4, 5, 3, 6, 2... or, with a `first_way` of
 * -1, 4, 3, 5, 2, 6... */
static int64_t nth_nearest(int64_t start, int first_way, int64_t n)
{
	return start + (n + 1) / 2 * (n % 2 == 1 ? first_way : -first_way);
}

/* Sets the length, where that is open, to the nearest that has a puzzle of the spec's steps. */
static bool try_lengths(const struct call *call, struct puzzle_spec *spec, bool *exist)
{
	if (spec->length > 0 || spec->from != NO_WORD || spec->to != NO_WORD)
		return puzzles_exist(call->space, spec, exist);
	for (int64_t n = 0; n < 2 * (int64_t)WORD_MAX_LETTERS && !*exist; n++) {
		const int64_t length = nth_nearest(USUAL_LENGTH, 1, n);
		if (length < 1 || length > WORD_MAX_LETTERS || !call->graph->has_length[length])
			continue;
		spec->length = (size_t)length;
		if (!puzzles_exist(call->space, spec, exist))
			return false;
	}
	spec->length = *exist ? spec->length : 0;
	return true;
}

/* Part of a fair ladder is fair too. So only a detour can need more than the usual steps, and once
 * there is no puzzle even without it, more steps will not help. */
static bool choose_usual(const struct call *call, struct puzzle_spec *spec)
{
	const int64_t fewest = (int64_t)spec->detour + 1;
	bool may_go_higher = spec->has_detour;
	bool exist = false;
	for (int64_t n = 2 * MAX(fewest - USUAL_STEPS, 0);
	     !exist && (may_go_higher || n < 2 * (int64_t)USUAL_STEPS); n++) {
		const int64_t steps = nth_nearest(USUAL_STEPS, -1, n);
		if (steps < fewest || (steps > USUAL_STEPS && !may_go_higher))
			continue;
		spec->steps = (uint32_t)steps;
		struct puzzle_spec direct = *spec;
		direct.has_detour = false;
		if (steps > USUAL_STEPS && !puzzles_exist(call->space, &direct, &may_go_higher))
			return false;
		if (!try_lengths(call, spec, &exist))
			return false;
	}
	spec->steps = exist ? spec->steps : 0;
	return true;
}

/* For a request that gives no number. They stay 0 where no number would have a puzzle. */
static bool choose_steps(const struct call *call, struct puzzle_spec *spec)
{
	struct ladder_dag *dag = &call->rows->dag;
	if (option_is(call->options, OPTION_STEPS, "max"))
		return puzzles_most_steps(call->space, spec, &spec->steps);
	if (spec->from == NO_WORD || spec->to == NO_WORD)
		return choose_usual(call, spec);
	const struct query query = {.begin = graph_word_ref(call->graph, spec->from),
	                            .end = graph_word_ref(call->graph, spec->to)};
	if (!dag_find(dag, call->space, &query))
		return false;
	spec->steps = dag->node_count > 0 ? (uint32_t)dag->steps : 0;
	return true;
}

static bool find_page(const struct call *call, const struct puzzle_spec *spec, bool *exist)
{
	const uint64_t max_rows = call->context->max_rows;
	const uint64_t limit = option_number(call->options, OPTION_LIMIT, 1);
	struct rows *rows = call->rows;
	if (limit == 0)
		return puzzles_exist(call->space, spec, exist);
	/* One puzzle past the row limit proves the page too large. */
	if (!puzzles_find(call->space, spec, call_offset(call),
	                  limit > max_rows ? max_rows + 1 : limit, &rows->ids))
		return false;
	rows->width = (size_t)spec->steps + 1;
	call->reply->rows = rows->ids.count / rows->width;
	*exist = call->reply->rows > 0;
	if (call->reply->rows > max_rows)
		return call_refuse_page(call);
	return true;
}

static bool compute(const struct call *call)
{
	const struct option_values *options = call->options;
	struct buffer *header = &call->reply->header;
	const uint64_t asked_steps = option_number(options, OPTION_STEPS, 0);
	struct puzzle_spec spec = {
		.steps = (uint32_t)MIN(asked_steps, MAX_WORDS),
		.length = (size_t)option_number(options, OPTION_LENGTH, 0),
		.banned = call->dictionary->banned,
		.unique = option_is(options, OPTION_UNIQUE, "yes"),
		.max_rarity = (unsigned)MIN(option_number(options, OPTION_MAX_RARITY, RARITY_MAX),
	                                    RARITY_MAX),
		.has_detour = option_given(options, OPTION_DETOUR),
		.detour = (uint32_t)MIN(option_number(options, OPTION_DETOUR, 0), MAX_WORDS),
	};
	spec.everyday = option_given(options, OPTION_MAX_RARITY) ? spec.max_rarity
	                                                         : call->dictionary->everyday;
	const char *obstacle = NULL;
	if (!read_end(call, OPTION_FROM, &spec.from, &obstacle))
		return false;
	if (!read_end(call, OPTION_TO, &spec.to, &obstacle))
		return false;
	if (!read_avoided(call, &spec))
		return false;
	if (!obstacle && asked_steps == 0 && !choose_steps(call, &spec))
		return false;
	spec.seed = seed_for(call, &spec);
	bool exist = false;
	if (!obstacle && spec.steps > 0 && !find_page(call, &spec, &exist))
		return false;

	if (spec.steps > 0)
		pair_number(header, "steps", MAX(asked_steps, spec.steps));
	if (spec.length > 0)
		pair_number(header, "length", spec.length);
	pair_checksum(header, "checksum", call->dictionary->checksum);
	pair_number(header, "generator", PUZZLE_GENERATOR);
	if (!exist)
		pair_text(header, "reason", text_of(obstacle ? obstacle : "no-puzzle"));
	else if (!call->graph->lexicon.rarities)
		pair_boolean(header, "frequencies", false);
	pair_checksum(header, "rarities", call->dictionary->rarities);
	return true;
}

/* Two requests with one key have one reply. */
static void write_key(const struct option_values *options, struct buffer *key)
{
	for (unsigned left = options->given; left != 0; left &= left - 1) {
		const enum option option = (enum option)__builtin_ctz(left);
		buffer_add_byte(key, (char)option);
		buffer_add(key, option_text(options, option));
		buffer_add_byte(key, ' ');
	}
}

/* Leaves in the rows' text what the memo holds: the header on a line, and then the rows. */
static bool write_out(const struct call *call)
{
	struct rows *rows = call->rows;
	buffer_add(&rows->text, buffer_text(&call->reply->header));
	buffer_add_byte(&rows->text, '\n');
	for (uint64_t row = 0; row < call->reply->rows; row++)
		words_cursor.write_row(rows, row, &rows->text);
	return !rows->text.failed && !call->reply->header.failed;
}

static bool send_recalled(const struct call *call)
{
	struct rows *rows = call->rows;
	const struct text text = buffer_text(&rows->text);
	rows->cursor = &text_cursor;
	rows->at = text_find(text, '\n') + 1;
	buffer_add(&call->reply->header, text_head(text, rows->at - 1));
	budget_charge(&call->space->budget, text.size);
	if (!call_send_text(call))
		return false;
	call->reply->rows--;
	/* A reload may have lowered the limit. */
	if (call->reply->rows > call->context->max_rows)
		return call_refuse_page(call);
	return true;
}

/* A day takes as long as all those before it, and a game asks for the same one all day. */
static bool run_puzzle(const struct call *call)
{
	struct rows *rows = call->rows;
	struct memo *memo = call->dictionary->puzzles;
	if (!option_given(call->options, OPTION_SEED))
		return compute(call);
	write_key(call->options, &rows->key);
	if (rows->key.failed)
		return false;
	if (memo_recall(memo, buffer_text(&rows->key), &rows->text))
		return send_recalled(call);
	if (!compute(call))
		return false;
	if (rows->ids.count <= MOST_WORDS_KEPT && write_out(call))
		memo_keep(memo, buffer_text(&rows->key), buffer_text(&rows->text));
	return true;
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
