/* Turns a file's bytes into valid text, and refuses what is no text. */
#include "stages.h"

#include "ladder/base/array.h"
#include "ladder/base/utf8.h"

/* Refuses known kinds of file by their signatures. The other checks would take them for text, or
 * could not give the advice. */
static bool refuse_known_non_text(struct text bytes, struct error *error)
{
	static const struct {
		const char *signature;
		const char *advice;
	} kinds[] = {
		{"PK\x03\x04",
	         "a spreadsheet, document or zip archive; save it as CSV, or unpack it"},
		{"\xd0\xcf\x11\xe0", "a spreadsheet or office document; save it as CSV"},
		{"\xfd"
	         "7zXZ",
	         "packed with xz; unpack it, or use gzip"},
		{"BZh9", "packed with bzip2; unpack it, or use gzip"},
		{"\x28\xb5\x2f\xfd", "packed with zstd; unpack it, or use gzip"},
		{"SQLite format 3", "an SQLite database; export the words as CSV"},
		{"%PDF-", "a PDF; save the words as plain text"},
		{"{\\rtf", "a rich text document; save it as plain text"},
		{"<?xml", "XML; save the words as plain text or CSV"},
		{"<!DOCTYPE", "a web page; download the list itself"},
		{"<!doctype", "a web page; download the list itself"},
		{"<html", "a web page; download the list itself"},
	};
	for (size_t i = 0; i < COUNT_OF(kinds); i++)
		if (text_starts(bytes, kinds[i].signature))
			return error_at(error, 0, "this is %s", kinds[i].advice);
	return true;
}

void unify_line_ends(struct buffer *text)
{
	enum { DOS_END_OF_FILE = 0x1a };
	if (text->size > 0 && text->data[text->size - 1] == DOS_END_OF_FILE)
		text->size--;
	text->size = text_unify_line_ends(text->data, text->size, &(bool){false});
}

static bool validate(const struct textfile *file, struct text text, struct error *error)
{
	const size_t nul = text_find(text, '\0');
	if (nul < text.size)
		return error_at(error, text_line_at(text, nul),
		                "a NUL byte, so this is a binary file and not text%s",
		                file->has_encoding_key && !memmem(text.data, text.size, "\0\0", 3)
		                        ? "; if it is UTF-16, set encoding to UTF-16LE or UTF-16BE"
		                        : "");
	const size_t valid = utf8_valid_size(text);
	if (valid < text.size)
		return error_at(error, text_line_at(text, valid),
		                "not valid UTF-8 (byte 0x%02x); %s", (uint8_t)text.data[valid],
		                file->has_encoding_key
		                        ? "set encoding, for example to latin1 or cp1250"
		                        : "save the file as UTF-8");
	return true;
}

/* Text copied from a chat or a README may still be inside its code fence. */
static void remove_code_fence(struct buffer *buffer)
{
	struct text text = buffer_text(buffer);
	if (!text_starts(text, "```"))
		return;
	while (text_ends(text, "\n") || text_ends(text, " "))
		text.size--;
	if (!text_ends(text, "\n```"))
		return;
	buffer->size = text.size - strlen("```");
	buffer_drop(buffer, text_find(text, '\n'));
}

bool textfile_convert(const struct textfile *file, struct buffer *text, struct error *error)
{
	if (!refuse_known_non_text(buffer_text(text), error))
		return false;
	if (!encoding_decode(text, file->encoding, error))
		return false;
	unify_line_ends(text);
	remove_code_fence(text);
	return validate(file, buffer_text(text), error);
}

bool textfile_read(const struct textfile *file, struct buffer *text, struct error *error)
{
	if (!bytes_read(file, text, error))
		return false;
	return textfile_convert(file, text, error);
}
