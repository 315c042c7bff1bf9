/* Keeps a file in its own encoding, and converts pieces of it to UTF-8. */
#include "hunspell.h"

#include <errno.h>

bool coded_file_read(struct coded_file *coded, const struct textfile *file, struct error *error)
{
	struct buffer *bytes = &coded->bytes;
	if (!bytes_read(file, bytes, error))
		return false;
	coded->encoding = file->encoding;
	/* UTF-16 has no lines to cut until it is converted. */
	if (encoding_has_bom(buffer_text(bytes)) || text_has(buffer_text(bytes), '\0')) {
		coded->encoding = "UTF-8";
		if (!encoding_decode(bytes, file->encoding, error))
			return false;
	}
	unify_line_ends(bytes);
	return true;
}

bool coded_file_settle(struct coded_file *coded, const char *declared, struct error *error)
{
	const struct text bytes = buffer_text(&coded->bytes);
	if (!coded->encoding && *declared != '\0')
		coded->encoding = declared;
	if (!coded->encoding)
		coded->encoding = utf8_valid_size(bytes) == bytes.size ? "UTF-8" : "ISO8859-1";
	if (text_is_among(text_of(coded->encoding), "UTF-8|UTF8"))
		return true;
	coded->converts = encoding_open(coded->encoding, &coded->converter);
	if (!coded->converts)
		return error_at(error, 0, "cannot convert from encoding \"%s\"; set encoding",
		                excerpt_of(text_of(coded->encoding)).string);
	return true;
}

bool coded_file_convert(const struct coded_file *coded, struct text piece, struct buffer *out)
{
	if (coded->converts) {
		const int failure = encoding_convert(coded->converter, piece, out);
		return failure == 0 || failure == ENOMEM;
	}
	buffer_add(out, piece);
	return utf8_valid_size(piece) == piece.size;
}

void coded_file_close(struct coded_file *coded)
{
	buffer_free(&coded->bytes);
	if (coded->converts)
		iconv_close(coded->converter);
}
