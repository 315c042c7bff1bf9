/* A .dic file with an .aff file beside it, which says how both are encoded. One without is a format
 * like any other. */
#ifndef LADDER_WORDLIST_FORMATS_HUNSPELL_HUNSPELL_H
#define LADDER_WORDLIST_FORMATS_HUNSPELL_HUNSPELL_H

#include "wordlist/formats/format.h"

bool hunspell_find_affix_file(const char *dic_path, char path[PATH_MAX]);
bool hunspell_is_turkish(const struct source *source);
bool hunspell_read_both(struct word_sink *sink);

/* Whether the bytes of a file with none are those of a dictionary that is not UTF-8. */
bool hunspell_is_latin1(const char *path, struct text bytes);

#endif
