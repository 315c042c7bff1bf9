#include "fair.h"

#include "engine/index/visit.h"

static bool is_fair(const struct fair_ends *fair, word_id word)
{
	const struct workspace *space = fair->bfs.space;
	return space->places[word] < fair->words.count &&
	       space->queues[1][space->places[word]] == word;
}

static void add_fair(struct fair_ends *fair, word_id word)
{
	struct workspace *space = fair->bfs.space;
	space->places[word] = (uint32_t)fair->words.count;
	space->queues[1][fair->words.count++] = word;
}

static bool has_one_way_back(const struct fair_ends *fair, word_id word, uint32_t distance)
{
	struct workspace *space = fair->bfs.space;
	const struct id_span next = visit(space, word, CLIQUES_ALWAYS);
	size_t ways = 0;
	for (size_t i = 0; i < next.count; i++)
		ways += bfs_distance(&fair->bfs, next.ids[i]) == distance - 1;
	budget_charge(&space->budget, next.count);
	return ways == 1;
}

bool fair_ends_find(struct fair_ends *fair, struct workspace *space, word_id origin,
                    const struct puzzle_spec *spec)
{
	const uint32_t steps = spec->steps;
	*fair = (struct fair_ends){.bfs = bfs_start(space, (struct id_span){&origin, 1}, 0),
	                           .words.ids = space->queues[1]};
	if (!bfs_until(&fair->bfs, steps))
		return false;
	if (fair->bfs.distance < steps && steps != FAIR_ANY_STEPS)
		return true;

	/* A second pass follows shortest ladders only, and only through fair words. */
	add_fair(fair, origin);
	visit_begin_round(space);
	struct id_span frontier = {space->queues[1], 1};
	for (uint32_t distance = 1; distance <= steps && frontier.count > 0; distance++) {
		const size_t level_start = fair->words.count;
		while (frontier.count > 0) {
			const struct id_span batch =
				visit_batch(space, &frontier, space->graph->tiers_in_use);
			for (size_t i = 0; i < batch.count; i++) {
				const word_id word = batch.ids[i];
				if (bfs_distance(&fair->bfs, word) == distance &&
				    !is_fair(fair, word) &&
				    fair_allows(&space->graph->lexicon, spec, word) &&
				    (!spec->unique || has_one_way_back(fair, word, distance)))
					add_fair(fair, word);
				if (!budget_spend(&space->budget, UNITS_PER_WEIGHED_EDGE))
					return false;
			}
		}
		frontier = (struct id_span){space->queues[1] + level_start,
		                            fair->words.count - level_start};
	}
	fair->ends = frontier;
	return true;
}

bool fair_ladder(const struct fair_ends *fair, word_id end, word_id *ladder)
{
	struct workspace *space = fair->bfs.space;
	ladder[0] = end;
	for (uint32_t distance = fair->bfs.distance; distance > 0; distance--, ladder++) {
		const struct id_span next = visit(space, ladder[0], CLIQUES_ALWAYS);
		word_id first_by_bytes = NO_WORD;
		for (size_t i = 0; i < next.count; i++) {
			const word_id word = next.ids[i];
			if (word < first_by_bytes &&
			    bfs_distance(&fair->bfs, word) == distance - 1 && is_fair(fair, word))
				first_by_bytes = word;
		}
		ladder[1] = first_by_bytes;
		if (!budget_spend(&space->budget, UNITS_PER_WEIGHED_EDGE * next.count))
			return false;
	}
	return true;
}
