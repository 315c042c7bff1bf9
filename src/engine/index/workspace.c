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
