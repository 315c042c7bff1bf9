/* The stages of dag_find: following a gradient builds the DAG, and then its ladders are counted. */
#ifndef ENGINE_LADDERS_STAGES_H
#define ENGINE_LADDERS_STAGES_H

#include "gradient.h"

/* Empties the DAG and adds its first node. */
bool follow_start(struct ladder_dag *dag, struct word_ref begin);

/* The next two continue a DAG whose only node is begin. */

/* Joins begin straight to `end`. */
void follow_one_step(struct ladder_dag *dag, struct word_ref end);

bool follow_gradient(struct ladder_dag *dag, struct workspace *space,
                     const struct gradient *gradient, struct word_ref end);

/* Fills in each node's `last_ladder` and, where that saturates, the DAG's exact count. */
bool count_ladders(struct ladder_dag *dag, struct budget *budget);

#endif
