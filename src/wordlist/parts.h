/* Reads a long list on several threads, where each line stands alone. */
#ifndef WORDLIST_PARTS_H
#define WORDLIST_PARTS_H

#include "word_sink.h"
#include "wordlist/text/scan.h"

/* Does as `read(sink, &lines)` would. `read` takes all its lines, and fails only when out of
 * memory. */
bool parts_read(struct word_sink *sink, struct lines lines,
                bool (*read)(struct word_sink *, struct lines *));

#endif
