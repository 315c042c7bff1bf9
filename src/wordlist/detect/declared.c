/* Reads the first lines of a table where they say how it is written, so that nothing need be
 * guessed. */
#include "detect.h"
#include "rules.h"

/* Takes Excel's "sep=;". */
static bool take_excel_line(struct text text, struct shape *shape)
{
	struct lines lines = {.rest = text, .number = 1};
	struct text line;
	if (!text_cut(&lines.rest, '\n', &line))
		return false;
	line = scan_unquote(line);
	if (line.size != strlen("sep=;") || !text_starts(line, "sep="))
		return false;
	shape->body = lines;
	shape->delimiter = line.data[line.size - 1];
	return true;
}

/* Returns the delimiter that Anki means by `name`, or 0 for blanks and for what Anki does not
 * know. */
static char separator_named(struct text name)
{
	static const struct {
		const char *name;
		char delimiter;
	} separators[] = {
		{"tab", '\t'}, {"comma", ','}, {"semicolon", ';'}, {"pipe", '|'}, {"colon", ':'}};
	for (size_t i = 0; i < COUNT_OF(separators); i++)
		if (text_is_caseless(scan_trim(name), separators[i].name) ||
		    (name.size == 1 && *name.data == separators[i].delimiter))
			return separators[i].delimiter;
	return 0;
}

/* Takes Anki's "#separator:tab", "#columns:Front<tab>Back" and "#tags column:3". Anki writes no
 * header. */
static void take_anki_lines(struct text text, struct shape *shape)
{
	static const char keys_of_columns_aside[] =
		"#guid column|#notetype column|#deck column|#tags column";
	struct shape declared = *shape;
	bool has_separator = false;
	for (struct text line; text_token(&text, "\n", &line) && line_is_directive(line);) {
		const struct text key = text_head(line, text_find(line, ':'));
		uint64_t number;
		line = text_skip(line, key.size + 1);
		if (text_is(key, "#separator")) {
			has_separator = true;
			declared.delimiter = separator_named(line);
		} else if (text_is(key, "#columns")) {
			declared.column_names = line;
		} else if (text_is_among(key, keys_of_columns_aside) &&
		           text_to_u64(scan_trim(line), &number) &&
		           number - 1 < TABLE_MAX_COLUMNS) {
			declared.columns_aside |= columns_only((size_t)number - 1);
		}
	}
	if (declared.delimiter)
		*shape = declared;
	if (has_separator)
		shape->has_no_header = true;
}

void declared_take(struct text text, struct shape *shape)
{
	if (!take_excel_line(text, shape))
		take_anki_lines(text, shape);
}

bool detect_is_html(struct text text)
{
	for (struct text line; text_token(&text, "\n", &line) && line_is_directive(line);)
		if (text_starts(line, "#html:"))
			return text_is_caseless(scan_trim(text_skip(line, strlen("#html:"))),
			                        "true");
	return false;
}
