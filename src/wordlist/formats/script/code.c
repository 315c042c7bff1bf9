/* Finds the data in source code. Each piece is named by the last name that was assigned to. */
#include "script.h"

enum { MAX_NAME_BYTES = 128 };

/* ['a', 'b', 'c'] is what a solver tries in each place, and no list of words. */
static bool is_alphabet(const struct parser *parser)
{
	return parser->strings > 1 && parser->letters == parser->strings;
}

/* Adds the data that begins with the last token, under `name`. Where that is no data, or has fewer
 * strings than `least`, it changes nothing. */
static bool try_data(struct parser *parser, struct text name, size_t least)
{
	struct document *document = parser->document;
	const size_t count = document->count;
	const size_t size = document->text.size;
	struct parser trial = *parser;
	trial.strings = trial.letters = 0;
	if (!literal_add(parser, NODE_STRING, name))
		return false;
	const bool is_data = literal_read(&trial);
	if (is_data && trial.strings >= least && !is_alphabet(&trial)) {
		*parser = trial;
		return true;
	}
	if (parser->error->code == ERROR_INTERNAL ||
	    (!is_data && trial.strings > 0 && literal_is_cut_short(&trial)))
		return literal_refuse(&trial);
	if (is_data && is_alphabet(&trial))
		parser->lexer = trial.lexer;
	parser->error->code = ERROR_NONE;
	document->count = count;
	document->text.size = size;
	document->depth = 0;
	return true;
}

static bool add_lines(struct parser *parser, struct text name, struct text lines)
{
	if (!literal_add(parser, NODE_STRING, name) || !literal_add(parser, NODE_LIST, text_of("")))
		return false;
	for (struct text line; text_token(&lines, "\n", &line);)
		if (!document_add(parser->document, NODE_STRING, line, parser->lexer.line,
		                  parser->error))
			return false;
	document_close(parser->document);
	return true;
}

/* Reads a string that is outside any data. One with a word to a line is a list too, and the words
 * of any other count as `loose_words`. */
static bool read_loose_string(struct parser *parser, struct text name, size_t *loose_words)
{
	struct buffer plain = {0};
	escapes_decode(token_contents(parser->lexer.token), &plain);
	const size_t lines = text_count(buffer_text(&plain), '\n');
	const size_t words = scan_count_listed(buffer_text(&plain));
	bool ok = true;
	if (plain.failed)
		ok = error_no_memory(parser->error);
	else if (lines < 2 || words + 1 < lines || words > lines + 1)
		*loose_words += words;
	else
		ok = add_lines(parser, name, buffer_text(&plain));
	parser->lexer.line += text_count(parser->lexer.token, '\n');
	buffer_free(&plain);
	return ok;
}

/* Returns how many strings a bracket needs to count as data. A call has a string or two, and so has
 * an index. What is assigned may be empty. */
static size_t fewest_strings(struct text bracket, struct text previous)
{
	if (text_is(bracket, "("))
		return 3;
	return token_is_one_of(previous, "=:") || text_is(previous, "default") ? 0 : 2;
}

bool code_read(struct parser *parser, size_t *loose_words)
{
	struct lexer *lexer = &parser->lexer;
	struct text latest = text_of(""); /* This is the last name or string. */
	struct text name = latest;
	/* On this line the name is followed by a type, as in "words: list =". */
	size_t typed_line = 0;
	for (struct text previous = latest; lexer->token.size > 0;
	     previous = lexer->token, lexer_advance(lexer)) {
		const struct text token = lexer->token;
		if (token_is_one_of(token, "[{(") &&
		    !try_data(parser, name, fewest_strings(token, previous)))
			return false;
		if (token_is_string(token) && !read_loose_string(parser, name, loose_words))
			return false;
		if (token_is_string(token) || token_is_name(token))
			latest = token_contents(token);
		if (text_is(token, ":") || (text_is(token, "=") && typed_line != lexer->line))
			name = text_head(latest, latest.size <= MAX_NAME_BYTES ? latest.size : 0);
		if (text_is(token, ":"))
			typed_line = lexer->line;
		else if (token_is_one_of(token, "=,}"))
			typed_line = 0;
	}
	return true;
}
