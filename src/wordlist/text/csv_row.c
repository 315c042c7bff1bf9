/* Cuts a row into cells, with libcsv where it has quotes. */
#include "ladder/wordlist/csv_row.h"

#include "ladder/base/array.h"

#include <csv.h>

struct reader {
	struct csv_row *row;
	bool has_ended;
};

static void on_cell(void *data, size_t size, void *context)
{
	struct csv_row *row = ((struct reader *)context)->row;
	buffer_add(&row->unquoted, (struct text){data, size});
	if (row->count < CSV_ROW_MAX_CELLS)
		row->cells[row->count++].size = size;
}

static void on_row_end(int terminator, void *reader)
{
	(void)terminator;
	((struct reader *)reader)->has_ended = true;
}

/* Reads a row with libcsv. Returns false at a misplaced quote, which only a strict reading
 * minds. */
static bool parse_quoted(struct reader *reader, struct text text, char delimiter, bool is_strict)
{
	struct csv_row *row = reader->row;
	struct csv_parser parser;
	bool is_sound = true;
	csv_init(&parser, is_strict ? CSV_STRICT : 0);
	csv_set_delim(&parser, (unsigned char)delimiter);
	buffer_clear(&row->unquoted);
	row->count = 0;
	for (struct text rest = text, line;
	     is_sound && !reader->has_ended && text_cut(&rest, '\n', &line);) {
		/* libcsv's buffer grows by this much, so it must grow with the cell. */
		csv_set_blk_size(&parser, (size_t)(rest.data - text.data) + 1);
		is_sound = csv_parse(&parser, line.data, line.size, on_cell, NULL, reader) ==
		           line.size;
		if (line.data == text.data)
			row->first_long_cell = row->count;
		row->text = text_head(text, (size_t)(line.data + line.size - text.data));
		if (is_sound)
			is_sound = csv_parse(&parser, "\n", 1, on_cell, on_row_end, reader) == 1;
	}
	if (csv_error(&parser) == CSV_ENOMEM)
		row->unquoted.failed = true;
	csv_free(&parser);
	const char *at = buffer_text(&row->unquoted).data;
	for (size_t i = 0; i < row->count && !row->unquoted.failed; at += row->cells[i++].size)
		row->cells[i].data = at;
	if (row->unquoted.failed)
		row->count = 0;
	return is_sound || row->unquoted.failed;
}

void csv_row_read_plainly(struct csv_row *row, struct text text, char delimiter)
{
	row->text = text_head(text, text_find(text, '\n'));
	row->count = 0;
	for (text = row->text;
	     row->count < CSV_ROW_MAX_CELLS && text_cut(&text, delimiter, &row->cells[row->count]);)
		row->count++;
	/* "hot," has two cells, as it would with quotes. */
	if (row->count > 0 && row->count < CSV_ROW_MAX_CELLS &&
	    row->text.data[row->text.size - 1] == delimiter)
		row->cells[row->count++] = text;
}

bool csv_row_read(struct csv_row *row, struct text text, char delimiter)
{
	struct reader reader = {row, false};
	csv_row_read_plainly(row, text, delimiter);
	if (!text_has(row->text, '"'))
		return true;
	if (parse_quoted(&reader, text, delimiter, true))
		return reader.has_ended || row->unquoted.failed;
	/* CSV may have quotes that were not doubled inside a quoted cell, if that ends on its line.
	 */
	if (strchr(",;", delimiter) && !text_has(row->text, '\n'))
		parse_quoted(&reader, row->text, delimiter, false);
	if (!reader.has_ended)
		csv_row_read_plainly(row, text, delimiter);
	return true;
}
