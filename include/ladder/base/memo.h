/* Texts that were asked for lately, by key, within a fixed megabyte. Threads may share one. */
#ifndef LADDER_BASE_MEMO_H
#define LADDER_BASE_MEMO_H

#include "ladder/base/buffer.h"

/* Returns NULL when out of memory. */
struct memo *memo_create(void);
/* Accepts NULL. */
void memo_destroy(struct memo *memo);

/* Appends the key's text to `out`. False if it has none. */
bool memo_recall(struct memo *memo, struct text key, struct buffer *out);
/* Keeps a copy, unless the text is large or memory is short. */
void memo_keep(struct memo *memo, struct text key, struct text text);

#endif
