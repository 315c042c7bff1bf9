/* Converts text to UTF-8, from the encoding that its byte order mark (bom) or a key names. */
#include "stages.h"

#include "ladder/base/array.h"

#include <errno.h>
#include <iconv.h>

struct bom {
	struct text bytes;
	const char *encoding;
};

static const struct bom boms[] = {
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

/* This calls iconv itself, since libunistring's conversion would silently drop half a character at
 * the end. */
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

static const struct bom *find_bom(struct text bytes)
{
	for (const struct bom *bom = boms; bom < boms + COUNT_OF(boms); bom++)
		if (text_equal(text_head(bytes, MIN(bytes.size, bom->bytes.size)), bom->bytes))
			return bom;
	return NULL;
}

bool encoding_has_bom(struct text bytes)
{
	return find_bom(bytes) != NULL;
}

bool encoding_decode(struct buffer *bytes, const char *encoding, struct error *error)
{
	const struct bom *bom = find_bom(buffer_text(bytes));
	if (bom) {
		buffer_drop(bytes, bom->bytes.size);
		encoding = bom->encoding;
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
