/* Reads data into a document. Data is strings, numbers, and any brackets that hold only data. */
#include "script.h"

bool literal_add(struct parser *parser, enum node_kind kind, struct text contents)
{
	const size_t line = parser->lexer.line;
	if (!text_has(contents, '\\'))
		return document_add(parser->document, kind, contents, line, parser->error);
	struct buffer plain = {0};
	escapes_decode(contents, &plain);
	bool ok;
	if (plain.failed)
		ok = error_no_memory(parser->error);
	else
		ok = document_add(parser->document, kind, buffer_text(&plain), line, parser->error);
	buffer_free(&plain);
	return ok;
}

/* Returns whether the innermost open container is an item of a list. */
static bool is_in_record(const struct document *document)
{
	return document->depth > 1 &&
	       document->nodes[document->open[document->depth - 2]].kind == NODE_LIST;
}

/* A record in code may have a field such as "status: NEW" or "level: Level.EASY". */
static bool read_field(struct parser *parser)
{
	struct lexer *lexer = &parser->lexer;
	const struct text key = token_contents(lexer->token);
	if (!text_is(lexer_advance(lexer), ":"))
		return false;
	if (!literal_add(parser, NODE_STRING, key))
		return false;
	const struct text value = lexer_advance(lexer);
	if (!parser->is_code || !token_is_name(value) || token_is_one_of(value, "0123456789") ||
	    !is_in_record(parser->document))
		return literal_read(parser);
	if (text_starts(lexer->rest, "."))
		lexer_advance(lexer);
	return literal_add(parser, NODE_NULL, text_of(""));
}

/* Looks past an opening brace. Braces around bare strings are Python's set, or an array of C or
 * Java. */
static bool opens_mapping(struct lexer ahead)
{
	if (text_is(lexer_advance(&ahead), "}"))
		return true;
	return text_is(lexer_advance(&ahead), ":");
}

static bool read_items(struct parser *parser, const char *end)
{
	struct lexer *lexer = &parser->lexer;

	const bool has_keys = *end == '}' && opens_mapping(*lexer);
	if (!literal_add(parser, has_keys ? NODE_MAPPING : NODE_LIST, text_of("")))
		return false;
	while (!text_is(lexer_advance(lexer), end)) {
		bool ok;
		if (has_keys)
			ok = read_field(parser);
		else
			ok = literal_read(parser);
		if (!ok)
			return false;
		if (text_is(lexer_advance(lexer), end))
			break;
		if (!text_is(lexer->token, ","))
			return false;
	}
	document_close(parser->document);
	return true;
}

/* Returns whether the text is one letter of an alphabet. One Chinese character is not, as it may
 * well be a word. */
static bool is_one_letter(struct text text)
{
	return text.size == 1 || (text.size == 2 && utf8_is_continuation((uint8_t)text.data[1]));
}

bool literal_read(struct parser *parser)
{
	const struct text token = parser->lexer.token;
	if (token_is_string(token)) {
		const struct text contents = token_contents(token);
		parser->strings++;
		if (is_one_letter(contents))
			parser->letters++;
		return literal_add(parser, NODE_STRING, contents);
	}
	if (token_is_one_of(token, "[{("))
		return read_items(parser, *token.data == '['   ? "]"
		                          : *token.data == '{' ? "}"
		                                               : ")");
	const struct text without_sign = text_starts(token, "-") ? text_skip(token, 1) : token;
	if (token_is_one_of(without_sign, "0123456789"))
		return literal_add(parser, NODE_STRING, token);
	/* Without its text, `true` cannot pass for a word. */
	if (text_starts(token, "...") ||
	    text_is_among(token, "true|false|null|None|nil|NaN|Infinity|-Infinity|undefined"))
		return literal_add(parser, NODE_NULL, text_of(""));
	return false;
}

bool literal_is_cut_short(const struct parser *parser)
{
	const struct lexer *lexer = &parser->lexer;
	return lexer->token.size == 0 ||
	       (lexer->token.size == 1 && token_is_one_of(lexer->token, "\"'") &&
	        !text_has(lexer->rest, '\n'));
}

bool literal_refuse(const struct parser *parser)
{
	if (parser->error->code != ERROR_NONE)
		return false;
	if (literal_is_cut_short(parser))
		return error_at(parser->error, parser->lexer.line, "the JSON is cut short");
	return error_at(parser->error, parser->lexer.line, "not valid JSON at \"%s\"",
	                excerpt_of(parser->lexer.token).string);
}
