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

static bool open_converter(const char *encoding, iconv_t *converter)
{
	*converter = iconv_open("UTF-8", encoding);
	return (intptr_t)*converter != -1;
}

bool textfile_knows_encoding(const char *name)
{
	iconv_t converter;
	if (!open_converter(name, &converter))
		return false;
	iconv_close(converter);
	return true;
}

/* Returns 0 or an errno. libunistring's one call would drop half a character at the end in silence.
 */
static int convert(iconv_t converter, const struct buffer *bytes, struct buffer *out)
{
	char *in = bytes->data;
	size_t in_left = bytes->size;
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

bool encoding_decode(struct buffer *bytes, const char *encoding, struct error *error)
{
	for (const struct byte_order_mark *mark = marks; mark < marks + COUNT_OF(marks); mark++) {
		if (bytes->size >= mark->bytes.size &&
		    text_equal(text_head(buffer_text(bytes), mark->bytes.size), mark->bytes)) {
			buffer_drop(bytes, mark->bytes.size);
			encoding = mark->encoding;
			break;
		}
	}
	if (!encoding || text_is_among(text_of(encoding), "UTF-8|UTF8"))
		return true;

	iconv_t converter;
	if (!open_converter(encoding, &converter))
		return error_at(error, 0, "cannot convert from encoding \"%s\"", encoding);
	struct buffer decoded = {0};
	const int failure = convert(converter, bytes, &decoded);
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
