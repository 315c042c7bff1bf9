/* Decodes the backslash escapes in the strings of JSON and of source code. */
#include "script.h"

#include <ctype.h>
#include <stdlib.h>
#include <utf8proc.h>

/* Each take_ function takes one sort of escape from the front of `rest`, or leaves it as it was. */

/* Takes the `prefix`, and then from `least` to `most` hexadecimal digits. */
static bool take_digits(struct text *rest, const char *prefix, size_t least, size_t most,
                        uint32_t *value)
{
	char digits[sizeof "0010ffff"] = "";
	if (!text_starts(*rest, prefix))
		return false;
	const struct text after = text_skip(*rest, strlen(prefix));
	size_t count = 0;
	for (; count < MIN(most, after.size) && isxdigit((uint8_t)after.data[count]); count++)
		digits[count] = after.data[count];
	if (count < least)
		return false;
	*value = (uint32_t)strtoul(digits, NULL, 16);
	*rest = text_skip(after, count);
	return true;
}

static void add_point(struct buffer *out, uint32_t point)
{
	uint8_t bytes[4];
	const size_t size = (size_t)utf8proc_encode_char((int32_t)point, bytes);
	buffer_add(out, (struct text){(const char *)bytes, size});
}

/* Takes the forms u00e9, U000000e9, u{e9} and x{e9}, and a surrogate pair. */
static bool take_point(struct text *rest, struct buffer *out)
{
	struct text ahead = *rest;
	uint32_t point;
	uint32_t low;
	if (take_digits(&ahead, "\\u{", 1, 6, &point) ||
	    take_digits(&ahead, "\\x{", 1, 6, &point)) {
		if (!text_starts(ahead, "}"))
			return false;
		ahead = text_skip(ahead, 1);
	} else if (!take_digits(&ahead, "\\u", 4, 4, &point) &&
	           !take_digits(&ahead, "\\U", 8, 8, &point)) {
		return false;
	}
	if (point >> 10 == 0xd800 >> 10 && take_digits(&ahead, "\\u", 4, 4, &low) &&
	    low >> 10 == 0xdc00 >> 10)
		point = 0x10000 + (point & 0x3ff) * 0x400 + (low & 0x3ff);
	if (point == 0 || point > INT32_MAX || !utf8proc_codepoint_valid((int32_t)point))
		return false;
	add_point(out, point);
	*rest = ahead;
	return true;
}

/* xc3 xa9 are the bytes of é in C and Go, and xe9 is its code point in JavaScript and Python. */
static bool take_bytes(struct text *rest, struct buffer *out)
{
	char bytes[4];
	size_t count = 0;
	uint32_t byte;
	for (struct text ahead = *rest;
	     count < sizeof bytes && take_digits(&ahead, "\\x", 2, 2, &byte);)
		bytes[count++] = (char)byte;
	if (count == 0 || bytes[0] == '\0')
		return false;
	int32_t point;
	const size_t size = utf8_decode((struct text){bytes, count}, &point);
	add_point(out, size > 0 ? (uint32_t)point : (uint8_t)bytes[0]);
	*rest = text_skip(*rest, MAX(size, 1) * strlen("\\xff"));
	return true;
}

/* Takes the one-letter escapes of JSON and C, and a backslash that continues a line. */
static bool take_sign(struct text *rest, struct buffer *out)
{
	static const char signs[] = "abfnrtv\"'`\\/$";
	static const char meanings[] = "\a\b\f\n\r\t\v\"'`\\/$";
	if (rest->size < 2)
		return false;
	const char *sign = memchr(signs, rest->data[1], sizeof signs - 1);
	if (!sign && rest->data[1] != '\n')
		return false;
	if (sign)
		buffer_add_byte(out, meanings[sign - signs]);
	*rest = text_skip(*rest, 2);
	return true;
}

void escapes_decode(struct text contents, struct buffer *out)
{
	while (contents.size > 0) {
		const size_t plain = text_find(contents, '\\');
		buffer_add(out, text_head(contents, plain));
		contents = text_skip(contents, plain);
		if (contents.size == 0 || take_point(&contents, out) ||
		    take_bytes(&contents, out) || take_sign(&contents, out))
			continue;
		buffer_add_byte(out, '\\');
		contents = text_skip(contents, 1);
	}
}
