#include "ladder/engine/graph_stats.h"

#include "bfs.h"
#include "ladder/engine/export.h"

/* What is known of a word's eccentricity, its distance to the word furthest from it. */
struct bounds {
	word_id word;
	uint32_t at_least;
	uint32_t at_most;
};

static void note_pair(struct figures *figures, uint64_t distance, word_id from, word_id to)
{
	if (distance > figures->diameter || figures->from == NO_WORD) {
		figures->diameter = distance;
		figures->from = from;
		figures->to = to;
	}
}

/* Eccentricity bounding (Takes and Kosters, 2011). Each search bounds every word's eccentricity
 * through the triangle inequality. Searches start in turn at the rim, which raises the diameter,
 * and in the centre, which lowers the bounds, until no word could beat it. */
static bool raise_diameter(struct workspace *space, struct component component,
                           struct bounds *bounds, struct figures *figures)
{
	for (uint32_t i = 0; i < component.size; i++)
		bounds[i] = (struct bounds){component.first + i, 0, component.size - 1};

	word_id origin = component.first;
	for (bool from_rim = true;; from_rim = !from_rim) {
		struct bfs bfs = bfs_start(space, (struct id_span){&origin, 1}, 0);
		if (!bfs_until(&bfs, UINT32_MAX))
			return false;
		if (!budget_spend(&space->budget, component.size))
			return false;
		const uint32_t eccentricity = bfs.distance;
		note_pair(figures, eccentricity, origin, bfs.words[bfs.count - 1]);

		const struct bounds *rim = bounds;
		const struct bounds *centre = NULL;
		for (struct bounds *word = bounds; word < bounds + component.size; word++) {
			const uint32_t distance = bfs_distance(&bfs, word->word);
			word->at_least =
				MAX(word->at_least, MAX(distance, eccentricity - distance));
			if (eccentricity + distance < word->at_most)
				word->at_most = eccentricity + distance;
			if (word->at_most > rim->at_most)
				rim = word;
			if (word->at_least < word->at_most &&
			    (!centre || word->at_least < centre->at_least))
				centre = word;
		}
		if (rim->at_most <= figures->diameter)
			return true;
		origin = from_rim || !centre ? rim->word : centre->word;
	}
}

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
	figures->isolated += component.size == 1;
	figures->largest = component.size > figures->largest ? component.size : figures->largest;

	/* Bounding would need a search from every word of a complete graph. */
	if (degrees == (uint64_t)component.size * (component.size - 1)) {
		note_pair(figures, component.size > 1, component.first,
		          component.first + component.size - 1);
		return true;
	}
	if (component.size - 1 <= figures->diameter)
		return true;
	return raise_diameter(space, component, bounds, figures);
}

static void merge(struct figures *whole, const struct figures *part)
{
	whole->words += part->words;
	whole->edges += part->edges;
	whole->components += part->components;
	whole->isolated += part->isolated;
	whole->largest = part->largest > whole->largest ? part->largest : whole->largest;
	note_pair(whole, part->diameter, part->from, part->to);
}

static bool compute_stats(struct workspace *space, struct graph_stats *stats, struct bounds *bounds)
{
	const struct graph *graph = space->graph;
	stats->whole.from = NO_WORD;
	for (size_t length = 0; length <= WORD_MAX_LETTERS; length++)
		stats->by_length[length].from = NO_WORD;

	for (word_id word = 0; word < graph->lexicon.words.count;) {
		const struct component component = graph_component_of(graph, word);
		struct figures *figures =
			(graph->moves & MOVE_ADD_REMOVE)
				? &stats->whole
				: &stats->by_length[letters_count(graph_word(graph, word))];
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
