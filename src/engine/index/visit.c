#include "visit.h"

#include <stdlib.h>

static void free_word_arrays(struct workspace *space)
{
	uint32_t **const arrays[] = {&space->marks,     &space->places, &space->queues[0],
	                             &space->queues[1], &space->batch,  &space->merged};
	for (size_t i = 0; i < COUNT_OF(arrays); i++) {
		free(*arrays[i]);
		*arrays[i] = NULL;
	}
	free(space->labels);
	space->labels = NULL;
	space->capacity = space->labelled_end = 0;
}

/* The arrays are long, but only the pages that searches touch take memory. */
static bool make_room_for_words(struct workspace *space, size_t count)
{
	const size_t padded = count + VISIT_PADDING;
	free_word_arrays(space);
	space->marks = array_new_sparse(count, sizeof *space->marks);
	space->labels = array_new_sparse(count, sizeof *space->labels);
	space->places = array_new_sparse(count, sizeof *space->places);
	space->queues[0] = array_new_sparse(padded, sizeof(word_id));
	space->queues[1] = array_new_sparse(padded, sizeof(word_id));
	space->batch = array_new_sparse(padded + VISIT_BATCH, sizeof(word_id));
	space->merged = array_new_sparse(padded, sizeof(word_id));
	if (!space->marks || !space->labels || !space->places || !space->queues[0] ||
	    !space->queues[1] || !space->batch || !space->merged)
		return false;
	space->capacity = count;
	space->next_mark = 1;
	return true;
}

bool workspace_prepare(struct workspace *space, const struct graph *graph)
{
	space->graph = graph;
	if ((graph->lexicon.words.count > space->capacity || space->capacity == 0) &&
	    !make_room_for_words(space, graph->lexicon.words.count))
		return false;
	if (graph->clique_count > space->clique_capacity) {
		free(space->clique_rounds);
		space->clique_rounds =
			array_new_sparse(graph->clique_count, sizeof *space->clique_rounds);
		space->clique_capacity = space->clique_rounds ? graph->clique_count : 0;
	}
	return graph->clique_count <= space->clique_capacity;
}

void workspace_free(struct workspace *space)
{
	free_word_arrays(space);
	free(space->clique_rounds);
	id_list_free(&space->after_begin);
	id_list_free(&space->before_end);
	id_list_free(&space->second_words);
	id_list_free(&space->meeting);
	free(space->reached);
	*space = (struct workspace){0};
}

uint32_t visit_fresh_marks(struct workspace *space)
{
	if (UINT32_MAX - space->next_mark < 2 * (space->capacity + 4)) {
		memset(space->marks, 0, space->capacity * sizeof *space->marks);
		space->next_mark = 1;
	}
	return space->next_mark;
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
		for (size_t j = 0; j < members.count; j++) {
			space->merged[count] = members.ids[j];
			count += members.ids[j] != word;
		}
	}
	return (struct id_span){space->merged, count};
}

struct id_span visit_batch(struct workspace *space, struct id_span *frontier, unsigned barred)
{
	enum { AHEAD = 8 };
	const struct id_lists edges = space->graph->edges;
	const size_t linked_count = space->graph->linked_count;
	word_id *const batch = space->batch;
	size_t count = 0;
	size_t taken = 0;
	while (taken < frontier->count && count < VISIT_BATCH) {
		if (taken + 2 * AHEAD < frontier->count) {
			__builtin_prefetch(&edges.starts[frontier->ids[taken + 2 * AHEAD]]);
			const word_id soon = frontier->ids[taken + AHEAD];
			__builtin_prefetch(edges.items +
			                   edges.starts[soon < linked_count ? soon : 0]);
		}
		const struct id_span next =
			visit(space, frontier->ids[taken++], CLIQUES_ONCE_A_ROUND);
		/* Copying too much, in fixed blocks, spares a mispredicted branch for most
		 * words. */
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

	const uint8_t *const tiers = space->graph->lexicon.tiers;
	size_t kept = 0;
	for (size_t i = 0; i < count; i++) {
		const word_id word = batch[i];
		batch[kept] = word;
		kept += (tiers[word] & barred) == 0;
	}
	return (struct id_span){batch, kept};
}
