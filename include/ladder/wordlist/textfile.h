/* A file as people have it, turned into UTF-8 with LF line ends. */
#ifndef LADDER_WORDLIST_TEXTFILE_H
#define LADDER_WORDLIST_TEXTFILE_H

#include "ladder/base/buffer.h"

struct textfile {
	const char *path;     /* "-" is standard input */
	const char *encoding; /* an iconv name, or NULL for UTF-8; a byte order mark overrides it */
	size_t max_bytes;     /* after decompression; a whole number of MiB */
	double stall_seconds; /* for a pipe to come to its end; 0 for ever */
	bool has_encoding_key; /* whether messages may suggest one */
	struct text contents;  /* if set, stands in for the file */
};

/* Fills the empty buffer `text`. Errors carry a line but not yet the file's name. */
bool textfile_read(const struct textfile *file, struct buffer *text, struct error *error);

bool textfile_knows_encoding(const char *name);

#endif
