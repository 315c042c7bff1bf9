/* Decides how a list is written, from lines drawn evenly from the whole file. */
#ifndef WORDLIST_DETECT_DETECT_H
#define WORDLIST_DETECT_DETECT_H

#include "wordlist/formats/format.h"

/* Honours the source's `format`, and fails where the file is ambiguous. */
bool detect_shape(struct word_sink *sink, struct text text, struct shape *shape);

#endif
