/* A distance table has two bits for each pair of words in a component. With one, finding ladders
 * needs no search. Answers are the same with and without.
 *
 * A cell is 1 + the distance mod 3, and 0 for the row's own word or a barred one. This is the row
 * of cog among six words:
 *
 *     word      cog  dog  dot  hot  log  lot
 *     distance   -    1    2    3    1    2
 *     cell       0    2    3    1    2    3
 *
 * Going towards cog, the cells run 1, 3, 2, 1, 3... So hot (1) leads to its neighbours with a 3,
 * dot and lot, and they lead to theirs with a 2, dog and log. Those have no neighbour with a 1,
 * which shows that cog is next. */
#ifndef LADDER_ENGINE_DISTANCE_TABLE_H
#define LADDER_ENGINE_DISTANCE_TABLE_H

#include "ladder/base/budget.h"
#include "ladder/engine/graph.h"

/* Returns the size of the table for component `index`, or 0 if it cannot have one or needs none. */
uint64_t distance_table_bytes(const struct graph *graph, size_t index, enum table_kind kind);

/* Builds a table and publishes it to all threads. Call it once for a component that can have one.
 * Returns false when out of memory or budget. */
bool distance_table_build(const struct graph *graph, size_t index, enum table_kind kind,
                          struct budget *budget);

#endif
