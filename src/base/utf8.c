#include "ladder/base/utf8.h"

#include <stdio.h>
#include <unistr.h>
#include <utf8proc.h>

size_t utf8_decode(struct text text, int32_t *point)
{
	const utf8proc_ssize_t size =
		utf8proc_iterate((const uint8_t *)text.data, (utf8proc_ssize_t)text.size, point);
	return size > 0 ? (size_t)size : 0;
}

size_t utf8_valid_size(struct text text)
{
	const char *fault = (const char *)u8_check((const uint8_t *)text.data, text.size);
	return fault ? (size_t)(fault - text.data) : text.size;
}

bool utf8_is_odd_blank(int32_t point)
{
	const bool has_no_width = point == 0x200b || point == 0x2060 || point == 0xfeff;
	return has_no_width || (point > ' ' && utf8proc_category(point) == UTF8PROC_CATEGORY_ZS);
}

bool utf8_needs_escape(int32_t point)
{
	const bool breaks_or_reorders_lines =
		(point >= 0x2028 && point <= 0x202e) || (point >= 0x2066 && point <= 0x2069);
	return utf8_is_control(point) || breaks_or_reorders_lines || utf8_is_odd_blank(point);
}

void utf8_escape(char *out, size_t room, struct text text)
{
	static const char ellipsis[] = "...";
	size_t used = 0;
	while (text.size > 0) {
		int32_t point;
		char escape[sizeof "\\xff"];
		size_t size = utf8_decode(text, &point);
		struct text shown = text_head(text, size);
		if (size == 0 || utf8_needs_escape(point)) {
			snprintf(escape, sizeof escape, "\\x%02x", (uint8_t)text.data[0]);
			shown = text_of(escape);
			size = 1;
		}
		if (used + shown.size + sizeof ellipsis > room) {
			memcpy(out + used, ellipsis, sizeof ellipsis);
			return;
		}
		memcpy(out + used, shown.data, shown.size);
		used += shown.size;
		text = text_skip(text, size);
	}
	out[used] = '\0';
}

struct excerpt excerpt_of(struct text text)
{
	struct excerpt excerpt;
	utf8_escape(excerpt.string, sizeof excerpt.string, text);
	return excerpt;
}

void utf8_format_escaped(char out[UTF8_MESSAGE_BYTES], const char *format, va_list arguments)
{
	char text[UTF8_MESSAGE_BYTES];
	vsnprintf(text, sizeof text, format, arguments);
	utf8_escape(out, UTF8_MESSAGE_BYTES, text_of(text));
}
