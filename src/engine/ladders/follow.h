/* Turns a trail into routes. */
#ifndef ENGINE_LADDERS_FOLLOW_H
#define ENGINE_LADDERS_FOLLOW_H

#include "gradient.h"

/* Each continues routes whose only stop is begin. */

/* Follows the trail from the workspace's `begin_side` to `end`. */
bool follow_from_second_words(struct routes *routes, struct workspace *space, struct trail trail,
                              struct term end);

/* For a trail whose label is that of begin itself. */
bool follow_from_begin(struct routes *routes, struct workspace *space, struct trail trail,
                       struct term end);

/* Links begin straight to `end`. */
bool follow_one_step(struct routes *routes, struct term end);

/* Empties the routes and adds their first stop. */
bool follow_start(struct routes *routes, struct term begin);

#endif
