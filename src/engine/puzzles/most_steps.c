/* This finds the most steps that a puzzle can have, without a search from every word.
 *
 * Two words are no further apart than by way of a third, the hub. So once a puzzle of 20 steps is
 * known, any longer one has an end that is over 10 steps from the hub, and only such words need a
 * search. This is the fringe method for diameters, iFUB (Crescenzi and others, 2013). Of those
 * words it also spares any that is known to have no other so far from it. */
#include "puzzles.h"

#include "engine/analysis/diameter.h"

/* Each array has room for the words of the largest component. */
struct scratch {
	struct bounds *bounds;
	word_id *words; /* They stand by rising distance from the hub. */
	uint32_t *distances;
};

/* Returns whether the origin and `end` make a puzzle. Unless an end is fixed, either word may come
 * first. */
static bool makes_puzzle(const struct fair_search *fair, word_id end)
{
	const struct puzzle_spec *spec = fair->spec;
	const struct graph *graph = fair->bfs.space->graph;
	if (spec->has_detour && !fair_makes_detour(fair, end))
		return false;
	if (origin_is_last(spec))
		return fair_may_come_first(spec, graph, end);
	if (fair_may_come_first(spec, graph, fair->bfs.words[0]))
		return spec->to == NO_WORD || spec->to == end;
	return spec->from == NO_WORD && fair_may_come_first(spec, graph, end);
}

/* Raises `steps` to those of the longest puzzle that has this word as an end. */
static bool try_end(struct workspace *space, const struct puzzle_spec *spec, word_id word,
                    uint32_t *steps)
{
	if (!fair_allows(spec, &space->graph->lexicon, word, spec->max_rarity))
		return true;
	struct fair_search fair = fair_start(space, spec, word);
	if (!fair_spread(&fair, spec->max_rarity))
		return false;
	for (size_t i = fair.words.count;
	     i-- > 0 && fair_distance(&fair, fair.words.ids[i]) > *steps;) {
		if (makes_puzzle(&fair, fair.words.ids[i]))
			*steps = fair_distance(&fair, fair.words.ids[i]);
		if (!budget_spend(&space->budget, UNITS_PER_HASHED_WORD))
			return false;
	}
	return true;
}

/* The word with the most neighbours has most of its component near it. */
static word_id find_hub(const struct graph *graph, struct component component)
{
	word_id hub = component.first;
	for (word_id word = component.first; component_has(component, word); word++)
		if (id_lists_at(&graph->edges, word).count > id_lists_at(&graph->edges, hub).count)
			hub = word;
	return hub;
}

static bool try_component(struct workspace *space, const struct puzzle_spec *spec,
                          struct component component, const struct scratch *scratch,
                          uint32_t *steps)
{
	if (!diameter_raise(space, component, scratch->bounds,
	                    &(struct figures){.diameter = *steps}))
		return false;
	const word_id hub = find_hub(space->graph, component);
	struct bfs bfs = bfs_start(space, (struct id_span){&hub, 1}, 0);
	if (!bfs_until(&bfs, UINT32_MAX))
		return false;
	for (size_t i = 0; i < component.size; i++) {
		scratch->words[i] = bfs.words[i];
		scratch->distances[i] = bfs_distance(&bfs, bfs.words[i]);
	}
	for (size_t i = component.size; i-- > 0 && 2 * scratch->distances[i] > *steps;) {
		const word_id word = scratch->words[i];
		if (scratch->bounds[word - component.first].at_most <= *steps)
			continue;
		if (!try_end(space, spec, word, steps))
			return false;
	}
	return true;
}

static bool try_components(struct workspace *space, const struct puzzle_spec *spec, uint32_t *steps)
{
	const struct graph *graph = space->graph;
	const size_t largest = graph_component(graph, 0).size;
	const struct scratch scratch = {
		.bounds = array_new(largest, sizeof *scratch.bounds),
		.words = array_new(largest, sizeof *scratch.words),
		.distances = array_new(largest, sizeof *scratch.distances),
	};
	bool ok = scratch.bounds && scratch.words && scratch.distances;
	for (word_id first = 0; ok && first < graph->linked_count;) {
		const struct component component = graph_component_of(graph, first);
		if (component.size - 1 <= *steps)
			break;
		ok = budget_spend(&space->budget, UNITS_PER_HASHED_WORD);
		if (ok &&
		    ((graph->moves & MOVE_ADD_REMOVE) || fair_may_come_first(spec, graph, first)))
			ok = try_component(space, spec, component, &scratch, steps);
		first += component.size;
	}
	array_free(scratch.bounds);
	array_free(scratch.words);
	array_free(scratch.distances);
	return ok;
}

bool puzzles_most_steps(struct workspace *space, const struct puzzle_spec *spec, uint32_t *steps)
{
	struct puzzle_spec unbounded = *spec;
	unbounded.steps = UINT32_MAX;
	*steps = 0;
	if (spec->from != NO_WORD)
		return try_end(space, &unbounded, spec->from, steps);
	if (spec->to != NO_WORD)
		return try_end(space, &unbounded, spec->to, steps);
	return try_components(space, &unbounded, steps);
}
