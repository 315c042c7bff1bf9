/* This describes what a dictionary is made from, as bytes that can be compared: its keys and the
 * state of its files. */
#include "load.h"

#include <errno.h>
#include <fcntl.h>
#include <limits.h>
#include <sys/stat.h>
#include <unistd.h>

/* A file's times are coarse, so one that has just changed can change again and show nothing. Such a
 * file is hashed, as is any that is small enough for that to be free. */
enum { TIME_GRAIN_SECONDS = 2, SMALL_FILE_BYTES = 1 << 20 };

static bool add_hash(struct buffer *out, int fd)
{
	char chunk[1 << 16];
	uint64_t hash = text_secret_seed;
	ssize_t got;
	while ((got = read(fd, chunk, sizeof chunk)) > 0)
		hash = text_hash((struct text){chunk, (size_t)got}, hash);
	buffer_add_number(out, hash);
	return got == 0;
}

static void add_status(struct buffer *out, const struct stat *status)
{
	const uint64_t facts[] = {status->st_dev,
	                          status->st_ino,
	                          (uint64_t)status->st_size,
	                          (uint64_t)status->st_mtim.tv_sec,
	                          (uint64_t)status->st_mtim.tv_nsec,
	                          (uint64_t)status->st_ctim.tv_sec,
	                          (uint64_t)status->st_ctim.tv_nsec};
	buffer_add(out, (struct text){(const char *)facts, sizeof facts});
}

/* Appends the state of a file. Returns false for a pipe, or anything else that may read differently
 * the next time. */
static bool add_file(struct buffer *out, const char *path, time_t taken)
{
	struct stat status;
	buffer_printf(out, "%zu:%s", strlen(path), path);
	if (lstat(path, &status) == 0 && S_ISLNK(status.st_mode))
		add_status(out, &status);
	if (stat(path, &status) != 0)
		return errno == ENOENT;
	if (!S_ISREG(status.st_mode))
		return false;
	/* On NFS, only opening a file brings its times up to date. */
	const int fd = open(path, O_RDONLY | O_CLOEXEC | O_NOCTTY | O_NONBLOCK);
	if (fd < 0)
		return false;
	bool is_sure = fstat(fd, &status) == 0;
	add_status(out, &status);
	const bool needs_hash =
		status.st_size <= SMALL_FILE_BYTES || status.st_ctime + TIME_GRAIN_SECONDS >= taken;
	if (needs_hash && !add_hash(out, fd))
		is_sure = false;
	close(fd);
	return is_sure;
}

static bool describe(const struct dictionary_spec *spec, time_t taken, struct buffer *out)
{
	bool is_sure = true;
	keys_describe(dictionary_keys, spec, out);
	FOR_EACH_SOURCE (source, spec, role) {
		char affix_path[PATH_MAX];
		buffer_add_number(out, role);
		keys_describe(source_keys, source, out);
		if (!source->contents.data && !add_file(out, source->path, taken))
			is_sure = false;
		if (!wordlist_affix_path(source, affix_path))
			continue;
		if (!add_file(out, affix_path, taken))
			is_sure = false;
	}
	return is_sure && !out->failed;
}

void fingerprint_take(struct fingerprint *fingerprint, const struct dictionary_spec *spec)
{
	fingerprint->taken = time(NULL);
	if (!describe(spec, fingerprint->taken, &fingerprint->bytes))
		buffer_free(&fingerprint->bytes);
}

bool fingerprint_holds(const struct fingerprint *fingerprint, const struct dictionary_spec *spec)
{
	if (fingerprint->bytes.size == 0)
		return false;
	struct buffer now = {0};
	const bool is_sure = describe(spec, fingerprint->taken, &now);
	const bool holds =
		is_sure && text_equal(buffer_text(&now), buffer_text(&fingerprint->bytes));
	buffer_free(&now);
	return holds;
}
