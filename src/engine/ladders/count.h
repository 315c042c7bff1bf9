/* Counts ladders without listing them. */
#ifndef ENGINE_LADDERS_COUNT_H
#define ENGINE_LADDERS_COUNT_H

#include "ladder/engine/ladder_dag.h"

/* Fills in each stop's `last_ladder` and, where that saturates, the routes' exact count. */
bool count_ladders(struct routes *routes, struct effort *effort);

#endif
