/* These functions read UTF-8, and show untrusted text safely. */
#ifndef LADDER_BASE_UTF8_H
#define LADDER_BASE_UTF8_H

#include "ladder/base/text.h"

#include <stdarg.h>

/* Returns the size of the first code point of `text`, or 0 where there is no valid one. */
size_t utf8_decode(struct text text, int32_t *point);

/* Returns how many leading bytes are valid UTF-8. */
size_t utf8_valid_size(struct text text);

static inline bool utf8_is_control(int32_t point)
{
	return point < 0x20 || (point >= 0x7f && point < 0xa0);
}

/* Returns whether a code point looks like a space or like nothing, but is not the ASCII space. */
bool utf8_is_odd_blank(int32_t point);

/* Returns whether a code point could forge a line, steer a terminal or pass unseen. All that could
 * are below U+10000. */
bool utf8_needs_escape(int32_t point);

/* Writes `text` as a string of under `room` bytes, with \xNN for every byte that needs an escape or
 * is not UTF-8. What does not fit becomes "...". `room` is at least 4. */
void utf8_escape(char *out, size_t room, struct text text);

enum { UTF8_MESSAGE_BYTES = 2048 };

/* Formats a message for a log or a terminal, and escapes it. */
__attribute__((format(printf, 2, 0))) void
utf8_format_escaped(char out[UTF8_MESSAGE_BYTES], const char *format, va_list arguments);

/* An excerpt is the escaped start of some text, for use in a message: printf("%s",
 * excerpt_of(text).string). */
struct excerpt {
	char string[80];
};

struct excerpt excerpt_of(struct text text);

static inline bool utf8_is_continuation(uint8_t byte)
{
	return (byte & 0xc0) == 0x80;
}

/* Returns the size of a valid code point, given its first byte. */
static inline size_t utf8_size_from_lead(uint8_t lead)
{
	static const uint8_t by_top_bits[] = {1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 2, 2, 3, 4};
	return by_top_bits[lead >> 4];
}

#endif
