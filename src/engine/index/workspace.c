/* This allocates and frees a workspace's arrays. */
#include "visit.h"

#include <stdlib.h>

/* The arrays are long, but only the pages that searches touch take memory. */
static bool make_room_for_words(struct workspace *space, size_t count)
{
	enum { BYTES_PER_WORD = 6 * sizeof(word_id) + 1 };
	const size_t padded = count + VISIT_PADDING;
	free(space->stamps);
	space->capacity = space->labelled_end = 0;
	space->stamps =
		array_new_sparse(padded * BYTES_PER_WORD + VISIT_BATCH * sizeof(word_id), 1);
	if (!space->stamps)
		return false;
	space->places = space->stamps + padded;
	space->queues[0] = space->places + padded;
	space->queues[1] = space->queues[0] + padded;
	space->merged = space->queues[1] + padded;
	space->batch = space->merged + padded;
	space->labels = (uint8_t *)(space->batch + padded + VISIT_BATCH);
	space->capacity = count;
	space->next_stamp = 1;
	return true;
}

bool workspace_prepare(struct workspace *space, const struct graph *graph)
{
	space->graph = graph;
	const bool needs_room =
		graph->lexicon.words.count > space->capacity || space->capacity == 0;
	if (needs_room && !make_room_for_words(space, graph->lexicon.words.count))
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
	free(space->stamps);
	free(space->clique_rounds);
	id_list_free(&space->after_begin);
	id_list_free(&space->before_end);
	id_list_free(&space->second_words);
	id_list_free(&space->meeting);
	array_free(space->reached);
	*space = (struct workspace){0};
}
