#include "documents.h"

#include <ctype.h>

/* A name is written again before each value that follows it. */
enum { MAX_NAME_BYTES = 128 };

struct rewriter {
	struct text rest;
	struct buffer *json;
	size_t depth;
	uint64_t objects; /* a bit for each open bracket: whether it has keys */
	bool at_item;     /* in a script, where an item or member may begin */
	bool is_script;
	size_t loose_strings;
	bool after_value;
	size_t comma;         /* where the last token was written, if it was a comma; else 0 */
	struct text previous; /* the last token outside the data */
	struct text name;     /* of the variable being declared */
};

static bool is_name_byte(char byte)
{
	return isalnum((unsigned char)byte) || byte == '_' || byte == '$' || (uint8_t)byte >= 0x80;
}

static bool is_quote(char byte)
{
	return byte == '"' || byte == '\'' || byte == '`';
}

/* Returns the size of the blank or comment that `text` starts with, or 0. */
static size_t gap_size(struct text text)
{
	if (text_starts(text, "//") || text_starts(text, "#"))
		return text_find(text, '\n');
	if (!text_starts(text, "/*"))
		return text.size > 0 && isspace((unsigned char)text.data[0]);
	const char *end = memmem(text.data + 2, text.size - 2, "*/", 2);
	return end ? (size_t)(end + 2 - text.data) : text.size;
}

static void pass_gaps(struct rewriter *rewriter)
{
	for (size_t size; (size = gap_size(rewriter->rest)) > 0;
	     rewriter->rest = text_skip(rewriter->rest, size)) {
		buffer_add_byte(rewriter->json, ' ');
		for (size_t lines = text_count(text_head(rewriter->rest, size), '\n'); lines > 0;
		     lines--)
			buffer_add_byte(rewriter->json, '\n');
	}
}

static size_t token_size(struct text text)
{
	size_t size = 1;
	if (is_quote(text.data[0])) {
		while (size < text.size && text.data[size] != text.data[0] &&
		       (text.data[size] != '\n' || text.data[0] == '`'))
			size += text.data[size] == '\\' ? 2 : 1;
		return size < text.size ? size + 1 : text.size;
	}
	while (is_name_byte(text.data[0]) && size < text.size && is_name_byte(text.data[size]))
		size++;
	return size;
}

static struct text take_token(struct text *rest)
{
	for (size_t size; (size = gap_size(*rest)) > 0;)
		*rest = text_skip(*rest, size);
	const struct text token = text_head(*rest, rest->size > 0 ? token_size(*rest) : 0);
	*rest = text_skip(*rest, token.size);
	return token;
}

static struct text next_token(struct text rest)
{
	return take_token(&rest);
}

static bool is_one_of(struct text token, const char *bytes)
{
	return token.size > 0 && strchr(bytes, token.data[0]);
}

/* Whether the item or member that `rest` starts with is code, such as a spread, a call or a
 * method. A closing bracket never is, so passing over code always moves on. */
static bool is_code(struct text rest, bool is_member)
{
	struct text token = take_token(&rest);
	if (is_member && !is_one_of(token, "]}")) {
		if (!text_is(take_token(&rest), ":"))
			return rest.size > 0;
		token = take_token(&rest);
	}
	if (token.size == 0 || is_one_of(token, "[]{}"))
		return false;
	struct text number = {token.data, (size_t)(rest.data + rest.size - token.data)};
	const bool is_number = is_one_of(token, "-0123456789");
	while (is_number && is_one_of(number, "+-.0123456789eE"))
		number = text_skip(number, 1);
	const struct text next = take_token(is_number ? &number : &rest);
	return (next.size > 0 && !is_one_of(next, ",]}\"'")) ||
	       !(is_number || is_quote(token.data[0]) ||
	         text_is_among(token, "true|false|null|NaN|Infinity|undefined|None"));
}

/* A slash where a value belongs opens a regular expression, whose brackets and quotes mean nothing.
 */
static void pass_regex(struct text *rest, struct text previous, struct text token)
{
	if (!text_is(token, "/") ||
	    !(is_one_of(previous, "=([{,:;!&|?>") || text_is(previous, "return")))
		return;
	size_t size = 0;
	while (size < rest->size && rest->data[size] != '/' && rest->data[size] != '\n')
		size += rest->data[size] == '\\' ? 2 : 1;
	*rest = text_skip(*rest,
	                  MIN(size + (size < rest->size && rest->data[size] == '/'), rest->size));
}

/* Passes over code and its comma, but keeps its lines. */
static void pass_code(struct rewriter *rewriter)
{
	struct text previous = text_of(",");
	for (size_t depth = 0;;) {
		pass_gaps(rewriter);
		if (rewriter->rest.size == 0 || (depth == 0 && is_one_of(rewriter->rest, "]}")))
			return;
		const struct text token = take_token(&rewriter->rest);
		pass_regex(&rewriter->rest, previous, token);
		previous = token;
		depth += is_one_of(token, "([{");
		depth -= depth > 0 && is_one_of(token, ")]}");
		if (depth == 0 && text_is(token, ","))
			return;
	}
}

static void write_string(struct buffer *json, struct text token)
{
	const char quote = token.data[0];
	buffer_add_byte(json, '"');
	for (size_t at = 1; at < token.size; at++) {
		const char byte = token.data[at];
		if (byte == '\\' && at + 1 < token.size) {
			at++;
			if (token.data[at] == '"' || !is_quote(token.data[at]))
				buffer_add_byte(json, '\\');
			buffer_add_byte(json, token.data[at]);
		} else if (byte == quote || byte == '"') {
			buffer_add_string(json, byte == quote ? "\"" : "\\\"");
		} else {
			buffer_add_byte(json, byte);
		}
	}
}

static void write_quoted(struct buffer *json, struct text name)
{
	buffer_add_byte(json, '"');
	buffer_add(json, name);
	buffer_add_byte(json, '"');
}

static void rewrite_data(struct rewriter *rewriter, struct text token)
{
	struct buffer *json = rewriter->json;
	const char first = token.data[0];
	rewriter->at_item = rewriter->is_script && is_one_of(token, "[{,");
	if (first == '[' || first == '{') {
		/* Braces around bare strings are Python's set, or an array of C or Java. */
		struct text ahead = rewriter->rest;
		const bool is_set = rewriter->is_script && is_one_of(take_token(&ahead), "\"'") &&
		                    is_one_of(take_token(&ahead), ",}");
		rewriter->objects = rewriter->objects << 1 | (first == '{' && !is_set);
		rewriter->depth++;
		token = text_of(rewriter->objects & 1 ? "{" : "[");
	} else if (first == ']' || first == '}') {
		token = !rewriter->is_script || (rewriter->objects & 1) ? token : text_of("]");
		rewriter->objects >>= 1;
		rewriter->depth--;
		if (rewriter->comma != 0 && !json->failed)
			json->data[rewriter->comma] = ' ';
	}

	rewriter->comma = first == ',' ? json->size : 0;

	if (is_quote(first))
		write_string(json, token);
	else if (is_name_byte(first) && text_is(next_token(rewriter->rest), ":"))
		write_quoted(json, token);
	else if (is_name_byte(first) && text_is_among(token, "NaN|Infinity|undefined|None"))
		buffer_add_string(json, "null");
	else
		buffer_add(json, token);

	/* Code may also follow a nested value, as in [1].map(f). */
	if (rewriter->is_script && rewriter->depth > 0 && is_one_of(token, "]}") &&
	    !is_one_of(next_token(rewriter->rest), ",]}")) {
		pass_code(rewriter);
		rewrite_data(rewriter, text_of(","));
	}
}

/* Outside the data, only the names matter, and which brackets open a value. */
static void read_script(struct rewriter *rewriter, struct text token)
{
	const bool is_bracket = text_is(token, "[") || text_is(token, "{");
	rewriter->is_script |= !is_bracket && !rewriter->after_value;
	if (!rewriter->is_script) {
		rewriter->after_value = true;
		if (is_bracket)
			rewrite_data(rewriter, token);
		else if (!text_is(token, ";"))
			buffer_add(rewriter->json, token);
		return;
	}
	pass_regex(&rewriter->rest, rewriter->previous, token);
	rewriter->loose_strings += is_quote(token.data[0]);
	if (is_bracket && text_is_among(rewriter->previous, "=|(|default")) {
		write_quoted(rewriter->json,
		             rewriter->name.size <= MAX_NAME_BYTES ? rewriter->name : text_of("_"));
		rewrite_data(rewriter, token);
	} else if (is_name_byte(token.data[0]) &&
	           (text_is_among(rewriter->previous, "const|let|var") ||
	            text_starts(rewriter->rest, " =") || text_starts(rewriter->rest, " +=") ||
	            text_starts(rewriter->rest, "=") || text_is(token, "default"))) {
		rewriter->name = token;
	}
	rewriter->previous = token;
}

struct script js_to_json(struct text source)
{
	struct buffer json = {0};
	struct rewriter rewriter = {
		.rest = source, .json = &json, .previous = text_of(""), .name = text_of("")};
	for (pass_gaps(&rewriter); rewriter.rest.size > 0; pass_gaps(&rewriter)) {
		if (rewriter.depth > 0 && rewriter.at_item &&
		    is_code(rewriter.rest, rewriter.objects & 1)) {
			pass_code(&rewriter);
			continue;
		}
		const struct text token = take_token(&rewriter.rest);
		if (rewriter.depth > 0)
			rewrite_data(&rewriter, token);
		else
			read_script(&rewriter, token);
	}
	return (struct script){json, rewriter.is_script, rewriter.loose_strings};
}
