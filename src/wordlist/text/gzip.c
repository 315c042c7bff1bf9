#include "stages.h"

#define ZLIB_CONST
#include <zlib.h>

static bool is_gzip(struct text bytes)
{
	return text_starts(bytes, "\x1f\x8b");
}

static bool is_padding(struct text bytes)
{
	return text_count(bytes, '\0') == bytes.size;
}

static bool describe_failure(int status, struct error *error)
{
	if (status == Z_MEM_ERROR)
		return error_no_memory(error);
	return error_at(error, 0,
	                status == Z_BUF_ERROR ? "the gzip data is cut short"
	                                      : "the gzip data is damaged");
}

/* Inflates every member. With no `out`, it only measures. */
static bool inflate_all(struct text packed, size_t max_bytes, struct buffer *out, size_t *size,
                        struct error *error)
{
	enum { GZIP_WRAPPER = 16 };
	z_stream stream = {.next_in = (const Bytef *)packed.data, .avail_in = (uInt)packed.size};
	char chunk[1 << 16];
	int status = inflateInit2(&stream, MAX_WBITS + GZIP_WRAPPER);
	for (*size = 0; status == Z_OK && *size <= max_bytes;) {
		stream.next_out = (Bytef *)chunk;
		stream.avail_out = sizeof chunk;
		status = inflate(&stream, Z_NO_FLUSH);
		*size += sizeof chunk - stream.avail_out;
		if (out)
			buffer_add(out, (struct text){chunk, sizeof chunk - stream.avail_out});

		const struct text rest = {(const char *)stream.next_in, stream.avail_in};
		if (status == Z_STREAM_END && (is_gzip(rest) || !is_padding(rest)))
			status = inflateReset(&stream);
	}
	inflateEnd(&stream);
	if (*size > max_bytes)
		return refuse_size(max_bytes, error);
	return status == Z_STREAM_END || describe_failure(status, error);
}

bool gzip_unpack(struct buffer *bytes, size_t max_bytes, struct error *error)
{
	const struct text packed = buffer_text(bytes);
	if (!is_gzip(packed))
		return true;
	/* Measuring first means that a bomb is refused without costing any memory. */
	size_t size;
	if (!inflate_all(packed, max_bytes, NULL, &size, error))
		return false;
	struct buffer unpacked = {0};
	const bool ok = buffer_reserve(&unpacked, size)
	                        ? inflate_all(packed, max_bytes, &unpacked, &size, error)
	                        : error_no_memory(error);
	buffer_replace(bytes, &unpacked);
	return ok;
}
