/* Turns a gradient into dag. */
#ifndef ENGINE_LADDERS_FOLLOW_H
#define ENGINE_LADDERS_FOLLOW_H

#include "gradient.h"

/* Each continues dag whose only node is begin. */

/* Follows the gradient from the workspace's `begin_side` to `end`. */
bool follow_from_second_words(struct ladder_dag *dag, struct workspace *space,
                              struct gradient gradient, struct word_ref end);

/* For a gradient whose label is that of begin itself. */
bool follow_from_begin(struct ladder_dag *dag, struct workspace *space, struct gradient gradient,
                       struct word_ref end);

/* Joins begin straight to `end`. */
bool follow_one_step(struct ladder_dag *dag, struct word_ref end);

/* Empties the dag and adds their first node. */
bool follow_start(struct ladder_dag *dag, struct word_ref begin);

#endif
