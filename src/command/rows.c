#include "rows.h"

static void write_line(struct rows *rows, uint64_t row, struct buffer *out)
{
	(void)row;
	const struct text rest = text_skip(buffer_text(&rows->text), rows->at);
	const size_t size = text_find(rest, '\n') + 1;
	buffer_add(out, text_head(rest, size));
	rows->at += size;
}

static void write_words(struct rows *rows, uint64_t row, struct buffer *out)
{
	const struct id_span words = rows_ids(rows, row);
	for (size_t i = 0; i < words.count; i++) {
		const struct text word = graph_word(rows->graph, words.ids[i]);
		if (!buffer_reserve(out, word.size + WORD_PADDING))
			return;
		word_copy(out->data + out->size, word);
		out->size += word.size;
		out->data[out->size++] = i + 1 < words.count ? ' ' : '\n';
	}
}

static void write_between_ends(struct rows *rows, uint64_t row, struct buffer *out)
{
	const struct id_span between = rows_ids(rows, row);
	buffer_add(out, rows->query.begin.text);
	for (size_t i = 0; i < between.count; i++) {
		buffer_add_byte(out, ' ');
		buffer_add(out, graph_word(rows->graph, between.ids[i]));
	}
	if (!text_equal(rows->query.begin.text, rows->query.end.text)) {
		buffer_add_byte(out, ' ');
		buffer_add(out, rows->query.end.text);
	}
	buffer_add_byte(out, '\n');
}

const struct cursor text_cursor = {.write_row = write_line};
const struct cursor words_cursor = {.write_row = write_words};
const struct cursor between_cursor = {.write_row = write_between_ends};

void rows_clear(struct rows *rows)
{
	if (rows->own_graph)
		graph_free(rows->own_graph);
	rows->own_graph = NULL;
	rows->avoided.count = rows->ids.count = rows->uncommon.count = 0;
	rows->first = rows->at = 0;
	rows->width = 1;
	buffer_clear(&rows->text);
	buffer_clear(&rows->key);
}

size_t rows_bytes(const struct rows *rows)
{
	return sizeof *rows + (rows->own_graph ? graph_bytes(rows->own_graph) : 0) +
	       id_list_bytes(&rows->avoided) + dag_bytes(&rows->dag) + walk_bytes(&rows->walk) +
	       best_order_bytes(&rows->order) + id_list_bytes(&rows->ids) +
	       id_list_bytes(&rows->uncommon) + id_list_bytes(&rows->level_ends) +
	       rows->text.capacity + rows->key.capacity;
}

void rows_destroy(struct rows *rows)
{
	if (!rows)
		return;
	graph_free(rows->own_graph);
	id_list_free(&rows->avoided);
	dag_free(&rows->dag);
	walk_free(&rows->walk);
	best_order_free(&rows->order);
	id_list_free(&rows->ids);
	id_list_free(&rows->uncommon);
	id_list_free(&rows->level_ends);
	buffer_free(&rows->text);
	buffer_free(&rows->key);
	array_free(rows);
}
