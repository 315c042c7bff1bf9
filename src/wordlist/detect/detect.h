/* Finds how a list is written. */
#ifndef WORDLIST_DETECT_DETECT_H
#define WORDLIST_DETECT_DETECT_H

#include "wordlist/formats/format.h"

/* It honours the source's keys, and fails where the file is ambiguous. */
bool detect_shape(struct word_sink *sink, struct text text, struct shape *shape);

#endif
