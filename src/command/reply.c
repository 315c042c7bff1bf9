#include "ladder/command/reply.h"

#include "ladder/base/array.h"
#include "ladder/base/utf8.h"
#include "ladder/engine/graph.h"

#include <stdlib.h>

struct cursor {
	const struct cursor_type *type;
	struct cursor *next;
	max_align_t state[];
};

void *reply_cursor(struct reply *reply, const struct cursor_type *type)
{
	struct cursor **place = &reply->cursors;
	while (*place && (*place)->type != type)
		place = &(*place)->next;
	struct cursor *cursor = *place ? *place : array_new(1, sizeof *cursor + type->size);
	if (!cursor)
		return NULL;
	*place = cursor->next;
	cursor->type = type;
	cursor->next = reply->cursors;
	reply->cursors = cursor;
	return cursor->state;
}

static void free_own_graph(struct reply *reply)
{
	graph_free(reply->own_graph);
	reply->own_graph = NULL;
}

void reply_succeed(struct reply *reply)
{
	if (reply->own_graph)
		free_own_graph(reply);
	reply->error = ERROR_NONE;
	reply->header_written = false;
	reply->rows = reply->position = 0;
	buffer_clear(&reply->header);
}

void reply_fail(struct reply *reply, const struct error *error)
{
	char escaped[ERROR_TEXT_BYTES];
	utf8_escape(escaped, sizeof escaped, text_of(error->text));
	reply_succeed(reply);
	reply->error = error->code;
	buffer_add_string(&reply->header, escaped);
}

static void write_header(const struct reply *reply, struct buffer *out)
{
	if (reply->error == ERROR_NONE) {
		buffer_add_string(out, "OK ");
		buffer_add_number(out, reply->rows);
	} else {
		buffer_add_string(out, "ERR ");
		buffer_add_string(out, error_name(reply->error));
		buffer_add_string(out,
		                  reply->header.failed ? " (no memory left to say more)" : " ");
	}
	buffer_add(out, buffer_text(&reply->header));
	buffer_add_byte(out, '\n');
}

static uint64_t write_each_row(struct reply *reply, struct buffer *out, size_t enough)
{
	struct cursor *cursor = reply->cursors;
	struct budget budget = {.left = BUDGET_SLICE / 4};
	uint64_t written = 0;
	for (; written < reply->rows && out->size < enough && !out->failed; written++) {
		const uint64_t row = reply->position + written;
		if (cursor->type->seek &&
		    (budget.left <= 0 || !cursor->type->seek(cursor->state, row, &budget)))
			break;
		cursor->type->write_row(cursor->state, row, out);
	}
	return written;
}

bool reply_write(struct reply *reply, struct buffer *out, size_t enough)
{
	if (!reply->header_written)
		write_header(reply, out);
	reply->header_written = true;
	if (reply->rows == 0)
		return true;
	struct cursor *cursor = reply->cursors;
	const uint64_t written =
		cursor->type->write_rows
			? cursor->type->write_rows(cursor->state, reply->rows, out, enough)
			: write_each_row(reply, out, enough);
	reply->rows -= written;
	reply->position += written;
	return reply->rows == 0;
}

size_t reply_bytes(const struct reply *reply)
{
	size_t bytes =
		reply->header.capacity + (reply->own_graph ? graph_bytes(reply->own_graph) : 0);
	for (const struct cursor *cursor = reply->cursors; cursor; cursor = cursor->next)
		bytes += cursor->type->size +
		         (cursor->type->bytes ? cursor->type->bytes(cursor->state) : 0);
	return bytes;
}

void reply_free_cursors(struct reply *reply)
{
	for (struct cursor *cursor = reply->cursors, *next; cursor; cursor = next) {
		next = cursor->next;
		if (cursor->type->free)
			cursor->type->free(cursor->state);
		free(cursor);
	}
	reply->cursors = NULL;
	free_own_graph(reply);
}

void reply_free(struct reply *reply)
{
	reply_free_cursors(reply);
	buffer_free(&reply->header);
	*reply = (struct reply){0};
}

void reply_destroy(struct reply *reply)
{
	if (reply)
		reply_free(reply);
	free(reply);
}
