#include "bfs.h"

#include "engine/index/visit.h"

struct sweep sweep_start(struct workspace *space, struct id_span origins, unsigned barred)
{
	const uint32_t base = visit_fresh_marks(space);
	space->next_mark++;
	visit_begin_round(space);
	return (struct sweep){
		.space = space,
		.barred = barred & space->graph->tiers_in_use,
		.base = base,
		.words = space->queues[0],
		.count = visit_claim(space->marks, origins, base, base, space->queues[0], 0),
	};
}

bool sweep_until(struct sweep *sweep, uint32_t distance)
{
	struct workspace *space = sweep->space;
	while (sweep->distance < distance) {
		const size_t known = sweep->count;
		const uint32_t mark = sweep->base + sweep->distance + 1;
		space->next_mark = mark + 1;
		struct id_span frontier = {sweep->words + sweep->level_start,
		                           known - sweep->level_start};
		while (frontier.count > 0) {
			const struct id_span batch = visit_batch(space, &frontier, sweep->barred);
			sweep->count = visit_claim(space->marks, batch, sweep->base, mark,
			                           space->queues[0], sweep->count);
			if (!effort_spend(&space->effort, 2 * batch.count + 1))
				return false;
		}
		if (sweep->count == known)
			break;
		sweep->level_start = known;
		sweep->distance++;
	}
	return true;
}

bool distances_list(struct workspace *space, struct term term, unsigned barred,
                    struct id_list *words, struct id_list *level_ends)
{
	words->count = level_ends->count = 0;
	if (!neighbours_list(space, term, barred, &space->begin_side))
		return false;
	struct sweep sweep = sweep_start(space, id_list_span(&space->begin_side), barred);
	if (term.id != NO_WORD)
		space->marks[term.id] = sweep.base;

	while (sweep.count > words->count) {
		const struct id_span level = {sweep.words + words->count,
		                              sweep.count - words->count};
		if (!effort_spend(&space->effort, level.count * EFFORT_TO_SORT) ||
		    !id_list_extend(words, level) ||
		    !id_list_add(level_ends, (uint32_t)words->count))
			return false;
		word_set_sort(&space->graph->words, words->ids + words->count - level.count,
		              level.count);
		if (!sweep_until(&sweep, sweep.distance + 1))
			return false;
	}
	return true;
}
