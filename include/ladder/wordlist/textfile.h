/* Reads a file as people have it, and turns it into UTF-8 with LF line ends. */
#ifndef LADDER_WORDLIST_TEXTFILE_H
#define LADDER_WORDLIST_TEXTFILE_H

#include "ladder/base/buffer.h"

struct textfile {
	const char *path; /* The path "-" means standard input. */
	/* This is an iconv name, or NULL for UTF-8. A byte order mark overrides it. */
	const char *encoding;
	/* The limit applies after decompression, and is a whole number of MiB. */
	size_t max_bytes;
	/* A pipe must come to its end within this time; 0 means no limit. */
	double stall_seconds;
	bool has_encoding_key; /* Messages may suggest setting the key `encoding`. */
	struct text contents;  /* If set, this text stands in for the file. */
};

/* Fills the empty buffer `text`. Errors carry a line but not yet the file's name. */
bool textfile_read(const struct textfile *file, struct buffer *text, struct error *error);

bool textfile_knows_encoding(const char *name);

#endif
