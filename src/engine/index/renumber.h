/* For a graph that so far has only words and tiers. */
#ifndef ENGINE_INDEX_RENUMBER_H
#define ENGINE_INDEX_RENUMBER_H

#include "ladder/engine/graph.h"

#include <stdlib.h>

/* Gives each word the id `new_ids[id]`. */
static inline bool renumber_words(struct graph *graph, const word_id *new_ids)
{
	uint8_t *tiers = array_new(graph->words.count, sizeof *tiers);
	if (!tiers)
		return false;
	for (word_id word = 0; graph->tiers_in_use != 0 && word < graph->words.count; word++)
		tiers[new_ids[word]] = graph->tiers[word];
	free(graph->tiers);
	graph->tiers = tiers;
	return word_set_renumber(&graph->words, new_ids);
}

#endif
