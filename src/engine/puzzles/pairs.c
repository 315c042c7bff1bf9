/* This lists the origins of a spec's puzzles, and each origin's partners. */
#include "puzzles.h"

#include "engine/analysis/diameter.h"

#include <stdlib.h>

enum fact {
	FACT_HOPELESS = 1 << 0, /* No word is far enough from this one. */
	/* This is the first word of a component whose central words have been ruled out. */
	FACT_BOUNDED = 1 << 1,
};

static bool may_come_first(const struct pairs *pairs, word_id word)
{
	return fair_may_come_first(pairs->spec, pairs->space->graph, word);
}

static bool add_origin(struct pairs *pairs, word_id word)
{
	const struct graph *graph = pairs->space->graph;
	if (!fair_allows(pairs->spec, &graph->lexicon, word, pairs->spec->max_rarity))
		return true;
	return ring_add(&pairs->origins, graph, word, pairs->spec->seed);
}

static bool list_origins(struct pairs *pairs)
{
	const struct puzzle_spec *spec = pairs->spec;
	const struct graph *graph = pairs->space->graph;
	if (origin_is_last(spec))
		return add_origin(pairs, spec->to);
	if (spec->from != NO_WORD) {
		if (!may_come_first(pairs, spec->from))
			return true;
		return add_origin(pairs, spec->from);
	}
	/* The components stand by falling size, and one with too few words has no such puzzle. */
	const struct component *too_small = graph->size_classes;
	while (too_small->size > spec->steps)
		too_small++;
	const word_id end = too_small->first;
	for (word_id word = 0;
	     (word = lexicon_next_of_length(&graph->lexicon, spec->length, word, end)) < end;
	     word++) {
		if (!budget_spend(&pairs->space->budget, UNITS_PER_HASHED_WORD))
			return false;
		if (!add_origin(pairs, word))
			return false;
	}
	return ring_sort(&pairs->origins, graph, &pairs->space->budget);
}

bool pairs_open(struct pairs *pairs)
{
	const size_t words = pairs->space->graph->lexicon.words.count;
	pairs->facts = array_new_sparse(words, sizeof *pairs->facts);
	pairs->ways = array_new_sparse(words, sizeof *pairs->ways);
	if (!pairs->facts || !pairs->ways)
		return false;
	return list_origins(pairs);
}

void pairs_free(struct pairs *pairs)
{
	ring_free(&pairs->origins);
	free(pairs->facts);
	free(pairs->ways);
}

static uint64_t hash_of_word(const struct pairs *pairs, word_id word)
{
	return text_hash(graph_word(pairs->space->graph, word), pairs->spec->seed);
}

/* Returns whether the origin and `end` make a puzzle that belongs to the origin. Where either word
 * could be the origin, a seeded coin decides. */
static bool is_partner(const struct pairs *pairs, const struct fair_search *fair, word_id end)
{
	const struct puzzle_spec *spec = pairs->spec;
	const word_id origin = fair->bfs.words[0];
	if (spec->has_detour && !fair_makes_detour(fair, end))
		return false;
	if (origin_is_last(spec))
		return may_come_first(pairs, end);
	if (spec->from != NO_WORD)
		return spec->to == NO_WORD || spec->to == end;
	if ((pairs->space->graph->moves & MOVE_ADD_REMOVE) && !may_come_first(pairs, end))
		return true;
	/* Within a component, ids compare as the words do. */
	return (hash_of_word(pairs, origin) ^ hash_of_word(pairs, end)) >> 63 == (origin < end);
}

/* A word looks plural if it is another listed word with an "s" added. */
static bool looks_plural(const struct word_table *words, word_id word)
{
	const struct text text = word_table_text(words, word);
	return text_ends(text, "s") &&
	       word_table_find(words, text_head(text, text.size - 1)) != NO_WORD;
}

static bool is_everyday_end(const struct pairs *pairs, word_id word)
{
	const struct lexicon *lexicon = &pairs->space->graph->lexicon;
	if (word == pairs->spec->from || word == pairs->spec->to)
		return true;
	return fair_allows(pairs->spec, lexicon, word, pairs->spec->everyday) &&
	       !looks_plural(&lexicon->words, word);
}

/* A few well-chosen searches bound how far each word of the component is from any other. */
static bool rule_out_central_words(struct pairs *pairs, struct component component)
{
	const uint32_t steps = pairs->spec->steps;
	struct bounds *bounds = array_new(component.size, sizeof *bounds);
	if (!bounds)
		return false;
	const bool ok = diameter_raise(pairs->space, component, bounds,
	                               &(struct figures){.diameter = steps - 1});
	for (size_t i = 0; ok && i < component.size; i++)
		if (bounds[i].at_most < steps)
			pairs->facts[bounds[i].word] |= FACT_HOPELESS;
	array_free(bounds);
	return ok;
}

/* Rules out words near an origin that has no puzzle. Where all words lie near the origin, those
 * nearest to it cannot reach far enough either. Recording that is what lets a request for very many
 * steps end soon, so a search that is well on its way is taken to its end. */
static bool rule_out_near_words(struct pairs *pairs, struct bfs *bfs)
{
	const uint32_t steps = pairs->spec->steps;
	const struct component component = graph_component_of(pairs->space->graph, bfs->words[0]);
	const bool is_well_on_its_way = 4 * bfs->count >= component.size;
	if (!is_well_on_its_way)
		return true;
	if (!bfs_until(bfs, steps))
		return false;
	for (size_t i = 0;
	     i < bfs->count && bfs_distance(bfs, bfs->words[i]) + bfs->distance < steps; i++)
		pairs->facts[bfs->words[i]] |= FACT_HOPELESS;
	if (bfs->distance == steps || (pairs->facts[component.first] & FACT_BOUNDED))
		return true;
	pairs->facts[component.first] |= FACT_BOUNDED;
	return rule_out_central_words(pairs, component);
}

bool pairs_list_partners(struct pairs *pairs, word_id origin, enum puzzle_kind kind,
                         struct ring *partners)
{
	const struct puzzle_spec *spec = pairs->spec;
	const bool has_everyday = is_everyday_end(pairs, origin);
	if ((pairs->facts[origin] & FACT_HOPELESS) || (kind == PUZZLE_EVERYDAY && !has_everyday))
		return true;

	struct fair_search fair = fair_start(pairs->space, spec, origin);
	fair.ways = pairs->ways;
	if (!fair_spread(&fair, kind == PUZZLE_EVERYDAY ? spec->everyday : spec->max_rarity))
		return false;
	if (fair.ends.count == 0)
		return rule_out_near_words(pairs, &fair.bfs);
	if (!budget_spend(&pairs->space->budget, fair.ends.count * UNITS_PER_HASHED_WORD))
		return false;
	const uint64_t seed = hash_of_word(pairs, origin);
	for (size_t i = 0; i < fair.ends.count; i++) {
		if (!is_partner(pairs, &fair, fair.ends.ids[i]))
			continue;
		if (!ring_add(partners, pairs->space->graph, fair.ends.ids[i], seed))
			return false;
	}

	fair.ways = NULL;
	if (kind == PUZZLE_OTHER && has_everyday && !fair_spread(&fair, spec->everyday))
		return false;
	size_t kept = 0;
	for (size_t i = 0; i < partners->count; i++) {
		const word_id end = partners->words[i].word;
		const bool is_everyday =
			has_everyday && fair_has(&fair, end) && is_everyday_end(pairs, end);
		if (is_everyday == (kind == PUZZLE_EVERYDAY))
			partners->words[kept++] = partners->words[i];
	}
	partners->count = kept;
	return true;
}
