/* Tells the titles of a list or table from its entries. */
#ifndef LADDER_WORDLIST_TITLES_H
#define LADDER_WORDLIST_TITLES_H

#include "wordlist/detect/sample.h"
#include "wordlist/table/columns.h"

/* Returns the lines of `text` that follow any title. `sample`, which is of the whole text, becomes
 * one of those lines. */
struct lines title_skip(struct sample *sample, struct text text);

/* Whether a row near the top, with `filled` cells, is a title. */
bool title_is_row(const struct table *table, const struct columns *columns,
                  const struct spelling *spelling, size_t row, size_t filled);

/* Whether a row that is not the last heads the words of one letter, as in a glossary. */
bool title_is_initial(const struct table *table, size_t row, size_t word_column);

#endif
