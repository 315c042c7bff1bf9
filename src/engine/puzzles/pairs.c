#include "puzzles.h"

#include <stdlib.h>

static bool may_come_first(const struct pairs *pairs, word_id word)
{
	const size_t length = pairs->spec->length;
	return length == 0 || letters_count(graph_word(pairs->space->graph, word)) == length;
}

static bool add_origin(struct pairs *pairs, word_id word)
{
	const struct graph *graph = pairs->space->graph;
	if (!fair_allows(pairs->spec, &graph->lexicon, word, pairs->spec->max_rarity) ||
	    !(origin_is_last(pairs->spec) || may_come_first(pairs, word)))
		return true;
	return ring_add(&pairs->origins, graph, word, pairs->spec->seed);
}

static bool list_origins(struct pairs *pairs, uint32_t steps)
{
	const struct puzzle_spec *spec = pairs->spec;
	const struct graph *graph = pairs->space->graph;
	if (spec->from != NO_WORD || spec->to != NO_WORD)
		return add_origin(pairs, origin_is_last(spec) ? spec->to : spec->from);
	for (word_id first = 0, size; first < graph->linked_count; first += size) {
		size = graph_component_of(graph, first).size;
		if (size <= steps)
			break;
		const bool may_fit =
			(graph->moves & MOVE_ADD_REMOVE) || may_come_first(pairs, first);
		for (word_id word = first; word < first + (may_fit ? size : 1); word++) {
			if (!budget_spend(&pairs->space->budget, UNITS_PER_HASHED_WORD))
				return false;
			if (!add_origin(pairs, word))
				return false;
		}
	}
	return ring_sort(&pairs->origins, graph, &pairs->space->budget);
}

bool pairs_open(struct pairs *pairs)
{
	const size_t words = pairs->space->graph->lexicon.words.count;
	pairs->hopeless = array_new_sparse(words, sizeof *pairs->hopeless);
	pairs->ways = array_new_sparse(words, sizeof *pairs->ways);
	if (!pairs->hopeless || !pairs->ways)
		return false;
	return list_origins(pairs, pairs->spec->steps);
}

void pairs_free(struct pairs *pairs)
{
	ring_free(&pairs->origins);
	free(pairs->hopeless);
	free(pairs->ways);
}

static bool makes_detour(const struct fair_search *fair, word_id end)
{
	const struct graph *graph = fair->bfs.space->graph;
	struct letters ends[2];
	letters_split(&ends[0], graph_word(graph, fair->bfs.words[0]), FINALS_SIGMA);
	letters_split(&ends[1], graph_word(graph, end), FINALS_SIGMA);
	if (ends[0].count != ends[1].count)
		return false;
	uint64_t fewest = fair->spec->detour;
	for (size_t i = 0; i < ends[0].count; i++)
		fewest += !text_equal(letters_at(&ends[0], i), letters_at(&ends[1], i));
	return bfs_distance(&fair->bfs, end) >= fewest;
}

static uint64_t hash_of(const struct pairs *pairs, word_id word)
{
	return text_hash(graph_word(pairs->space->graph, word), pairs->spec->seed);
}

/* Where either word could be the origin, a seeded coin decides. */
static bool is_partner(const struct pairs *pairs, const struct fair_search *fair, word_id end)
{
	const struct puzzle_spec *spec = pairs->spec;
	const word_id origin = fair->bfs.words[0];
	if (spec->has_detour && !makes_detour(fair, end))
		return false;
	if (origin_is_last(spec))
		return may_come_first(pairs, end);
	if (spec->from != NO_WORD)
		return spec->to == NO_WORD || spec->to == end;
	if ((pairs->space->graph->moves & MOVE_ADD_REMOVE) && !may_come_first(pairs, end))
		return true;
	/* Within a component, ids compare as the words do. */
	return (hash_of(pairs, origin) ^ hash_of(pairs, end)) >> 63 == (origin < end);
}

static bool is_everyday_end(const struct pairs *pairs, word_id word)
{
	const struct lexicon *lexicon = &pairs->space->graph->lexicon;
	const struct text text = word_table_text(&lexicon->words, word);
	if (word == pairs->spec->from || word == pairs->spec->to)
		return true;
	return fair_allows(pairs->spec, lexicon, word, pairs->spec->everyday) &&
	       !(text_ends(text, "s") &&
	         word_table_find(&lexicon->words, text_head(text, text.size - 1)) != NO_WORD);
}

/* Where all words lie near the origin, those nearest to it cannot reach far enough either. Noting
 * that is what lets an impossible request end soon, so a search that is well on its way is taken
 * to its end. */
static bool rule_out_near_words(struct pairs *pairs, struct bfs *bfs)
{
	const uint32_t steps = pairs->spec->steps;
	if (4 * bfs->count < graph_component_of(pairs->space->graph, bfs->words[0]).size)
		return true;
	if (!bfs_until(bfs, steps))
		return false;
	for (size_t i = 0;
	     i < bfs->count && bfs_distance(bfs, bfs->words[i]) + bfs->distance < steps; i++)
		pairs->hopeless[bfs->words[i]] = true;
	return true;
}

bool pairs_list_partners(struct pairs *pairs, word_id origin, enum puzzle_kind kind,
                         struct ring *partners)
{
	const struct puzzle_spec *spec = pairs->spec;
	const bool has_everyday = is_everyday_end(pairs, origin);
	if (pairs->hopeless[origin] || (kind == PUZZLE_EVERYDAY && !has_everyday))
		return true;

	struct fair_search fair = fair_start(pairs->space, spec, origin);
	fair.ways = pairs->ways;
	if (!fair_spread(&fair, kind == PUZZLE_EVERYDAY ? spec->everyday : spec->max_rarity))
		return false;
	if (fair.ends.count == 0)
		return rule_out_near_words(pairs, &fair.bfs);
	if (!budget_spend(&pairs->space->budget, fair.ends.count * UNITS_PER_HASHED_WORD))
		return false;
	const uint64_t seed = hash_of(pairs, origin);
	for (size_t i = 0; i < fair.ends.count; i++)
		if (is_partner(pairs, &fair, fair.ends.ids[i]) &&
		    !ring_add(partners, pairs->space->graph, fair.ends.ids[i], seed))
			return false;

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

/* Raises `steps` to the origin's farthest partner, and notes in `farthest` how far at most each
 * word is from any other: no further than by way of the origin. */
static bool try_origin(const struct pairs *pairs, word_id origin, uint32_t *farthest,
                       uint32_t *steps)
{
	struct fair_search fair = fair_start(pairs->space, pairs->spec, origin);
	const struct bfs *bfs = &fair.bfs;
	if (!bfs_until(&fair.bfs, UINT32_MAX))
		return false;
	if (!fair_spread(&fair, pairs->spec->max_rarity))
		return false;
	for (size_t i = 0; i < bfs->count; i++) {
		const word_id word = bfs->words[i];
		const uint32_t bound = bfs_distance(bfs, word) + bfs->distance;
		farthest[word] = farthest[word] == 0 ? bound : MIN(bound, farthest[word]);
	}
	for (size_t i = fair.words.count; i-- > 0 && bfs_distance(bfs, fair.words.ids[i]) > *steps;)
		if (is_partner(pairs, &fair, fair.words.ids[i]))
			*steps = bfs_distance(bfs, fair.words.ids[i]);
	return budget_spend(&pairs->space->budget,
	                    UNITS_PER_EDGE * bfs->count + UNITS_PER_HASHED_WORD * fair.words.count);
}

bool puzzles_most_steps(struct workspace *space, const struct puzzle_spec *spec, uint32_t *steps)
{
	struct puzzle_spec any = *spec;
	struct pairs pairs = {space, .spec = &any};
	uint32_t *farthest =
		array_new(space->graph->linked_count, sizeof *farthest); /* 0: unknown */
	if (!farthest)
		return false;
	any.steps = UINT32_MAX;
	*steps = 0;
	bool ok = list_origins(&pairs, 1);
	for (size_t i = 0; ok && i < pairs.origins.count; i++) {
		const word_id origin = pairs.origins.words[i].word;
		if (graph_component_of(space->graph, origin).size - 1 > *steps &&
		    (farthest[origin] == 0 || farthest[origin] > *steps))
			ok = try_origin(&pairs, origin, farthest, steps);
	}
	array_free(farthest);
	pairs_free(&pairs);
	return ok;
}
