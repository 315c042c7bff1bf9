/* Decides how a list is written, from lines drawn evenly from the whole file. */
#ifndef WORDLIST_DETECT_DETECT_H
#define WORDLIST_DETECT_DETECT_H

#include "wordlist/text/scan.h"
#include "wordlist/word_sink.h"

struct shape {
	enum format format;
	struct lines body;      /* what follows any title */
	char delimiter;         /* of a table; ' ' for runs of blanks */
	bool is_spreadsheet;    /* by its name: then a header is likely */
	const char *separators; /* of tokens */
};

/* Honours the source's `format`, and fails where the file is ambiguous. */
bool detect_shape(struct word_sink *sink, struct text text, struct shape *shape);

#endif
