/* Tells a list's title from its first entries. */
#ifndef WORDLIST_DETECT_TITLE_H
#define WORDLIST_DETECT_TITLE_H

#include "sample.h"

/* Returns the lines of `text` that follow any title. `sample`, which is of the whole text, becomes
 * one of those lines. */
struct lines title_skip(struct sample *sample, struct text text);

#endif
