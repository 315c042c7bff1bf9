/* Cuts source text of any language into tokens, and passes over its comments. */
#include "script.h"

#include <ctype.h>

static bool is_name_byte(char byte)
{
	return isalnum((uint8_t)byte) || byte == '_' || byte == '$' || (uint8_t)byte >= 0x80;
}

bool token_is_name(struct text token)
{
	return token.size > 0 && is_name_byte(*token.data);
}

bool token_is_string(struct text token)
{
	return token.size > 1 && token_is_one_of(token, "\"'`");
}

static size_t size_through(struct text text, const char *end)
{
	const char *found = memmem(text.data + 2, text.size - 2, end, strlen(end));
	return found ? (size_t)(found - text.data) + strlen(end) : text.size;
}

/* Returns the size of the blank or comment that `text` starts with, or 0. Lua's comments need a
 * blank before them, or "i--" would be one. */
static size_t gap_size(struct text text, bool follows_blank)
{
	if (text.size == 0 || !strchr("/#-", *text.data))
		return text.size > 0 && isspace((uint8_t)*text.data);
	if (text_starts(text, "/*"))
		return size_through(text, "*/");
	if (text_starts(text, "--[["))
		return size_through(text, "]]");
	if (text_starts(text, "//") || text_starts(text, "#") ||
	    (follows_blank && text_starts(text, "--")))
		return text_find(text, '\n');
	return 0;
}

static size_t quote_size(struct text text)
{
	return text_starts(text, "\"\"\"") || text_starts(text, "'''") ? 3 : 1;
}

/* Returns the size up to the closing quote or slash. Where the line ends first, the opening one is
 * a lone sign. */
static size_t quoted_size(struct text text)
{
	const size_t quote = quote_size(text);
	for (size_t at = quote; at + quote <= text.size; at++) {
		if (text.data[at] == *text.data && memcmp(text.data + at, text.data, quote) == 0)
			return at + quote;
		if (text.data[at] == '\n' && quote == 1 && *text.data != '`')
			break;
		if (text.data[at] == '\\')
			at++;
	}
	return 1;
}

/* A slash where a value belongs opens a regular expression, whose quotes mean nothing. */
static size_t token_size(struct text text, struct text previous)
{
	if (token_is_one_of(text, "\"'`") ||
	    (*text.data == '/' && token_is_one_of(previous, "=([{,:;!&|?>")))
		return quoted_size(text);
	const bool is_number = token_is_one_of(text, "-.0123456789");
	size_t size = *text.data == '\\' && text.size > 1 ? 2 : 1;
	while ((is_number || is_name_byte(*text.data)) && size < text.size &&
	       (is_name_byte(text.data[size]) || (is_number && strchr("+-.", text.data[size]))))
		size++;
	return size;
}

struct text lexer_advance(struct lexer *lexer)
{
	struct text rest = lexer->rest;
	bool follows_blank = lexer->token.size == 0;
	for (size_t size; (size = gap_size(rest, follows_blank)) > 0;
	     rest = text_skip(rest, size)) {
		lexer->line += text_count(text_head(rest, size), '\n');
		follows_blank = true;
	}
	lexer->token = text_head(rest, rest.size > 0 ? token_size(rest, lexer->token) : 0);
	lexer->rest = text_skip(rest, lexer->token.size);
	return lexer->token;
}

struct text token_contents(struct text token)
{
	const size_t quote = token_is_string(token) ? quote_size(token) : 0;
	return text_skip(text_head(token, token.size - quote), quote);
}
