#include "ladder/command/reply.h"

#include "ladder/base/utf8.h"
#include "rows.h"

void reply_succeed(struct reply *reply)
{
	if (reply->source)
		rows_clear(reply->source);
	reply->error = ERROR_NONE;
	reply->verb = NULL;
	reply->dictionary = NULL;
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

static uint64_t write_some_rows(struct reply *reply, struct buffer *out, size_t enough)
{
	struct rows *source = reply->source;
	const struct cursor *cursor = source->cursor;
	if (cursor->write_rows)
		return cursor->write_rows(source, reply->rows, out, enough);
	struct budget budget = budget_brief(REPLY_WRITE_UNITS);
	uint64_t written = 0;
	for (; written < reply->rows && out->size < enough && !out->failed && budget.left > 0;
	     written++) {
		const uint64_t row = reply->position + written;
		if (cursor->seek && !cursor->seek(source, row, &budget))
			break;
		cursor->write_row(source, row, out);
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
	const uint64_t written = write_some_rows(reply, out, enough);
	reply->rows -= written;
	reply->position += written;
	return reply->rows == 0;
}

size_t reply_bytes(const struct reply *reply)
{
	return reply->header.capacity + (reply->source ? rows_bytes(reply->source) : 0);
}

void reply_free_source(struct reply *reply)
{
	rows_destroy(reply->source);
	reply->source = NULL;
}

void reply_free(struct reply *reply)
{
	reply_free_source(reply);
	buffer_free(&reply->header);
	*reply = (struct reply){0};
}

void reply_destroy(struct reply *reply)
{
	if (reply)
		reply_free(reply);
	array_free(reply);
}
