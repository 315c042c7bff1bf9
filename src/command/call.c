#include "call.h"

#include "ladder/base/utf8.h"

#include <inttypes.h>

bool call_word(const struct call *call, struct text raw, struct word *storage, struct word_ref *ref)
{
	const enum spelling_verdict verdict =
		spelling_apply(&call->dictionary->spelling, raw, storage);
	if (verdict == SPELLING_TOO_LONG)
		return error_set(call->error, ERROR_BAD_WORD,
		                 "a word has at most %d letters and %d bytes", WORD_MAX_LETTERS,
		                 WORD_MAX_BYTES);
	if (verdict != SPELLING_WORD)
		return error_set(call->error, ERROR_BAD_WORD,
		                 "\"%s\" is not a word in this dictionary's alphabet",
		                 excerpt_of(raw).string);
	*ref = (struct word_ref){word_text(storage),
	                         word_set_find(&call->graph->words, word_text(storage))};
	return true;
}

bool call_page_fits(const struct call *call, uint64_t available)
{
	call->reply->position = call->request->offset;
	call->reply->rows = available < call->request->limit ? available : call->request->limit;
	return call->reply->rows <= call->context->max_rows;
}

bool call_refuse_page(const struct call *call, struct text total)
{
	return error_set(call->error, ERROR_TOO_MANY,
	                 "a reply holds at most %" PRIu64
	                 " rows, so page with limit= and offset=%s%.*s",
	                 call->context->max_rows, total.size > 0 ? "; the total is " : "",
	                 (int)total.size, total.data);
}

bool call_page(const struct call *call, uint64_t total,
               void (*write_row)(struct reply *, struct buffer *))
{
	struct reply *reply = call->reply;
	const uint64_t available =
		total > call->request->offset ? total - call->request->offset : 0;
	reply->write_row = write_row;
	if (call_page_fits(call, available))
		return true;
	buffer_add_number(&reply->lines, total);
	return call_refuse_page(call, buffer_text(&reply->lines));
}

void write_word_row(struct reply *reply, struct buffer *out)
{
	const word_id *words = reply->ids.ids + reply->position * reply->width;
	for (size_t i = 0; i < reply->width; i++) {
		buffer_add(out, graph_word(reply->graph, words[i]));
		buffer_add_byte(out, i + 1 < reply->width ? ' ' : '\n');
	}
}

static void write_line(struct reply *reply, struct buffer *out)
{
	const struct text rest = text_skip(buffer_text(&reply->lines), reply->bound);
	const size_t size = text_find(rest, '\n') + 1;
	buffer_add(out, text_head(rest, size));
	reply->bound += size;
}

bool call_send_lines(const struct call *call)
{
	struct reply *reply = call->reply;
	reply->rows = text_count(buffer_text(&reply->lines), '\n');
	reply->bound = 0;
	reply->write_row = write_line;
	return true;
}

void pair_checksum(struct buffer *out, const struct dictionary *dictionary)
{
	buffer_printf(out, " checksum=%016" PRIx64, dictionary->checksum);
}
