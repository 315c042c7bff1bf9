/* Builds the DAG of shortest ladders by following a gradient. */
#ifndef ENGINE_LADDERS_FOLLOW_H
#define ENGINE_LADDERS_FOLLOW_H

#include "gradient.h"

/* Empties the DAG and adds its first node. */
bool follow_start(struct ladder_dag *dag, struct word_ref begin);

/* The rest continue a DAG whose only node is begin. */

/* Joins begin straight to `end`. */
void follow_one_step(struct ladder_dag *dag, struct word_ref end);

bool follow_gradient(struct ladder_dag *dag, struct workspace *space,
                     const struct gradient *gradient, struct word_ref end);

#endif
