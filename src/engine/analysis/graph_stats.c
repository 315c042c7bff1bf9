/* This works out a graph's figures, a component at a time. */
#include "ladder/engine/graph_stats.h"

#include "diameter.h"
#include "ladder/engine/export.h"

static bool add_component(struct workspace *space, struct component component,
                          struct bounds *bounds, struct figures *figures)
{
	if (!budget_spend(&space->budget, (uint64_t)component.size * UNITS_PER_NODE))
		return false;
	uint64_t degrees = 0;
	for (uint32_t i = 0; i < component.size; i++)
		degrees += export_count_neighbours(space->graph, component.first + i, 0,
		                                   &space->budget);
	figures->words += component.size;
	figures->edges += degrees / 2;
	figures->components++;
	if (component.size == 1)
		figures->isolated++;
	figures->largest = MAX(figures->largest, component.size);

	/* Bounding would need a search from every word of a complete graph. */
	if (degrees == (uint64_t)component.size * (component.size - 1)) {
		diameter_offer_pair(figures, component.size > 1 ? 1 : 0, component.first,
		                    component.first + component.size - 1);
		return true;
	}
	if (component.size - 1 <= figures->diameter)
		return true;
	return diameter_raise(space, component, bounds, figures);
}

static void merge(struct figures *whole, const struct figures *part)
{
	whole->words += part->words;
	whole->edges += part->edges;
	whole->components += part->components;
	whole->isolated += part->isolated;
	whole->largest = MAX(whole->largest, part->largest);
	diameter_offer_pair(whole, part->diameter, part->from, part->to);
}

static bool compute_stats(struct workspace *space, struct graph_stats *stats, struct bounds *bounds)
{
	const struct graph *graph = space->graph;
	stats->whole.from = NO_WORD;
	for (size_t length = 0; length <= WORD_MAX_LETTERS; length++)
		stats->by_length[length].from = NO_WORD;

	for (word_id word = 0; word < graph->lexicon.words.count;) {
		const struct component component = graph_component_of(graph, word);
		struct figures *figures = (graph->moves & MOVE_ADD_REMOVE)
		                                  ? &stats->whole
		                                  : &stats->by_length[graph->lexicon.lengths[word]];
		if (!add_component(space, component, bounds, figures))
			return false;
		word += component.size;
	}
	for (size_t length = 1; length <= WORD_MAX_LETTERS; length++)
		if (stats->by_length[length].words > 0)
			merge(&stats->whole, &stats->by_length[length]);
	return true;
}

const struct graph_stats *graph_stats_get(struct workspace *space)
{
	const struct graph *graph = space->graph;
	struct graph_stats *published = atomic_load(&graph->derived->stats);
	if (published)
		return published;

	struct graph_stats *stats = array_new(1, sizeof *stats);
	struct bounds *bounds = array_new(graph_component_of(graph, 0).size, sizeof *bounds);
	bool ok = stats && bounds;
	if (ok)
		ok = compute_stats(space, stats, bounds);
	array_free(bounds);
	if (ok && atomic_compare_exchange_strong(&graph->derived->stats, &published, stats))
		return stats;
	array_free(stats);
	return published;
}
