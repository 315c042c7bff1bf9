#include "json_text.h"

#include "ladder/base/utf8.h"

#include <inttypes.h>
#include <stdio.h>

void json_write_raw(struct text json)
{
	for (size_t i = 0; i < json.size; i++)
		putchar_unlocked(json.data[i]);
}

/* Writes the first character of `text`, and returns its size. */
static size_t write_character(struct text text)
{
	int32_t point;
	const size_t size = utf8_decode(text, &point);
	if (size == 0) {
		printf("\\\\x%02x", (uint8_t)text.data[0]);
		return 1;
	}
	if (point == '"' || point == '\\')
		putchar_unlocked('\\');
	if (utf8_needs_escape(point))
		printf("\\u%04" PRIx32, (uint32_t)point);
	else
		json_write_raw(text_head(text, size));
	return size;
}

void json_write_string(struct text text)
{
	putchar_unlocked('"');
	for (size_t at = 0; at < text.size;) {
		const char byte = text.data[at];
		if (byte >= 'a' && byte <= 'z') {
			putchar_unlocked(byte);
			at++;
		} else {
			at += write_character(text_skip(text, at));
		}
	}
	putchar_unlocked('"');
}

void json_write_strings(struct text items, char separator)
{
	putchar_unlocked('[');
	for (struct text item; text_cut(&items, separator, &item);) {
		json_write_string(item);
		if (items.size > 0)
			putchar_unlocked(',');
	}
	putchar_unlocked(']');
}
