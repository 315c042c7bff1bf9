/* Cuts up rows with a delimiter between their cells. */
#include "cells.h"

#include "ladder/wordlist/csv_row.h"

struct splitter {
	struct table *table;
	const struct spelling *spelling;
	char delimiter;
	struct csv_row row;
	/* This is the last row that had no quote, or else the first row. */
	struct text plain_line;
	column_set widths;    /* This has a bit for the last cell of each row so far. */
	bool row_opens_table; /* The line above the last row has no delimiter. */
};

/* Returns whether most lines that a quote would swallow are rows, like the last plain one. */
static bool swallows_rows(const struct splitter *splitter)
{
	enum { ENOUGH = 512 };
	const char delimiter = splitter->delimiter;
	const size_t delimiters = text_count(splitter->plain_line, delimiter);
	struct text text = splitter->row.text;
	struct text line;
	size_t lines = 0;
	size_t rows = 0;
	for (text_cut(&text, '\n', &line); lines < ENOUGH && text_token(&text, "\n", &line);
	     lines++)
		if (text_count(line, delimiter) == delimiters &&
		    !text_has(scan_trim(text_head(line, text_find(line, delimiter))), ' '))
			rows++;
	return is_most(rows, lines);
}

/* Returns whether the cell of several lines is where the word should be: the row has no other, or
 * the row before has its word there. The first row may be a header, which has words everywhere. */
static bool is_in_place_of_word(const struct splitter *splitter)
{
	const struct table *table = splitter->table;
	const struct csv_row *row = &splitter->row;
	size_t first_word = 0;
	while (first_word < row->count &&
	       !scan_is_word(splitter->spelling, scan_trim(row->cells[first_word])))
		first_word++;
	if (first_word == row->count)
		return true;
	for (size_t i = 0; table->lines.count > 1 && i < table->width; i++)
		if (scan_is_word(splitter->spelling, table_cell(table, table->lines.count - 1, i)))
			return i == row->first_long_cell;
	return false;
}

/* Returns whether a quote that its line does not close is a mere character. Only CSV is sure to
 * quote, and even there a word holds no line break: in a list of tokens, `"` may be an entry. */
static bool is_stray_quote(const struct splitter *splitter, bool is_closed)
{
	const bool is_csv = splitter->delimiter == ',' || splitter->delimiter == ';';
	if (!is_closed)
		return !is_csv || swallows_rows(splitter);
	if (is_csv && !is_in_place_of_word(splitter))
		return false;
	return swallows_rows(splitter);
}

/* Reads the row that `text` and its first `line` start with. Returns false if its quote never
 * closes. */
static bool read_row(struct splitter *splitter, struct text text, struct text line)
{
	const bool is_closed = csv_row_read(&splitter->row, text, splitter->delimiter);
	if (!splitter->plain_line.data || !text_has(line, '"'))
		splitter->plain_line = line;
	if (is_closed && splitter->row.text.size <= line.size)
		return true;
	if (!is_stray_quote(splitter, is_closed))
		return is_closed;
	csv_row_read_plainly(&splitter->row, text, splitter->delimiter);
	return true;
}

/* Returns whether the rule is Markdown's |---|---| and the row above it a header. Within a table,
 * | - | - | is an empty row, and a rule with no row below it is a border. */
static bool is_under_header(const struct splitter *splitter, struct text rule, struct lines below)
{
	const struct id_list *lines = &splitter->table->lines;
	if (splitter->delimiter != '|' || !text_has(rule, '|') ||
	    text_find_any(rule, "+=_") < rule.size || lines->count == 0 ||
	    lines->ids[lines->count - 1] + 1 != below.number)
		return false;
	return splitter->row_opens_table ||
	       (text_contains(rule, "---") && text_has(lines_peek(below), '|'));
}

/* "#ff0000,red" and "//x7Q,red" have the cells of a row. Above the first row, "# words, by level"
 * is a remark. */
static bool is_row_like_comment(struct splitter *splitter, struct text line)
{
	const bool is_remark = splitter->table->lines.count == 0 && text_starts(line, "# ") &&
	                       scan_word_size(text_skip(line, strlen("# "))) > 0;
	const bool may_be_cell =
		text_starts(line, "#") || (text_starts(line, "//") && !text_starts(line, "// "));
	if (!may_be_cell || is_remark || line_is_directive(line))
		return false;
	const bool is_closed = csv_row_read(&splitter->row, line, splitter->delimiter);
	const size_t cells = splitter->row.count;
	/* The cells after one of several lines are still to come. */
	return cells > 0 &&
	       (!is_closed || (cells > 1 && (splitter->widths & columns_only(cells - 1))));
}

/* Returns the widths of the first rows that are not like comments. If there are none, any width
 * will do. */
static column_set first_widths(struct splitter *splitter, struct text text)
{
	enum { ENOUGH = 16 };
	column_set widths = 0;
	struct text line;
	for (size_t rows = 0; rows < ENOUGH && text_cut(&text, '\n', &line);) {
		if (line_is_comment(scan_trim(line)) || !text_has(line, splitter->delimiter))
			continue;
		csv_row_read(&splitter->row, line, splitter->delimiter);
		widths |= columns_only(MAX(splitter->row.count, 1) - 1);
		rows++;
	}
	return widths != 0 ? widths : UINT64_MAX;
}

/* Adds the row that was read to the table. Returns false if it has no cell. */
static bool add_cells(struct splitter *splitter, size_t line)
{
	const struct csv_row *row = &splitter->row;
	size_t first = 0;
	if (row->unquoted.failed)
		splitter->table->failed = true;
	while (first < row->count && scan_trim(row->cells[first]).size == 0)
		first++;
	if (first == row->count)
		return false;
	splitter->widths |= columns_only(row->count - 1);
	table_begin_row(splitter->table, line);
	for (size_t i = first; i < row->count; i++)
		table_add(splitter->table, i, scan_unquote(scan_trim(row->cells[i])));
	return true;
}

static void record_blank(struct table *table)
{
	if (table->row_after_blank == 0)
		table->row_after_blank = table->lines.count;
}

static bool split(struct splitter *splitter, struct lines lines, struct error *error)
{
	struct table *table = splitter->table;
	splitter->widths = first_widths(splitter, lines.rest);
	for (struct text line = text_of(""); lines.rest.size > 0 && !table->failed;) {
		const struct text text = lines.rest;
		const struct text above = line;
		text_cut(&lines.rest, '\n', &line);
		lines.number++;
		const struct text trimmed = scan_trim(line);
		if (line_is_blank(trimmed)) {
			record_blank(table);
			continue;
		}
		if (line_is_rule(trimmed)) {
			if (!table->has_no_header && is_under_header(splitter, trimmed, lines))
				if (!id_list_add(&table->headers, (uint32_t)table->lines.count - 1))
					table->failed = true;
			continue;
		}
		if (line_is_comment(trimmed) && !is_row_like_comment(splitter, line))
			continue;
		splitter->row_opens_table = !text_has(above, splitter->delimiter);
		if (!read_row(splitter, text, line))
			return error_at(
				error, lines.number,
				"a quote opens here and never closes; is the file cut short?");
		if (!add_cells(splitter, lines.number))
			record_blank(table);
		lines.number += text_count(text_skip(splitter->row.text, line.size), '\n');
		lines.rest = text_skip(text, MIN(splitter->row.text.size + 1, text.size));
	}
	return true;
}

bool delimited_split(struct table *table, const struct word_sink *sink, const struct shape *shape)
{
	struct splitter splitter = {table, sink->target->spelling, .delimiter = shape->delimiter};
	table->word_leads = shape->delimiter == ':' || shape->delimiter == '=';
	const bool ok = split(&splitter, shape->body, sink->error);
	buffer_free(&splitter.row.unquoted);
	return ok;
}
