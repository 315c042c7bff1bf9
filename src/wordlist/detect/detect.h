/* Finds how a list is written. */
#ifndef WORDLIST_DETECT_DETECT_H
#define WORDLIST_DETECT_DETECT_H

#include "wordlist/formats/format.h"

/* Fills in the shape of the text. It honours the source's keys, and fails where the file is
 * ambiguous. */
bool detect_shape(struct word_sink *sink, struct text text, struct shape *shape);

/* Returns whether Anki's "#html:true" is among the first lines. */
bool detect_is_html(struct text text);

/* Returns the byte that divides cells, for a source that has a `delimiter`. A longer character must
 * be replaced by that byte before the text is cut. */
char detect_delimiter_byte(const struct source *source);

#endif
