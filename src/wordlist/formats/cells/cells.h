/* Cuts text into a table's cells, at its delimiter or else at its blanks. */
#ifndef WORDLIST_FORMATS_CELLS_CELLS_H
#define WORDLIST_FORMATS_CELLS_CELLS_H

#include "wordlist/formats/format.h"

bool delimited_split(struct table *table, const struct word_sink *sink, const struct shape *shape);
void spaced_split(struct table *table, const struct spelling *spelling, const struct shape *shape);

/* Takes a bullet or a number from the front of the line, unless it is the entry itself. `is_next`
 * says that one was taken already. */
bool spaced_take_prefix(const struct spelling *spelling, struct text *line, bool is_next,
                        struct text *prefix);

/* Takes the entry from the front of the line, and returns how many words it has. */
size_t spaced_take_entry(const struct spelling *spelling, struct spacing spacing, struct text *line,
                         struct text *entry);

/* Returns whether a number follows the line's first token: "hot 900" or "Week 2: short o". */
bool spaced_is_numbered(struct text line);

/* Matches "noun", "N" or "AE1", which says something of the word before it. */
bool spaced_is_tag(struct text token);

#endif
