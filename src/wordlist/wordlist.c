/* The pipeline: file, text, shape, entries, words. */
#include "ladder/wordlist/textfile.h"
#include "wordlist/detect/detect.h"

#include <ctype.h>

static bool load_text(const struct source *source, double stall_seconds, struct buffer *text,
                      struct error *error)
{
	struct textfile file = {
		.path = source->path,
		.encoding = source->encoding,
		.max_bytes = WORDLIST_MAX_BYTES,
		.stall_seconds = stall_seconds,
		.has_encoding_key = true,
	};
	if (!source->contents.data) {
		struct encoding_name declared;
		for (size_t i = 0; !file.encoding && format_at(i); i++)
			if (format_at(i)->find_encoding &&
			    format_at(i)->find_encoding(file.path, &declared))
				file.encoding = declared.string;
		return textfile_read(&file, text, error);
	}
	buffer_add(text, source->contents);
	return text->failed ? error_no_memory(error) : textfile_convert(&file, text, error);
}

/* Lists copied from web pages have no-break spaces for spaces. Between digits they group them. */
static struct text unify_spaces(struct buffer *text)
{
	static const char no_break[] = "\u00a0";
	char *const data = text->data;
	size_t kept = text_find(buffer_text(text), no_break[0]);
	for (size_t at = kept; at < text->size; at++) {
		const bool is_space =
			data[at] == no_break[0] && data[at + 1] == no_break[1] &&
			!(kept > 0 && at + 2 < text->size && isdigit((uint8_t)data[kept - 1]) &&
		          isdigit((uint8_t)data[at + 2]));
		data[kept++] = (char)(is_space ? ' ' : data[at]);
		at += is_space;
	}
	text->size = kept;
	return buffer_text(text);
}

static bool take_words(struct word_sink *sink, struct text text)
{
	struct shape shape;
	if (!detect_shape(sink, text, &shape))
		return false;
	sink->report->format = shape.format;
	return shape.format->read(sink, &shape) && word_sink_finish(sink);
}

bool wordlist_read(const struct source *source, const struct list_target *target,
                   struct list_report *report, struct error *error)
{
	struct word_sink sink = {
		.source = source, .target = target, .report = report, .error = error};
	struct buffer text = {0};
	*report = (struct list_report){0};
	const bool ok = load_text(source, target->stall_seconds, &text, error) &&
	                take_words(&sink, unify_spaces(&text));
	word_sink_free(&sink);
	buffer_free(&text);
	if (!ok)
		error_locate(error, source->path);
	return ok;
}
