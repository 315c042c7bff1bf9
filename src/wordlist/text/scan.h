/* Tells what sort of thing a piece of a list's text is. */
#ifndef WORDLIST_TEXT_SCAN_H
#define WORDLIST_TEXT_SCAN_H

#include "ladder/base/spelling.h"

#define BLANKS " \t"
#define TOKEN_SEPARATORS " \t,;|[]"

/* Removes spaces of every kind, and stray byte order marks, from both ends. */
struct text scan_trim(struct text text);

/* Removes a pair of quotes around the text. */
struct text scan_unquote(struct text text);

/* Returns whether the path ends in one of `extensions`, which have `|` between them. A last ".gz"
 * is passed over. */
bool path_has_extension(const char *path, const char *extensions);

struct text scan_first_token(struct text line);

/* Returns whether a line is one token and nothing else. */
bool scan_is_single(struct text line);

/* Returns the size of the run of letters, hyphens and apostrophes that the text begins with. */
size_t scan_word_size(struct text text);

bool scan_has_letter(struct text piece);

/* Returns whether the piece looks like a word. "dog's" does, though no dictionary may take it. */
bool scan_is_word(const struct spelling *spelling, struct text piece);

/* Returns whether the piece is a part of speech, such as "adj." or "noun". */
bool scan_is_word_class(struct text piece);

/* Returns whether it is a word that English definitions are full of, such as "of". */
bool scan_is_small_word(struct text piece);

/* Returns how many entries a string would have as a list, or 0 if it reads as a sentence. */
size_t scan_count_listed(struct text string);

enum letter_case {
	CASE_LOWER, /* Text that has no case counts as lower case. */
	CASE_CAPITALIZED,
	CASE_UPPER,
};

enum letter_case scan_case(struct text piece);

/* Returns whether their first letters are the same, but for case. */
bool scan_begin_alike(struct text a, struct text b);

/* Returns whether the part is more than half of the whole. */
static inline bool is_most(size_t part, size_t whole)
{
	return 2 * part > whole;
}

/* Returns whether the part is more than a quarter of the whole. */
static inline bool is_many(size_t part, size_t whole)
{
	return 4 * (uint64_t)part > whole;
}

/* Returns whether the part is at least nine tenths of the whole. */
static inline bool is_nearly_all(size_t part, size_t whole)
{
	return 10 * (uint64_t)part >= 9 * (uint64_t)whole;
}

#endif
