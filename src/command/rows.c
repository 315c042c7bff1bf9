#include "rows.h"

static void write_line(void *state, uint64_t row, struct buffer *out)
{
	(void)row;
	struct text_rows *rows = state;
	const struct text rest = text_skip(buffer_text(&rows->lines), rows->written);
	const size_t size = text_find(rest, '\n') + 1;
	buffer_add(out, text_head(rest, size));
	rows->written += size;
}

static size_t text_rows_bytes(const void *state)
{
	return ((const struct text_rows *)state)->lines.capacity;
}

static void text_rows_free(void *state)
{
	buffer_free(&((struct text_rows *)state)->lines);
}

struct text_rows *text_rows_open(const struct call *call)
{
	static const struct cursor_type type = {sizeof(struct text_rows), write_line,
	                                        text_rows_bytes, .free = text_rows_free};
	struct text_rows *rows = reply_cursor(call->reply, &type);
	if (!rows)
		return NULL;
	buffer_clear(&rows->lines);
	rows->written = 0;
	return rows;
}

bool text_rows_send(const struct call *call, const struct text_rows *rows)
{
	call->reply->rows = text_count(buffer_text(&rows->lines), '\n');
	return !rows->lines.failed;
}

static void write_words(void *state, uint64_t row, struct buffer *out)
{
	const struct word_rows *rows = state;
	const word_id *words = rows->words.ids + row * rows->width;
	for (size_t i = 0; i < rows->width; i++) {
		buffer_add(out, graph_word(rows->graph, words[i]));
		buffer_add_byte(out, i + 1 < rows->width ? ' ' : '\n');
	}
}

static size_t word_rows_bytes(const void *state)
{
	return id_list_bytes(&((const struct word_rows *)state)->words);
}

static void word_rows_free(void *state)
{
	id_list_free(&((struct word_rows *)state)->words);
}

struct word_rows *word_rows_open(const struct call *call, size_t width)
{
	static const struct cursor_type type = {sizeof(struct word_rows), write_words,
	                                        word_rows_bytes, .free = word_rows_free};
	struct word_rows *rows = reply_cursor(call->reply, &type);
	if (!rows)
		return NULL;
	rows->graph = call->graph;
	rows->words.count = 0;
	rows->width = width;
	return rows;
}
