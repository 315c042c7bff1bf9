/* Reads the bytes of a file or a pipe, and unpacks gzip. */
#include "stages.h"

#include "ladder/base/array.h"
#include "ladder/base/budget.h"

#include <errno.h>
#include <fcntl.h>
#include <limits.h>
#include <poll.h>
#include <sys/stat.h>
#include <unistd.h>

#define ZLIB_CONST
#include <zlib.h>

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

static bool refuse_size(size_t max_bytes, struct error *error)
{
	const size_t mebibytes = max_bytes >> 20;
	return error_at(error, 0, "over the limit of %zu %s of text",
	                mebibytes < 1024 ? mebibytes : mebibytes >> 10,
	                mebibytes < 1024 ? "MiB" : "GiB");
}

/* Passes over a tape's padding, and returns Z_STREAM_END if nothing follows it. */
static int begin_next_member(z_stream *stream)
{
	while (stream->avail_in > 0 && *stream->next_in == 0) {
		stream->next_in++;
		stream->avail_in--;
	}
	if (stream->avail_in == 0)
		return Z_STREAM_END;
	return inflateReset(stream);
}

/* Unpacks every member into `out`, and returns zlib's status. It keeps `room` bytes at most, while
 * `size` counts on to a little past `max_bytes`. */
static int inflate_all(struct text packed, size_t room, size_t max_bytes, struct buffer *out,
                       size_t *size)
{
	char chunk[1 << 16];
	z_stream stream = {.next_in = (const Bytef *)packed.data, .avail_in = (uInt)packed.size};
	int status = inflateInit2(&stream, 16 + MAX_WBITS);
	for (out->size = *size = 0; status == Z_OK && *size <= max_bytes;) {
		stream.next_out = (Bytef *)chunk;
		stream.avail_out = sizeof chunk;
		status = inflate(&stream, Z_NO_FLUSH);
		*size += sizeof chunk - stream.avail_out;
		if (*size <= room)
			buffer_add(out, (struct text){chunk, sizeof chunk - stream.avail_out});
		if (status == Z_STREAM_END)
			status = begin_next_member(&stream);
	}
	inflateEnd(&stream);
	return status;
}

/* What packs unusually well is measured first, so that a bomb is refused before it costs memory. */
static bool unpack(struct buffer *bytes, size_t max_bytes, struct error *error)
{
	enum { USUAL_RATIO = 16 };
	struct buffer out = {0};
	size_t size;
	int status =
		inflate_all(buffer_text(bytes), USUAL_RATIO * bytes->size, max_bytes, &out, &size);
	if (status == Z_STREAM_END && out.size < size && size <= max_bytes)
		status = inflate_all(buffer_text(bytes), size, max_bytes, &out, &size);
	buffer_replace(bytes, &out);
	if (size > max_bytes)
		return refuse_size(max_bytes, error);
	if (status == Z_MEM_ERROR || bytes->failed)
		return error_no_memory(error);
	if (status != Z_STREAM_END)
		return error_at(error, 0, "the gzip data is %s",
		                status == Z_BUF_ERROR ? "cut short" : "damaged");
	return true;
}

/* Waits for input until `stall_seconds` after `start`, and returns as poll does. */
static int await_input(int fd, double stall_seconds, uint64_t start)
{
	const double left_ms = stall_seconds * 1e3 - (double)(clock_nanoseconds() - start) / 1e6;
	if (stall_seconds > 0 && left_ms <= 0)
		return 0;
	return poll(&(struct pollfd){fd, POLLIN, 0}, 1,
	            stall_seconds > 0 && left_ms < INT_MAX ? (int)left_ms + 1 : -1);
}

static bool read_open(const struct textfile *file, int fd, struct buffer *bytes,
                      struct error *error)
{
	const uint64_t start = clock_nanoseconds();
	struct stat status;
	if (fstat(fd, &status) != 0)
		return describe_errno(error);
	if (S_ISDIR(status.st_mode))
		return error_at(error, 0, "a folder, not a file; name the files in it");
	for (ssize_t got = 1; got != 0; bytes->size += (size_t)MAX(got, 0)) {
		if (MAX((uint64_t)status.st_size, bytes->size) > file->max_bytes)
			return refuse_size(file->max_bytes, error);
		if (!S_ISREG(status.st_mode) && await_input(fd, file->stall_seconds, start) == 0)
			return error_at(error, 0,
			                "this pipe did not come to its end within %g seconds "
			                "(limits.stall-seconds)",
			                file->stall_seconds);
		if (!buffer_reserve(bytes, bytes->data ? 1 : (size_t)status.st_size + 1))
			return error_no_memory(error);
		got = read(fd, bytes->data + bytes->size, bytes->capacity - bytes->size);
		if (got < 0 && errno != EINTR && errno != EAGAIN)
			return describe_errno(error);
	}
	const bool is_gzip = text_starts(buffer_text(bytes), "\x1f\x8b");
	if (is_gzip)
		return unpack(bytes, file->max_bytes, error);
	return true;
}

bool bytes_read(const struct textfile *file, struct buffer *bytes, struct error *error)
{
	buffer_add(bytes, file->contents);
	if (bytes->failed)
		return error_no_memory(error);
	if (file->contents.data)
		return true;
	if (strcmp(file->path, "-") == 0)
		return read_open(file, STDIN_FILENO, bytes, error);
	/* Opening a FIFO would wait for a writer. */
	const int fd = open(file->path, O_RDONLY | O_CLOEXEC | O_NOCTTY | O_NONBLOCK);
	if (fd < 0) {
		describe_errno(error);
		if (error->code == ERROR_NO_FILE)
			error_explain_unexpanded(error, file->path);
		return false;
	}
	const bool ok = read_open(file, fd, bytes, error);
	close(fd);
	return ok;
}
