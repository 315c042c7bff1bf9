/* The pipeline: file, text, shape, entries, words. */
#include "ladder/wordlist/textfile.h"
#include "wordlist/formats/format.h"

#include <ctype.h>

/* Lists copied from web pages have invisible marks, and no-break spaces for spaces. Between digits
 * those group them. */
static void remove_web_typography(struct buffer *text)
{
	char *const data = text->data;
	static const char odd_leads[] = "\xc2\xd8\xe2";
	size_t kept = text_find_any(buffer_text(text), odd_leads);
	for (size_t at = kept; at < text->size;) {
		const struct text rest = text_skip(buffer_text(text), at);
		const bool is_space =
			text_starts(rest, "\u00a0") &&
			!(kept > 0 && rest.size > 2 && isdigit((uint8_t)data[kept - 1]) &&
		          isdigit((uint8_t)rest.data[2]));
		const size_t invisible = strchr(odd_leads, data[at]) ? invisible_size(rest) : 0;
		if (invisible == 0)
			data[kept++] = (char)(is_space ? ' ' : data[at]);
		at += invisible > 0 ? invisible : 1U + is_space;
	}
	text->size = kept;
}

static bool load_text(const struct word_sink *sink, struct buffer *text)
{
	const struct source *source = sink->source;
	struct textfile file = {source->path, source->encoding, word_sink_max_bytes(sink),
	                        sink->target->stall_seconds, .has_encoding_key = true};
	struct encoding_name declared;
	bool has_companion = false;
	for (size_t i = 0; !has_companion && format_at(i); i++)
		has_companion = format_at(i)->find_encoding &&
		                format_at(i)->find_encoding(file.path, &declared);
	file.encoding = has_companion && !file.encoding ? declared.string : file.encoding;
	buffer_add(text, source->contents);
	if (text->failed)
		return error_no_memory(sink->error);
	if (!(source->contents.data ? textfile_convert : textfile_read)(&file, text, sink->error))
		return false;
	/* Such a file is no web page, and any character may be a flag in it. */
	if (!has_companion)
		remove_web_typography(text);
	return true;
}

/* The text is freed once it is read, so that sorting the words can use its memory. */
static bool take_words(struct word_sink *sink, struct buffer *text)
{
	struct shape shape;
	if (!load_text(sink, text))
		return false;
	if (!detect_shape(sink, buffer_text(text), &shape))
		return false;
	sink->report->format = shape.format;
	if (!shape.format->read(sink, &shape))
		return false;
	buffer_free(text);
	if (!word_sink_finish(sink))
		return false;
	if (sink->report->titles > 0)
		word_sink_note(sink, "%zu title line%s", sink->report->titles,
		               sink->report->titles == 1 ? "" : "s");
	if (sink->source->column && !sink->used_column && sink->report->entries > 0)
		word_sink_warn(sink, "it has no column or key \"%s\", so that was ignored",
		               excerpt_of(text_of(sink->source->column)).string);
	if (sink->source->expands_affixes && !sink->used_affixes)
		return error_at(sink->error, 0,
		                "affixes is set to expand, but this was read as %s, not hunspell",
		                shape.format->name);
	return true;
}

bool wordlist_read(const struct source *source, const struct list_target *target,
                   struct list_report *report, struct error *error)
{
	struct word_sink sink = {.source = source,
	                         .target = target,
	                         .report = report,
	                         .error = error,
	                         .known = list_target_count(target)};
	struct buffer text = {0};
	*report = (struct list_report){0};
	const bool ok = take_words(&sink, &text);
	word_sink_free(&sink);
	buffer_free(&text);
	if (!ok)
		error_locate(error, source->path);
	return ok;
}
