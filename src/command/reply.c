#include "ladder/command/reply.h"

#include "ladder/base/utf8.h"

#include <stdlib.h>

void reply_succeed(struct reply *reply)
{
	reply->error = ERROR_NONE;
	reply->header_written = false;
	reply->rows = 0;
	buffer_clear(&reply->header);
	buffer_clear(&reply->lines);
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

bool reply_write(struct reply *reply, struct buffer *out, size_t enough)
{
	if (!reply->header_written)
		write_header(reply, out);
	reply->header_written = true;
	for (; reply->rows > 0 && out->size < enough && !out->failed;
	     reply->rows--, reply->position++)
		reply->write_row(reply, out);
	return reply->rows == 0;
}

void reply_free(struct reply *reply)
{
	buffer_free(&reply->header);
	buffer_free(&reply->lines);
	dag_free(&reply->dag);
	walk_free(&reply->walk);
	id_list_free(&reply->ids);
	id_list_free(&reply->bounds);
	*reply = (struct reply){0};
}

void reply_destroy(struct reply *reply)
{
	if (reply)
		reply_free(reply);
	free(reply);
}
