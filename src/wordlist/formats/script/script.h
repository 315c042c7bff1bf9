/* Reads JSON as people write it, alone or in code of any language. JSON libraries take neither
 * code, nor the comments, single quotes and bare keys of real lists. */
#ifndef WORDLIST_FORMATS_SCRIPT_SCRIPT_H
#define WORDLIST_FORMATS_SCRIPT_SCRIPT_H

#include "ladder/base/document.h"
#include "wordlist/word_sink.h"

/* A lexer cuts source text into names, numbers, strings and signs. */
struct lexer {
	struct text rest;
	struct text token; /* This token was taken last. It is empty at the end. */
	size_t line;
};

struct text lexer_advance(struct lexer *lexer);

static inline bool token_is_one_of(struct text token, const char *first_bytes)
{
	return token.size > 0 && strchr(first_bytes, token.data[0]);
}

bool token_is_name(struct text token);
bool token_is_string(struct text token);
/* Returns the token without its quotes. */
struct text token_contents(struct text token);

/* Appends what a string's contents stand for. An escape that languages read differently, or not at
 * all, keeps its backslash, so that the entry is no word and its loss is told. */
void escapes_decode(struct text contents, struct buffer *out);

/* A parser adds values to a document. */
struct parser {
	struct lexer lexer;
	struct document *document;
	struct error *error;
	bool is_code;
	/* These count the strings so far, and those of them that are one letter. */
	size_t strings, letters;
};

bool literal_add(struct parser *parser, enum node_kind kind, struct text contents);

/* Reads the value that begins with the last token. At what is no data it fails, and sets no error;
 * literal_refuse then explains that. */
bool literal_read(struct parser *parser);
bool literal_is_cut_short(const struct parser *parser);
bool literal_refuse(const struct parser *parser);

/* Adds each piece of data that the code has, as a key and its value. It counts the words of other
 * strings as `loose_words`. */
bool code_read(struct parser *parser, size_t *loose_words);

#endif
