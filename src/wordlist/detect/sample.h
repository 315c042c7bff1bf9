/* Evidence about a list's format. */
#ifndef WORDLIST_DETECT_SAMPLE_H
#define WORDLIST_DETECT_SAMPLE_H

#include "wordlist/text/scan.h"

enum { SAMPLE_LINES = 512 };

struct sample {
	const struct spelling *spelling;
	struct text lines[SAMPLE_LINES]; /* very long ones are cut */
	size_t count;
};

void sample_take(struct sample *sample, const struct spelling *spelling, struct text text);

size_t sample_count(const struct sample *sample, bool (*matches)(struct text line));

/* What the sample looks like when cut into tokens. */
struct census {
	size_t tokens;
	size_t words;
	size_t distinct;
	size_t of_first_length; /* tokens as long as the first */
	size_t in_order;        /* tokens that sort after the one before */
	size_t commas;
	/* Numbers of lines: */
	size_t single;  /* with one entry */
	size_t marked;  /* with a number or a sign among their tokens */
	size_t glossed; /* with an upper-case first token and a lower-case one after it */
	size_t prose;   /* with a small English word after the first token */
};

/* False when out of memory. */
bool sample_census(const struct sample *sample, const char *separators, struct census *census);

/* Tells running text from words with definitions after them. */
bool sample_is_prose(const struct sample *sample);

/* Returns the character that best divides the lines into cells, or 0. `expected` is the one that
 * the file's name suggests, or 0. */
char sample_delimiter(const struct sample *sample, char expected);

#endif
