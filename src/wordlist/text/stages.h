/* The stages of textfile_read. */
#ifndef WORDLIST_TEXT_STAGES_H
#define WORDLIST_TEXT_STAGES_H

#include "ladder/wordlist/textfile.h"

#include <iconv.h>

/* Fills the empty buffer with the file's bytes, unpacked if they are gzipped. */
bool bytes_read(const struct textfile *file, struct buffer *bytes, struct error *error);

/* Leaves UTF-8 that is not yet validated, without its byte order mark. */
bool encoding_decode(struct buffer *bytes, const char *encoding, struct error *error);

/* All the stages after bytes_read. */
bool textfile_convert(const struct textfile *file, struct buffer *text, struct error *error);

bool encoding_has_mark(struct text bytes);
/* False for an unknown encoding. Close it with iconv_close. */
bool encoding_open(const char *encoding, iconv_t *converter);
/* Appends UTF-8, and returns 0 or an errno. */
int encoding_convert(iconv_t converter, struct text bytes, struct buffer *out);

void unify_line_ends(struct buffer *text);

#endif
