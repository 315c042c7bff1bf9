/* Declares the stages of textfile_read. */
#ifndef WORDLIST_TEXT_STAGES_H
#define WORDLIST_TEXT_STAGES_H

#include "ladder/wordlist/textfile.h"

#include <iconv.h>

/* Fills the empty buffer with the file's bytes, unpacked if they are gzipped. */
bool bytes_read(const struct textfile *file, struct buffer *bytes, struct error *error);

/* Converts the bytes in place to UTF-8 without a byte order mark. It is not yet validated. */
bool encoding_decode(struct buffer *bytes, const char *encoding, struct error *error);

/* Runs all the stages after bytes_read. */
bool textfile_convert(const struct textfile *file, struct buffer *text, struct error *error);

bool encoding_has_bom(struct text bytes);
/* Opens a converter to UTF-8, to be closed with iconv_close. Returns false for an unknown
 * encoding. */
bool encoding_open(const char *encoding, iconv_t *converter);
/* Appends the bytes to `out` as UTF-8, and returns 0 or an errno. */
int encoding_convert(iconv_t converter, struct text bytes, struct buffer *out);

void unify_line_ends(struct buffer *text);

#endif
