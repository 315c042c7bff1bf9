/* A list's text: how it is read, its lines, and what sort of thing a piece of one is. */
#ifndef WORDLIST_TEXT_SCAN_H
#define WORDLIST_TEXT_SCAN_H

#include "ladder/base/spelling.h"
#include "ladder/wordlist/textfile.h"

#include <iconv.h>
#include <math.h>

/* The stages of textfile_read. */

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

/* The text that results. */

#define BLANKS " \t"
#define TOKEN_SEPARATORS " \t,;|[]"

struct lines {
	struct text rest;
	size_t number; /* of the line last returned */
};

/* Removes spaces of every kind, and stray byte order marks, from both ends. */
struct text scan_trim(struct text text);

/* Removes a pair of quotes around the text. */
struct text scan_unquote(struct text text);

/* For trimmed lines. A rule such as "-----" counts as blank. */
bool scan_is_blank(struct text line);
bool scan_is_comment(struct text line);

/* Returns the next line, trimmed, that is neither blank nor a comment. */
bool lines_next(struct lines *lines, struct text *line);

/* Removes a comment that follows a blank. */
struct text scan_without_comment(struct text line);

/* `extensions` have `|` between them. A last ".gz" is passed over. */
bool path_has_extension(const char *path, const char *extensions);

/* Whether `name` is, in any case, all of `names` or one of those between its commas. */
bool names_include(const char *names, struct text name);

struct text scan_first_token(struct text line);

/* Whether a line is one token and nothing else. */
bool scan_is_single(struct text line);

/* By its looks: "dog's" is one, though no dictionary may take it. */
bool scan_is_word(const struct spelling *spelling, struct text piece);

/* Such as "adj." or "noun". */
bool scan_is_word_class(struct text piece);

/* One of those that English definitions are full of. */
bool scan_is_small_word(struct text piece);

/* How many entries a string would have as a list, or 0 if it reads as a sentence. */
size_t scan_count_listed(struct text string);

enum letter_case {
	CASE_LOWER, /* or none */
	CASE_CAPITALIZED,
	CASE_UPPER,
};

enum letter_case scan_case(struct text piece);

static inline bool is_most(size_t part, size_t whole)
{
	return 2 * part > whole;
}

static inline bool is_nearly_all(size_t part, size_t whole)
{
	return 10 * (uint64_t)part >= 9 * (uint64_t)whole;
}

/* Numbers as spreadsheets write them: 1,234.5, 1.234,5, 1 234, 2.3E+10, 12%. */
bool numeral_is(struct text text);

/* Returns '.' or ',' where the text shows which is its decimal mark, else 0 (as for "1,234"). */
char numeral_decimal_mark(struct text text);

#define NO_NUMBER (-(double)INFINITY)

/* Marks other than `decimal_mark` only group digits. NO_NUMBER where the text is none. */
double numeral_value(struct text text, char decimal_mark);

#endif
