/* The stages of textfile_read. */
#ifndef WORDLIST_TEXT_STAGES_H
#define WORDLIST_TEXT_STAGES_H

#include "ladder/wordlist/textfile.h"

/* Fills the empty buffer with the file's bytes, unpacked if they are gzipped. */
bool bytes_read(const struct textfile *file, struct buffer *bytes, struct error *error);

/* Leaves UTF-8 that is not yet validated, without its byte order mark. */
bool encoding_decode(struct buffer *bytes, const char *encoding, struct error *error);

#endif
