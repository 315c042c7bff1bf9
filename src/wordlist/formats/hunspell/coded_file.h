/* A file that stays in its encoding, of which pieces are converted. */
#ifndef LADDER_WORDLIST_FORMATS_HUNSPELL_CODED_FILE_H
#define LADDER_WORDLIST_FORMATS_HUNSPELL_CODED_FILE_H

#include "ladder/wordlist/textfile.h"

#include <iconv.h>

/* A zeroed one is UTF-8. */
struct coded_file {
	struct buffer bytes;
	const char *encoding; /* NULL until it is known */
	bool converts;
	iconv_t converter;
};

/* A byte order mark settles the encoding, or else `file` may. Call coded_file_close either way. */
bool coded_file_read(struct coded_file *coded, const struct textfile *file, struct error *error);
/* Failing those it is `declared` or, where that is "", UTF-8 if it can be and else ISO 8859-1. */
bool coded_file_settle(struct coded_file *coded, const char *declared, struct error *error);
/* Appends a piece as UTF-8. False if it is not valid; lack of memory fails `out`. */
bool coded_file_convert(const struct coded_file *coded, struct text piece, struct buffer *out);
void coded_file_close(struct coded_file *coded);

#endif
