/* Takes a source through the stages of reading: file, text, shape, entries and words. */
#include "wordlist/detect/detect.h"

#include <ctype.h>

/* Lists copied from web pages have invisible characters, and no-break spaces for spaces. A no-break
 * space between digits groups them, and so stays. */
static void remove_web_typography(struct buffer *text)
{
	static const char leads[] = "\xc2\xd8\xe2";
	char *const data = text->data;
	size_t kept = text_find_any(buffer_text(text), leads);
	for (size_t at = kept; at < text->size;) {
		int32_t point = 0;
		const size_t size = strchr(leads, data[at])
		                            ? utf8_decode(text_skip(buffer_text(text), at), &point)
		                            : 0;
		const bool is_space = point == 0xa0 && !(kept > 0 && at + size < text->size &&
		                                         isdigit((uint8_t)data[kept - 1]) &&
		                                         isdigit((uint8_t)data[at + size]));
		const bool is_invisible = size > 0 && letter_is_invisible(point);
		if (is_invisible) {
			at += size;
		} else if (is_space) {
			data[kept++] = ' ';
			at += size;
		} else {
			data[kept++] = data[at++];
		}
	}
	text->size = kept;
}

static void replace_with_byte(struct buffer *text, const char *string, char byte)
{
	const size_t size = strlen(string);
	size_t kept = 0;
	for (size_t at = 0; at < text->size; kept++) {
		if (text_starts(text_skip(buffer_text(text), at), string)) {
			text->data[kept] = byte;
			at += size;
		} else {
			text->data[kept] = text->data[at++];
		}
	}
	text->size = kept;
}

static bool read_text(struct word_sink *sink, struct buffer *text)
{
	const char *const delimiter = sink->source->delimiter;
	const struct textfile file = word_sink_file(sink);
	struct shape shape;
	if (!textfile_read(&file, text, sink->error))
		return false;
	if (detect_is_html(buffer_text(text)))
		replace_with_byte(text, "&nbsp;", ' ');
	if (delimiter && (uint8_t)*delimiter >= 0x80)
		replace_with_byte(text, delimiter, detect_delimiter_byte(sink->source));
	remove_web_typography(text);
	sink->report->has_text = scan_trim(buffer_text(text)).size > 0;
	if (!detect_shape(sink, buffer_text(text), &shape))
		return false;
	sink->report->format = shape.format->name;
	return shape.format->read(sink, &shape);
}

bool wordlist_affix_path(const struct source *source, char path[PATH_MAX])
{
	return !source->delimiter &&
	       (source->format == 0 || format_asked(source) == &format_hunspell) &&
	       hunspell_find_affix_file(source->path, path);
}

void wordlist_add_rules(const struct source *source, struct spelling_rules *rules)
{
	char path[PATH_MAX];
	if (wordlist_affix_path(source, path))
		hunspell_add_rules(source, rules);
}

static bool take_words(struct word_sink *sink)
{
	struct buffer text = {0};
	bool ok;
	char affix_path[PATH_MAX];
	if (wordlist_affix_path(sink->source, affix_path))
		ok = hunspell_read_both(sink);
	else
		ok = read_text(sink, &text);
	/* The text is freed first, so that sorting the words can use its memory. */
	buffer_free(&text);
	if (!ok || !word_sink_finish(sink))
		return false;
	if (sink->report->titles > 0)
		word_sink_describe(sink, "%zu title line%s", sink->report->titles,
		                   sink->report->titles == 1 ? "" : "s");
	if (sink->source->column && !sink->used_column && sink->report->entries > 0)
		word_sink_warn(sink, "it has no column or key \"%s\", so that was ignored",
		               excerpt_of(text_of(sink->source->column)).string);
	if ((sink->source->counts || sink->source->scale) && sink->scale == SCALE_NONE &&
	    sink->report->entries > 0)
		return error_at(sink->error, 0,
		                "%s is set, but read as %s this has no column of numbers",
		                sink->source->counts ? "counts" : "scale", sink->report->format);
	if (sink->source->expands_affixes && !sink->is_hunspell)
		return error_at(sink->error, 0,
		                "affixes is set to expand, but this was read as %s, not hunspell",
		                sink->report->format);
	return yield_check(sink);
}

bool wordlist_read(const struct source *source, const struct list_target *target,
                   struct list_report *report, struct error *error)
{
	struct word_sink sink = {.source = source,
	                         .target = target,
	                         .report = report,
	                         .error = error,
	                         .skips_names = target->names == NAMES_SKIPPED,
	                         .known = list_target_count(target)};
	*report = (struct list_report){0};
	const bool ok = take_words(&sink);
	word_sink_free(&sink);
	if (!ok && error->code == ERROR_BAD_INPUT && *sink.other_delimiter.string != '\0')
		error_append(error, "; if \"%s\" divides its cells, set delimiter to that",
		             sink.other_delimiter.string);
	if (!ok)
		error_locate(error, source->path);
	return ok;
}
