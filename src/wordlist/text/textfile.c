#include "stages.h"

#include "ladder/base/array.h"
#include "ladder/base/utf8.h"

#include <errno.h>
#include <fcntl.h>
#include <sys/stat.h>
#include <unistd.h>

static bool describe_errno(struct error *error)
{
	const int cause = errno;
	enum error_code code = ERROR_BAD_INPUT;
	if (cause == ENOENT)
		code = ERROR_NO_FILE;
	else if (cause == EACCES)
		code = ERROR_NO_ACCESS;
	return error_set(error, code, "%s", strerror(cause));
}

static bool read_all(int fd, size_t max_bytes, struct buffer *bytes, struct error *error)
{
	struct stat status;
	if (fstat(fd, &status) != 0)
		return describe_errno(error);
	if (S_ISDIR(status.st_mode))
		return error_at(error, 0, "a folder, not a file; name the files in it");
	if ((uint64_t)status.st_size > max_bytes)
		return refuse_size(max_bytes, error);

	for (size_t room = (size_t)status.st_size + 1; bytes->size <= max_bytes; room = 1) {
		if (!buffer_reserve(bytes, room))
			return error_no_memory(error);
		const size_t spare = bytes->capacity - bytes->size;
		const size_t allowed = max_bytes + 1 - bytes->size;
		const ssize_t got =
			read(fd, bytes->data + bytes->size, spare < allowed ? spare : allowed);
		if (got == 0)
			return true;
		if (got < 0 && errno != EINTR)
			return describe_errno(error);
		bytes->size += got > 0 ? (size_t)got : 0;
	}
	return refuse_size(max_bytes, error);
}

static bool refuse_known_non_text(struct text bytes, struct error *error)
{
	static const struct {
		const char *magic;
		const char *advice;
	} kinds[] = {
		{"PK\x03\x04",
	         "a spreadsheet, document or zip archive; save it as CSV, or unpack it"},
		{"\xd0\xcf\x11\xe0", "a spreadsheet or office document; save it as CSV"},
		{"%PDF-", "a PDF; save the words as plain text"},
		{"{\\rtf", "a rich text document; save it as plain text"},
		{"<?xml", "XML; save the words as plain text or CSV"},
		{"<!DOCTYPE", "a web page; download the list itself"},
		{"<!doctype", "a web page; download the list itself"},
		{"<html", "a web page; download the list itself"},
		{"\xfd"
	         "7zXZ",
	         "compressed with xz; unpack it, or use gzip"},
		{"BZh91AY", "compressed with bzip2; unpack it, or use gzip"},
		{"\x28\xb5\x2f\xfd", "compressed with zstd; unpack it, or use gzip"},
	};
	for (size_t i = 0; i < COUNT_OF(kinds); i++)
		if (text_starts(bytes, kinds[i].magic))
			return error_at(error, 0, "this is %s", kinds[i].advice);
	return true;
}

static void unify_line_ends(struct buffer *text)
{
	enum { DOS_END_OF_FILE = 0x1a };
	if (text->size > 0 && text->data[text->size - 1] == DOS_END_OF_FILE)
		text->size--;
	size_t kept = text_find(buffer_text(text), '\r');
	for (size_t at = kept; at < text->size; at++) {
		if (text->data[at] != '\r')
			text->data[kept++] = text->data[at];
		else if (at + 1 == text->size || text->data[at + 1] != '\n')
			text->data[kept++] = '\n';
	}
	text->size = kept;
}

static bool validate(const struct textfile *file, struct text text, struct error *error)
{
	const size_t nul = text_find(text, '\0');
	if (nul < text.size)
		return error_at(error, text_line_at(text, nul),
		                "a NUL byte, so this is a binary file and not text%s",
		                file->has_encoding_key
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
	if (!gzip_unpack(text, file->max_bytes, error) ||
	    !refuse_known_non_text(buffer_text(text), error) ||
	    !encoding_decode(text, file->encoding, error))
		return false;
	unify_line_ends(text);
	remove_code_fence(text);
	return validate(file, buffer_text(text), error);
}

bool textfile_read(const struct textfile *file, struct buffer *text, struct error *error)
{
	const bool is_stdin = strcmp(file->path, "-") == 0;
	const int fd = is_stdin ? STDIN_FILENO : open(file->path, O_RDONLY | O_CLOEXEC | O_NOCTTY);
	if (fd < 0)
		return describe_errno(error);
	const bool ok = read_all(fd, file->max_bytes, text, error);
	if (!is_stdin)
		close(fd);
	return ok && textfile_convert(file, text, error);
}
