/* Looking at a list's text: its lines, and what sort of thing a piece of one is. */
#ifndef WORDLIST_TEXT_SCAN_H
#define WORDLIST_TEXT_SCAN_H

#include "ladder/base/spelling.h"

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

enum piece {
	PIECE_EMPTY,
	PIECE_WORD, /* by its looks: "dog's" is one, though no dictionary may take it */
	PIECE_NUMBER,
	PIECE_OTHER,
};

enum piece scan_piece(const struct spelling *spelling, struct text piece);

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

/* Marks other than `decimal_mark` only group digits. False where the text is no number. */
bool numeral_value(struct text text, char decimal_mark, double *value);

#endif
