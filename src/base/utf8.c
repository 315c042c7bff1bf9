#include "ladder/base/utf8.h"

#include <stdio.h>
#include <utf8proc.h>

size_t utf8_decode(struct text text, int32_t *point)
{
	const utf8proc_ssize_t size =
		utf8proc_iterate((const uint8_t *)text.data, (utf8proc_ssize_t)text.size, point);
	return size > 0 ? (size_t)size : 0;
}

static bool is_two_byte_form(const uint8_t *bytes)
{
	return bytes[0] >= 0xc2 && bytes[0] < 0xe0 && (bytes[1] & 0xc0) == 0x80;
}

size_t utf8_valid_size(struct text text)
{
	size_t at = 0;
	while (at < text.size) {
		uint64_t block;
		int32_t point;
		if (at + sizeof block <= text.size) {
			memcpy(&block, text.data + at, sizeof block);
			if ((block & UINT64_C(0x8080808080808080)) == 0) {
				at += sizeof block;
				continue;
			}
		}
		while (at < text.size && (uint8_t)text.data[at] < 0x80)
			at++;
		if (at + 1 < text.size && is_two_byte_form((const uint8_t *)text.data + at)) {
			at += 2;
			continue;
		}
		const size_t size = utf8_decode(text_skip(text, at), &point);
		if (size == 0)
			break;
		at += size;
	}
	return at;
}

static bool needs_escape(int32_t point)
{
	const bool breaks_or_reorders_lines =
		(point >= 0x2028 && point <= 0x202e) || (point >= 0x2066 && point <= 0x2069);
	return utf8_is_control(point) || breaks_or_reorders_lines;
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
		if (size == 0 || needs_escape(point)) {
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
