/* A memo keeps the results that were asked for lately, by key, within a fixed megabyte. Threads may
 * share one. */
#ifndef LADDER_BASE_MEMO_H
#define LADDER_BASE_MEMO_H

#include "ladder/base/text.h"

/* A key and its value may take this much together. */
enum { MEMO_MOST_BYTES = 128 * 1024 };

/* Returns NULL when out of memory. */
struct memo *memo_create(void);
/* Accepts NULL. */
void memo_destroy(struct memo *memo);

/* Copies what it needs of a value, which is not aligned. The memo is locked meanwhile. */
typedef void memo_reader(struct text value, void *context);

/* Passes the key's value to `read`. Returns false if the key has none. */
bool memo_recall(struct memo *memo, struct text key, memo_reader *read, void *context);

/* Keeps a copy of the value, which is `head` and then `body`. It keeps nothing if that is too
 * large, if memory is short, or if the key has a longer value already. */
void memo_keep(struct memo *memo, struct text key, struct text head, struct text body);

#endif
