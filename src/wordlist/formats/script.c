/* JSON as people write it, alone or in code of any language. Data in code is any brackets that
 * hold only strings, numbers and such brackets, and its name is the last one assigned to. JSON
 * libraries take neither code, nor the comments, single quotes and bare keys of real lists. */
#include "format.h"

#include <ctype.h>
#include <stdlib.h>
#include <utf8proc.h>

enum { MAX_NAME_BYTES = 128 };

struct reader {
	struct script *script;
	struct error *error;
	struct text rest;
	struct text token; /* the last that was taken */
	size_t line;
	size_t strings; /* in the data so far */
};

static bool is_name_byte(char byte)
{
	return isalnum((uint8_t)byte) || byte == '_' || byte == '$' || (uint8_t)byte >= 0x80;
}

static bool is_one_of(struct text token, const char *bytes)
{
	return token.size > 0 && strchr(bytes, token.data[0]);
}

static bool is_string(struct text token)
{
	return token.size > 1 && is_one_of(token, "\"'`");
}

/* Returns the size of the blank or comment that `text` starts with, or 0. */
static size_t gap_size(struct text text)
{
	if (text_starts(text, "//") || text_starts(text, "#"))
		return text_find(text, '\n');
	if (!text_starts(text, "/*"))
		return text.size > 0 && isspace((uint8_t)text.data[0]);
	const char *end = memmem(text.data + 2, text.size - 2, "*/", 2);
	return end ? (size_t)(end + 2 - text.data) : text.size;
}

static size_t quote_size(struct text text)
{
	return text_starts(text, "\"\"\"") || text_starts(text, "'''") ? 3 : 1;
}

/* Up to the closing quote or slash. Where the line ends first, it is a lone sign. */
static size_t quoted_size(struct text text)
{
	const size_t quote = quote_size(text);
	for (size_t at = quote; at + quote <= text.size; at += text.data[at] == '\\' ? 2 : 1) {
		if (text.data[at] == *text.data && memcmp(text.data + at, text.data, quote) == 0)
			return at + quote;
		if (text.data[at] == '\n' && quote == 1 && *text.data != '`')
			break;
	}
	return 1;
}

/* A slash where a value belongs opens a regular expression, whose quotes mean nothing. */
static size_t token_size(struct text text, struct text previous)
{
	if (is_one_of(text, "\"'`") || (*text.data == '/' && is_one_of(previous, "=([{,:;!&|?>")))
		return quoted_size(text);
	const bool is_number = is_one_of(text, "-.0123456789");
	size_t size = *text.data == '\\' && text.size > 1 ? 2 : 1;
	while ((is_number || is_name_byte(*text.data)) && size < text.size &&
	       (is_name_byte(text.data[size]) || (is_number && strchr("+-.", text.data[size]))))
		size++;
	return size;
}

/* Returns the next token, which is empty at the end. */
static struct text advance(struct reader *reader)
{
	struct text rest = reader->rest;
	for (size_t size; (size = gap_size(rest)) > 0; rest = text_skip(rest, size))
		reader->line += text_count(text_head(rest, size), '\n');
	reader->token = text_head(rest, rest.size > 0 ? token_size(rest, reader->token) : 0);
	reader->rest = text_skip(rest, reader->token.size);
	return reader->token;
}

static struct text contents_of(struct text token)
{
	const size_t quote = is_string(token) ? quote_size(token) : 0;
	return text_skip(text_head(token, token.size - quote), quote);
}

/* Takes what follows a backslash. */
static int32_t take_escape(struct text *rest)
{
	const char letter = *rest->data;
	char digits[5] = "";
	const size_t size = MIN(letter == 'u' ? 4 : letter == 'x' ? 2 : 0, rest->size - 1);
	memcpy(digits, rest->data + 1, size);
	*rest = text_skip(*rest, 1 + size);
	if (size == 0)
		return strchr("nrt", letter) ? '\n' : letter & 0x7f;
	const int32_t point = (int32_t)strtoul(digits, NULL, 16) & 0xffff;
	if (point < 0xd800 || point > 0xdbff || rest->size < 6 || !text_starts(*rest, "\\u"))
		return point > 0 && utf8proc_codepoint_valid(point) ? point : 0xfffd;
	/* The first half of a surrogate pair. */
	memcpy(digits, rest->data + 2, 4);
	*rest = text_skip(*rest, 6);
	return 0x10000 + (point - 0xd800) * 0x400 + (int32_t)(strtoul(digits, NULL, 16) & 0x3ff);
}

static bool add(struct reader *reader, enum node_kind kind, struct text text)
{
	struct buffer plain = {0};
	for (size_t size; (size = text_find(text, '\\')) + 1 < text.size;) {
		uint8_t bytes[4];
		buffer_add(&plain, text_head(text, size));
		text = text_skip(text, size + 1);
		size = (size_t)utf8proc_encode_char(take_escape(&text), bytes);
		buffer_add(&plain, (struct text){(const char *)bytes, size});
	}
	if (plain.size > 0)
		buffer_add(&plain, text);
	const bool ok = plain.failed ? error_no_memory(reader->error)
	                             : document_add(&reader->script->document, kind,
	                                            plain.size > 0 ? buffer_text(&plain) : text,
	                                            reader->line, reader->error);
	buffer_free(&plain);
	return ok;
}

static bool read_value(struct reader *reader);

static bool read_items(struct reader *reader, const char *end)
{
	/* Braces around bare strings are Python's set, or an array of C or Java. */
	struct reader ahead = *reader;
	const bool has_keys =
		*end == '}' && (text_is(advance(&ahead), end) || text_is(advance(&ahead), ":"));
	if (!add(reader, has_keys ? NODE_MAPPING : NODE_LIST, text_of("")))
		return false;
	while (!text_is(advance(reader), end)) {
		if (has_keys) {
			const struct text key = contents_of(reader->token);
			if (!text_is(advance(reader), ":") || !add(reader, NODE_STRING, key))
				return false;
			advance(reader);
		}
		if (!read_value(reader))
			return false;
		if (text_is(advance(reader), end))
			break;
		if (!text_is(reader->token, ","))
			return false;
	}
	document_close(&reader->script->document);
	return true;
}

/* Reads the value that begins with the last token. At code it fails, and sets no error. */
static bool read_value(struct reader *reader)
{
	const struct text token = reader->token;
	reader->strings += is_string(token);
	if (is_string(token))
		return add(reader, NODE_STRING, contents_of(token));
	if (is_one_of(token, "[{("))
		return read_items(reader, *token.data == '['   ? "]"
		                          : *token.data == '{' ? "}"
		                                               : ")");
	if (is_one_of(text_skip(token, text_starts(token, "-")), "0123456789"))
		return add(reader, NODE_STRING, token);
	/* Without its text, `true` cannot pass for a word. */
	if (text_starts(token, "...") ||
	    text_is_among(token, "true|false|null|None|nil|NaN|Infinity|-Infinity|undefined"))
		return add(reader, NODE_NULL, text_of(""));
	return false;
}

static bool is_cut_short(const struct reader *reader)
{
	return reader->token.size == 0 ||
	       (reader->token.size == 1 && is_one_of(reader->token, "\"'") &&
	        !text_has(reader->rest, '\n'));
}

/* Explains why read_value failed. */
static bool refuse(const struct reader *reader)
{
	if (reader->error->code != ERROR_NONE)
		return false;
	if (is_cut_short(reader))
		return error_at(reader->error, reader->line, "the JSON is cut short");
	return error_at(reader->error, reader->line, "not valid JSON at \"%s\"",
	                excerpt_of(reader->token).string);
}

/* Adds the data that begins with the last token, under `name`. Where that is no data, or has fewer
 * strings than `least`, it changes nothing. */
static bool try_data(struct reader *reader, struct text name, size_t least)
{
	struct document *document = &reader->script->document;
	const size_t count = document->count;
	const size_t size = document->text.size;
	struct reader trial = *reader;
	trial.strings = 0;
	if (!add(reader, NODE_STRING, name))
		return false;
	const bool is_data = read_value(&trial);
	if (is_data && trial.strings >= least) {
		*reader = trial;
		return true;
	}
	if (reader->error->code == ERROR_INTERNAL ||
	    (!is_data && trial.strings > 0 && is_cut_short(&trial)))
		return refuse(&trial);
	reader->error->code = ERROR_NONE;
	document->count = count;
	document->text.size = size;
	document->depth = 0;
	return true;
}

/* One with a word to a line is a list too. */
static bool read_loose_string(struct reader *reader, struct text name)
{
	struct text rest = contents_of(reader->token);
	const size_t lines = text_count(rest, '\n');
	const size_t words = scan_count_listed(rest);
	reader->line += lines;
	if (lines < 2 || words + 1 < lines || words > lines + 1) {
		reader->script->loose_words += words;
		return true;
	}
	bool ok = add(reader, NODE_STRING, name) && add(reader, NODE_LIST, text_of(""));
	for (struct text line; ok && text_token(&rest, "\n", &line);)
		ok = add(reader, NODE_STRING, line);
	if (ok)
		document_close(&reader->script->document);
	return ok;
}

static bool read_code(struct reader *reader)
{
	struct text latest = text_of(""); /* name or string */
	struct text name = latest;
	size_t typed_line = 0; /* on which the name is followed by a type, as in "words: list =" */
	for (struct text previous = latest; reader->token.size > 0;
	     previous = reader->token, advance(reader)) {
		const struct text token = reader->token;
		const bool is_assigned = is_one_of(previous, "=:") || text_is(previous, "default");
		/* A call or an index has a string or two. */
		if (is_one_of(token, "[{(") && !try_data(reader, name,
		                                         *token.data == '(' ? 3
		                                         : is_assigned      ? 0
		                                                            : 2))
			return false;
		if (is_string(token) && !read_loose_string(reader, name))
			return false;
		latest =
			is_string(token) || is_name_byte(*token.data) ? contents_of(token) : latest;
		if (text_is(token, ":") || (text_is(token, "=") && typed_line != reader->line))
			name = text_head(latest, latest.size <= MAX_NAME_BYTES ? latest.size : 0);
		typed_line = text_is(token, ":")       ? reader->line
		             : is_one_of(token, "=,}") ? 0
		                                       : typed_line;
	}
	return true;
}

bool script_read(struct script *script, struct text source, struct error *error)
{
	struct reader reader = {script, error, source, .line = 1};
	error->code = ERROR_NONE;
	script->is_code = !is_one_of(advance(&reader), "[{");
	if (!add(&reader, script->is_code ? NODE_MAPPING : NODE_LIST, text_of("")))
		return false;
	/* So that the root is no level of the data. */
	document_close(&script->document);
	if (script->is_code && !read_code(&reader))
		return false;
	for (; reader.token.size > 0; advance(&reader))
		if (!text_is(reader.token, ";") && !read_value(&reader))
			return refuse(&reader);
	script->document.nodes->extent = (uint32_t)script->document.count;
	return true;
}
