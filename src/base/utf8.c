#include "ladder/base/utf8.h"

#include <stdio.h>
#include <utf8proc.h>

const uint8_t utf8_state_after[UINT8_MAX + 1] = {[0xc2] = 1, 2,  3,  4,  5,  6,  7,  8,  9,  10,
                                                 11,         12, 13, 14, 15, 16, 17, 18, 19, 20,
                                                 21,         22, 23, 24, 25, 26, 27, 28, 29, 30};

size_t utf8_decode(struct text text, int32_t *point)
{
	const utf8proc_ssize_t size =
		utf8proc_iterate((const uint8_t *)text.data, (utf8proc_ssize_t)text.size, point);
	return size > 0 ? (size_t)size : 0;
}

/* Returns how many bytes of a block, 7 or 8, are whole code points of one or two bytes, or 0 if it
 * holds anything else. */
static size_t short_points_size(uint64_t block)
{
	const uint64_t tops = UINT64_C(0x8080808080808080);
	const uint64_t leads = block & block << 1 & tops;
	const uint64_t continuations = block & ~(block << 1) & tops;
	const uint64_t not_overlong = (block & UINT64_C(0x1e1e1e1e1e1e1e1e)) + ~tops;
	const uint64_t faults =
		(leads >> 8 ^ continuations) | (leads & (block << 2 | ~not_overlong));
	return faults != 0 ? 0 : sizeof block - (leads >> 7 & 1);
}

size_t utf8_valid_size(struct text text)
{
	size_t at = 0;
	for (size_t size = 1; size > 0 && at < text.size; at += size) {
		int32_t point;
		if (at + sizeof(uint64_t) > text.size ||
		    (size = short_points_size(text_block(text.data + at))) == 0)
			size = utf8_decode(text_skip(text, at), &point);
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
