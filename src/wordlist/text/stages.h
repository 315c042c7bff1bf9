/* The stages of textfile_convert. Each rewrites the buffer. */
#ifndef WORDLIST_TEXT_STAGES_H
#define WORDLIST_TEXT_STAGES_H

#include "ladder/wordlist/textfile.h"

/* Leaves anything that is not gzip alone. */
bool gzip_unpack(struct buffer *bytes, size_t max_bytes, struct error *error);

/* Leaves UTF-8 that is not yet validated, without its byte order mark. */
bool encoding_decode(struct buffer *bytes, const char *encoding, struct error *error);

static inline bool refuse_size(size_t max_bytes, struct error *error)
{
	const size_t mebibytes = max_bytes >> 20;
	return error_at(error, 0, "over the limit of %zu %s of text",
	                mebibytes < 1024 ? mebibytes : mebibytes >> 10,
	                mebibytes < 1024 ? "MiB" : "GiB");
}

#endif
