/* A hunspell .dic file does not say its encoding; the .aff file beside it does. */
#ifndef WORDLIST_FORMATS_AFFIX_H
#define WORDLIST_FORMATS_AFFIX_H

#include <stdbool.h>

struct affix_encoding {
	char name[32];
};

/* False unless `path` is a .dic file whose companion names an encoding that iconv knows. */
bool affix_find_encoding(const char *path, struct affix_encoding *encoding);

#endif
