/* This searches breadth first, and lists the words that one reaches by their distance. */
#include "bfs.h"

#include "engine/index/visit.h"

struct bfs bfs_start(struct workspace *space, struct id_span origins, unsigned barred)
{
	const uint32_t base = visit_fresh_stamps(space);
	space->next_stamp++;
	return (struct bfs){
		.space = space,
		.barred = barred & space->graph->tiers_in_use,
		.base = base,
		.words = space->queues[0],
		.count = visit_claim(space->stamps, origins, base, base, space->queues[0], 0),
	};
}

bool bfs_until(struct bfs *bfs, uint32_t distance)
{
	struct workspace *space = bfs->space;
	while (bfs->distance < distance) {
		const size_t known = bfs->count;
		const uint32_t stamp = bfs->base + bfs->distance + 1;
		space->next_stamp = stamp + 1;
		visit_begin_round(space);
		struct id_span frontier = {bfs->words + bfs->level_start, known - bfs->level_start};
		while (frontier.count > 0) {
			const struct id_span batch = visit_batch(space, &frontier, bfs->barred);
			bfs->count = visit_claim(space->stamps, batch, bfs->base, stamp,
			                         space->queues[0], bfs->count);
			if (!budget_spend(&space->budget, UNITS_PER_EDGE * batch.count + 1))
				return false;
		}
		if (bfs->count == known)
			break;
		bfs->level_start = known;
		bfs->distance++;
	}
	return true;
}

bool distances_list(struct workspace *space, struct word_ref origin, unsigned barred,
                    uint64_t first, uint64_t end, struct id_list *page, struct id_list *level_ends,
                    uint64_t *count)
{
	/* With no word barred the components tell the count, and the search can end with the page.
	 */
	const bool knows_count = (barred & space->graph->tiers_in_use) == 0;
	page->count = level_ends->count = 0;
	if (knows_count && !reach_count(space, origin, count))
		return false;
	if (!neighbours_list(space, origin, barred, &space->after_begin))
		return false;
	struct bfs bfs = bfs_start(space, id_list_span(&space->after_begin), barred);
	if (origin.id != NO_WORD)
		space->stamps[origin.id] = bfs.base;

	for (size_t listed = 0; bfs.count > listed;) {
		const size_t from = (size_t)MAX(first, listed);
		const size_t to = (size_t)MIN(end, bfs.count);
		if (first < bfs.count && from < to) {
			if (!word_table_sort(&space->graph->lexicon.words, bfs.words + listed,
			                     bfs.count - listed, &space->budget))
				return false;
			if (!id_list_extend(page, (struct id_span){bfs.words + from, to - from}))
				return false;
		}
		listed = bfs.count;
		if (!id_list_add(level_ends, (uint32_t)listed))
			return false;
		if (knows_count && listed >= end)
			return true;
		if (!bfs_until(&bfs, bfs.distance + 1))
			return false;
	}
	*count = bfs.count;
	return true;
}
