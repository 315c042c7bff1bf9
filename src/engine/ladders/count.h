/* Counts ladders without listing them. */
#ifndef ENGINE_LADDERS_COUNT_H
#define ENGINE_LADDERS_COUNT_H

#include "ladder/engine/ladder_dag.h"

/* Fills in each node's `last_ladder` and, where that saturates, the DAG's exact count. */
bool count_ladders(struct ladder_dag *dag, struct budget *budget);

#endif
