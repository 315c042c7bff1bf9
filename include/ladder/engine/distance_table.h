/* Distance tables: two bits for each pair of words in a component. With one, finding ladders
 * needs no search. Answers are the same with and without. */
#ifndef LADDER_ENGINE_DISTANCE_TABLE_H
#define LADDER_ENGINE_DISTANCE_TABLE_H

#include "ladder/base/budget.h"
#include "ladder/engine/graph.h"

/* Returns the size of the table for component `index`, or 0 if it cannot have one. */
uint64_t distance_table_bytes(const struct graph *graph, size_t index);

/* Starts to fetch what a coming query with this end, which may be NO_WORD, will read. */
void distance_table_prefetch(const struct graph *graph, word_id end);

/* Builds a table and publishes it to all threads. Call it once for a component that can have one.
 * Returns false when out of memory or budget. */
bool distance_table_build(const struct graph *graph, size_t index, struct budget *budget);

#endif
