/* Declares the questions that detect.c asks of a file. */
#ifndef WORDLIST_DETECT_RULES_H
#define WORDLIST_DETECT_RULES_H

#include "wordlist/formats/cells/cells.h"

enum { SAMPLE_LINES = 512 };

/* A sample is lines from all over a file, which are all that detection has to go on. */
struct sample {
	const char *path;
	const struct spelling *spelling;
	struct text text;
	struct text lines[SAMPLE_LINES]; /* Very long lines are cut. */
	size_t count;
};

void sample_take(struct sample *sample, struct text text);
size_t sample_count(const struct sample *sample, bool (*matches)(struct text line));

static inline bool sample_is_spreadsheet(const struct sample *sample)
{
	return path_has_extension(sample->path, "csv|tsv");
}

/* A census says what the sample looks like when cut into tokens. */
struct census {
	size_t tokens, words, distinct;
	size_t distinct_first;  /* This counts the distinct first words of lines. */
	size_t of_first_length; /* These tokens are as long as the first. */
	size_t in_order;        /* These tokens sort after the one before. */
	size_t commas;
	size_t lines_in_order;
	size_t glosses; /* These lines have a small English word after the first token. */
};

/* Counts the sample's tokens. Returns false when out of memory. */
bool census_take(struct census *census, const struct sample *sample);

/* Fills in what the first lines declare of a table, if anything. */
void declared_take(struct text text, struct shape *shape);

/* Sets the delimiter, and moves the body to the header, if a rule such as |---|---| or ---+---
 * shows a table with bars. Returns false when out of memory. */
bool ruled_take_bars(const struct sample *sample, struct word_sink *sink, struct shape *shape);

/* Records the first row of the body as the header, if the file shows it to be one. For any format
 * but a table, the body moves past it. */
void ruled_take_header(struct text text, struct word_sink *sink, struct shape *shape);

/* These return the format that the file's name shows, or that a signature in its contents does.
 * Both return NULL if there is none. */
const struct format *signatures_by_name(const struct sample *sample);
const struct format *signatures_by_contents(const struct sample *sample);

/* Returns the lines that follow any title, and takes the sample again from them. */
struct lines title_skip(struct sample *sample, struct word_sink *sink);

/* These return the character that divides the lines into cells, or 0. The first looks only for a
 * table with cells of several lines, to which a sample of lines would be no guide. */
char delimiter_of_long_cells(const struct sample *sample);
char delimiter_find(const struct sample *sample);

/* Returns a sign that would cut words out of most lines where `used` does not, or nothing. */
struct text delimiter_to_offer(const struct sample *sample, char used);

/* Returns whether the lines are rows of words, and not words with definitions or columns. */
bool word_rows_fit(const struct sample *sample, const struct census *census, char delimiter);

/* A line with no delimiter is of one of these kinds, which have examples beside them. */
enum line_kind {
	LINE_BARE,           /* hot */
	LINE_NOTED,          /* hot *** */
	LINE_COUNTED,        /* hot 900 */
	LINE_DEFINED,        /* hot - very warm, hot [hɒt], hot adj., HOT very warm */
	LINE_PHRASE,         /* ice cream */
	LINE_COUNTED_PHRASE, /* ice cream 90 */
	LINE_DEFINED_PHRASE, /* ice cream - a dessert */
	LINE_GLOSS,          /* hot of high temperature */
	LINE_KINDS,
};

/* Returns where most entries seem to end. `at_first_blank` is left to blanks_judge. */
struct spacing line_kind_spacing(const struct sample *sample);
enum line_kind line_kind_of(const struct spelling *spelling, struct spacing spacing,
                            struct text line);

/* This says what the blanks of a list with no delimiter do. */
enum blanks {
	BLANKS_IN_PHRASES,  /* They divide nothing, so a line is an entry. */
	BLANKS_AFTER_ENTRY, /* An entry runs up to a number or a note. */
	/* The first blank ends the entry, though only the wording shows that. */
	BLANKS_GUESSED,
	BLANKS_IN_PROSE,
	BLANKS_IN_IDIOMS,
	BLANKS_IN_DEFINITIONS, /* The definitions have lines of their own. */
	BLANKS_IN_DOUBT,
};

enum blanks blanks_judge(const struct sample *sample, const struct census *census,
                         struct spacing spacing);

#endif
