#include "fair.h"

#include "engine/index/visit.h"

struct fair_search fair_start(struct workspace *space, const struct puzzle_spec *spec,
                              word_id origin)
{
	return (struct fair_search){spec, bfs_start(space, (struct id_span){&origin, 1}, 0),
	                            .words.ids = space->queues[1]};
}

bool fair_has(const struct fair_search *fair, word_id word)
{
	const uint32_t place = fair->bfs.space->places[word];
	return place < fair->words.count && fair->words.ids[place] == word;
}

static void add(struct fair_search *fair, word_id word)
{
	struct workspace *space = fair->bfs.space;
	space->places[word] = (uint32_t)fair->words.count;
	space->queues[1][fair->words.count++] = word;
}

static bool has_one_way_back(const struct fair_search *fair, word_id word, uint32_t distance)
{
	struct workspace *space = fair->bfs.space;
	const struct id_span next = visit(space, word, CLIQUES_ALWAYS);
	size_t ways = 0;
	for (size_t i = 0; i < next.count; i++)
		ways += bfs_distance(&fair->bfs, next.ids[i]) == distance - 1;
	budget_charge(&space->budget, next.count);
	return ways == 1;
}

/* Moves `ends` one step further out, to `distance`. */
static bool advance(struct fair_search *fair, uint32_t distance, unsigned max_rarity)
{
	struct workspace *space = fair->bfs.space;
	const struct puzzle_spec *spec = fair->spec;
	const size_t known = fair->words.count;
	visit_begin_round(space);
	while (fair->ends.count > 0) {
		const struct id_span batch =
			visit_batch(space, &fair->ends, space->graph->tiers_in_use);
		for (size_t i = 0; i < batch.count; i++) {
			const word_id word = batch.ids[i];
			if (bfs_distance(&fair->bfs, word) == distance && !fair_has(fair, word) &&
			    fair_allows(&space->graph->lexicon, word,
			                word == spec->to ? spec->max_rarity : max_rarity) &&
			    (!spec->unique || has_one_way_back(fair, word, distance)))
				add(fair, word);
			if (!budget_spend(&space->budget, UNITS_PER_WEIGHED_EDGE))
				return false;
		}
	}
	fair->ends = (struct id_span){fair->words.ids + known, fair->words.count - known};
	return true;
}

/* The search over all words keeps just ahead, since the fair ones often run out within a few steps.
 */
bool fair_spread(struct fair_search *fair, unsigned max_rarity)
{
	fair->words.count = 0;
	add(fair, fair->bfs.words[0]);
	fair->ends = fair->words;
	for (uint32_t distance = 0; distance < fair->spec->steps && fair->ends.count > 0;) {
		distance++;
		if (!bfs_until(&fair->bfs, distance))
			return false;
		if (!advance(fair, distance, max_rarity))
			return false;
	}
	return true;
}
