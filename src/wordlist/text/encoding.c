#include "stages.h"

#include "ladder/base/array.h"

#include <errno.h>
#include <iconv.h>

struct byte_order_mark {
	struct text bytes;
	const char *encoding;
};

static const struct byte_order_mark marks[] = {
	{{"\xef\xbb\xbf", 3}, "UTF-8"},    {{"\xff\xfe\0\0", 4}, "UTF-32LE"},
	{{"\0\0\xfe\xff", 4}, "UTF-32BE"}, {{"\xff\xfe", 2}, "UTF-16LE"},
	{{"\xfe\xff", 2}, "UTF-16BE"},
};

bool encoding_open(const char *encoding, iconv_t *converter)
{
	*converter = iconv_open("UTF-8", encoding);
	return (intptr_t)*converter != -1;
}

bool textfile_knows_encoding(const char *name)
{
	iconv_t converter;
	if (!encoding_open(name, &converter))
		return false;
	iconv_close(converter);
	return true;
}

/* libunistring's one call would drop half a character at the end in silence. */
int encoding_convert(iconv_t converter, struct text bytes, struct buffer *out)
{
	char *in = (char *)bytes.data;
	size_t in_left = bytes.size;
	for (bool is_last = false; !is_last;) {
		if (!buffer_reserve(out, in_left + 16))
			return ENOMEM;
		char *next = out->data + out->size;
		size_t room = out->capacity - out->size;
		/* A last call gets the letter that some converters hold back for an accent. */
		is_last = in_left == 0;
		const size_t result =
			iconv(converter, is_last ? NULL : &in, &in_left, &next, &room);
		out->size = (size_t)(next - out->data);
		if (result == (size_t)-1 && errno != E2BIG)
			return errno;
	}
	return 0;
}

static const struct byte_order_mark *find_mark(struct text bytes)
{
	for (const struct byte_order_mark *mark = marks; mark < marks + COUNT_OF(marks); mark++)
		if (text_equal(text_head(bytes, MIN(bytes.size, mark->bytes.size)), mark->bytes))
			return mark;
	return NULL;
}

bool encoding_has_mark(struct text bytes)
{
	return find_mark(bytes) != NULL;
}

bool encoding_decode(struct buffer *bytes, const char *encoding, struct error *error)
{
	const struct byte_order_mark *mark = find_mark(buffer_text(bytes));
	if (mark) {
		buffer_drop(bytes, mark->bytes.size);
		encoding = mark->encoding;
	}
	if (!encoding || text_is_among(text_of(encoding), "UTF-8|UTF8"))
		return true;

	iconv_t converter;
	if (!encoding_open(encoding, &converter))
		return error_at(error, 0, "iconv lacks %s, or is out of memory", encoding);
	struct buffer decoded = {0};
	const int failure = encoding_convert(converter, buffer_text(bytes), &decoded);
	iconv_close(converter);
	buffer_replace(bytes, &decoded);
	if (failure == 0)
		return true;
	if (failure == ENOMEM)
		return error_no_memory(error);

	const size_t line = text_line_at(buffer_text(bytes), bytes->size);
	if (failure == EINVAL)
		return error_at(error, line, "cut short in the middle of a %s character", encoding);
	return error_at(error, line, "not valid %s; set encoding to the right one", encoding);
}
