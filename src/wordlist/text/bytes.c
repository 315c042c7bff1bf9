#include "stages.h"

#include "ladder/base/budget.h"

#include <endian.h>
#include <errno.h>
#include <fcntl.h>
#include <limits.h>
#include <poll.h>
#include <sys/mman.h>
#include <sys/stat.h>
#include <unistd.h>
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

/* Skips to the limit and comes back, so that a bomb is refused before it costs memory. */
static bool runs_past(gzFile stream, size_t max_bytes)
{
	const z_off_t here = gztell(stream);
	const bool goes_on =
		gzseek(stream, (z_off_t)max_bytes, SEEK_SET) >= 0 && gzgetc(stream) >= 0;
	gzrewind(stream);
	gzseek(stream, here, SEEK_SET);
	return goes_on;
}

/* gzread drops whatever follows the last member, which ends in its size. Text reads as a huge
 * one. */
static bool has_tail(int fd, off_t file_size, size_t unpacked_size)
{
	uint32_t last_size;
	return pread(fd, &last_size, 4, file_size - 4) == 4 && le32toh(last_size) > unpacked_size;
}

static bool unpack(gzFile stream, int fd, off_t file_size, size_t max_bytes, struct buffer *bytes,
                   struct error *error)
{
	enum { USUAL_RATIO = 16, CHUNK = 1 << 20 };
	bool may_be_bomb = !gzdirect(stream);
	buffer_reserve(bytes, (size_t)file_size + 1);
	for (int got = 1; got > 0;) {
		const bool has_room = buffer_reserve(bytes, 1);
		if (may_be_bomb && (!has_room || bytes->size / USUAL_RATIO > (size_t)file_size)) {
			may_be_bomb = false;
			if (runs_past(stream, max_bytes))
				return refuse_size(max_bytes, error);
		}
		if (bytes->failed)
			return error_no_memory(error);
		const size_t room = bytes->capacity - bytes->size;
		got = gzread(stream, bytes->data + bytes->size,
		             room < CHUNK ? (unsigned)room : CHUNK);
		bytes->size += got > 0 ? (size_t)got : 0;
		if (bytes->size > max_bytes)
			return refuse_size(max_bytes, error);
	}
	int status;
	gzerror(stream, &status);
	if (status == Z_ERRNO)
		return describe_errno(error);
	if (status == Z_MEM_ERROR)
		return error_no_memory(error);
	if (status == Z_OK && (gzdirect(stream) || !has_tail(fd, file_size, bytes->size)))
		return true;
	return error_at(error, 0, "the gzip data is %s",
	                status == Z_BUF_ERROR ? "cut short" : "damaged");
}

/* Returns as poll does. */
static int await_input(int fd, double stall_seconds, uint64_t start)
{
	const double left_ms = stall_seconds * 1e3 - (double)(clock_nanoseconds() - start) / 1e6;
	if (stall_seconds > 0 && left_ms <= 0)
		return 0;
	return poll(&(struct pollfd){fd, POLLIN, 0}, 1,
	            stall_seconds > 0 && left_ms < INT_MAX ? (int)left_ms + 1 : -1);
}

/* Copies a pipe to a file in memory, in which zlib can seek. */
static bool spool(const struct textfile *file, int from, int to, struct stat *status,
                  struct error *error)
{
	char chunk[1 << 16];
	const uint64_t start = clock_nanoseconds();
	for (status->st_size = 0; (uint64_t)status->st_size <= file->max_bytes;) {
		const int ready = await_input(from, file->stall_seconds, start);
		if (ready == 0)
			return error_at(error, 0,
			                "this pipe did not come to its end within %g seconds "
			                "(limits.stall-seconds)",
			                file->stall_seconds);
		if (ready < 0)
			continue;
		const ssize_t got = read(from, chunk, sizeof chunk);
		if (got == 0)
			break;
		if (got < 0 && (errno == EINTR || errno == EAGAIN))
			continue;
		if (got < 0 || pwrite(to, chunk, (size_t)got, status->st_size) != got)
			return describe_errno(error);
		status->st_size += got;
	}
	return true;
}

static bool read_open(const struct textfile *file, int fd, struct buffer *bytes,
                      struct error *error)
{
	struct stat status;
	if (fstat(fd, &status) != 0)
		return describe_errno(error);
	if (S_ISDIR(status.st_mode))
		return error_at(error, 0, "a folder, not a file; name the files in it");
	const int copy = S_ISREG(status.st_mode) ? dup(fd) : memfd_create("list", MFD_CLOEXEC);
	if (copy < 0)
		return describe_errno(error);
	bool ok = true;
	if (!S_ISREG(status.st_mode))
		ok = spool(file, fd, copy, &status, error);
	if (ok && (uint64_t)status.st_size > file->max_bytes)
		ok = refuse_size(file->max_bytes, error);
	gzFile stream = gzdopen(copy, "r");
	if (!stream) {
		close(copy);
		return error_no_memory(error);
	}
	if (ok)
		ok = unpack(stream, copy, status.st_size, file->max_bytes, bytes, error);
	gzclose(stream);
	return ok;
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
	if (fd < 0)
		return describe_errno(error);
	const bool ok = read_open(file, fd, bytes, error);
	close(fd);
	return ok;
}
