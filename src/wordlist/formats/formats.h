/* A reader for each format. It hands the entries that it finds to the sink. */
#ifndef WORDLIST_FORMATS_FORMATS_H
#define WORDLIST_FORMATS_FORMATS_H

#include "wordlist/detect/detect.h"

bool lines_read(struct word_sink *sink, const struct shape *shape);
bool tokens_read(struct word_sink *sink, const struct shape *shape);
bool hunspell_read(struct word_sink *sink, const struct shape *shape);
bool sgb_read(struct word_sink *sink, const struct shape *shape);
bool table_read(struct word_sink *sink, const struct shape *shape);
bool json_read(struct word_sink *sink, const struct shape *shape);
bool yaml_read(struct word_sink *sink, const struct shape *shape);

/* A Stanford GraphBase line without its annotation, such as "*3,1". */
struct text sgb_word(struct text line);

#endif
