/* This lists neighbours for the searches, and hands out their stamps and rounds. */
#include "visit.h"

uint32_t visit_fresh_stamps(struct workspace *space)
{
	if (UINT32_MAX - space->next_stamp < 2 * (space->capacity + 4)) {
		memset(space->stamps, 0, space->capacity * sizeof *space->stamps);
		space->next_stamp = 1;
	}
	return space->next_stamp;
}

void visit_begin_round(struct workspace *space)
{
	if (++space->round != 0)
		return;
	for (size_t i = 0; i < space->clique_capacity; i++)
		space->clique_rounds[i] = 0;
	space->round = 1;
}

struct id_span visit_with_cliques(struct workspace *space, word_id word, enum clique_use use)
{
	const struct graph *graph = space->graph;
	const struct id_span edges = id_lists_at(&graph->edges, word);
	const struct id_span cliques = id_lists_at(&graph->cliques_of, word);
	if (cliques.count == 0)
		return edges;

	size_t count = edges.count;
	memcpy(space->merged, edges.ids, count * sizeof *edges.ids);
	for (size_t i = 0; i < cliques.count; i++) {
		const uint32_t clique = cliques.ids[i];
		if (use == CLIQUES_ONCE_A_ROUND) {
			if (space->clique_rounds[clique] == space->round)
				continue;
			space->clique_rounds[clique] = space->round;
		}
		const struct id_span members = id_lists_at(&graph->clique_members, clique);
		for (size_t j = 0; j < members.count; j++)
			if (members.ids[j] != word)
				space->merged[count++] = members.ids[j];
	}
	return (struct id_span){space->merged, count};
}

struct id_span visit_batch(struct workspace *space, struct id_span *frontier, unsigned barred)
{
	word_id *const batch = space->batch;
	size_t count = 0;
	size_t taken = 0;
	while (taken < frontier->count && count < VISIT_BATCH) {
		const struct id_span next =
			visit(space, frontier->ids[taken++], CLIQUES_ONCE_A_ROUND);
		/* Copying fixed blocks spares a mispredicted branch for most words, which saves 15%
		 * of a search. */
		size_t copied = 0;
		do {
			memcpy(batch + count + copied, next.ids + copied,
			       VISIT_PADDING * sizeof *batch);
			copied += VISIT_PADDING;
		} while (copied < next.count);
		count += next.count;
	}
	frontier->ids += taken;
	frontier->count -= taken;
	if (barred == 0)
		return (struct id_span){batch, count};

	/* This loop does not branch on the tiers. With an `if`, a batch of searches among common
	 * words mispredicts 80% more branches under callgrind. */
	const uint8_t *const tiers = space->graph->lexicon.tiers;
	size_t kept = 0;
	for (size_t i = 0; i < count; i++) {
		const word_id word = batch[i];
		batch[kept] = word;
		kept += (tiers[word] & barred) == 0;
	}
	return (struct id_span){batch, kept};
}
