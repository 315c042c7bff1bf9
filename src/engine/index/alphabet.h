/* Finds the letters that a list uses. */
#ifndef ENGINE_INDEX_ALPHABET_H
#define ENGINE_INDEX_ALPHABET_H

#include "ladder/engine/graph.h"

/* Free the alphabet whatever the outcome. */
bool alphabet_collect(struct alphabet *alphabet, const struct length_buckets *words);
void alphabet_free(struct alphabet *alphabet);

#endif
