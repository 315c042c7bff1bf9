#include "support.h"

#include "ladder/base/budget.h"
#include "processes.h"

#include <ftw.h>

#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>
#include <sys/stat.h>
#include <time.h>

static char **strings;
static size_t string_count;
static size_t string_capacity;
static const char *scratch_folder;

static char *keep(char *string)
{
	REQUIRE(string && ARRAY_RESERVE(strings, string_capacity, string_count + 1));
	return strings[string_count++] = string;
}

char *keep_string(struct buffer *buffer)
{
	buffer_add_byte(buffer, '\0');
	REQUIRE(!buffer->failed);
	char *string = keep(buffer->data);
	*buffer = (struct buffer){0};
	return string;
}

char *format_list(const char *pattern, va_list arguments)
{
	char *string;
	REQUIRE(vasprintf(&string, pattern, arguments) >= 0);
	return keep(string);
}

char *format(const char *pattern, ...)
{
	va_list arguments;
	va_start(arguments, pattern);
	char *string = format_list(pattern, arguments);
	va_end(arguments);
	return string;
}

static int remove_entry(const char *path, const struct stat *status, int kind, struct FTW *place)
{
	(void)status, (void)kind, (void)place;
	return remove(path);
}

void support_clean_up(void)
{
	processes_end_all();
	if (scratch_folder)
		nftw(scratch_folder, remove_entry, 16, FTW_DEPTH | FTW_PHYS);
	scratch_folder = NULL;
	while (string_count > 0)
		free(strings[--string_count]);
}

const char *scratch_path(const char *name)
{
	/* The folder is under /tmp, because a socket's path must be short. */
	if (!scratch_folder) {
		scratch_folder = mkdtemp(format("/tmp/ladderd-test.XXXXXX"));
		REQUIRE(scratch_folder && chmod(scratch_folder, 0755) == 0);
	}
	return format("%s/%s", scratch_folder, name);
}

const char *scratch_bytes(const char *name, struct text contents)
{
	/* The file is renamed into place, so that a daemon never reads half a file. */
	const char *draft = scratch_path("draft");
	const char *path = scratch_path(name);
	FILE *file = fopen(draft, "we");
	REQUIRE(file && fwrite(contents.data, 1, contents.size, file) == contents.size);
	REQUIRE(fclose(file) == 0 && chmod(draft, 0644) == 0 && rename(draft, path) == 0);
	return path;
}

const char *scratch_file(const char *name, const char *contents)
{
	return scratch_bytes(name, text_of(contents));
}

char *read_file(const char *path)
{
	struct buffer contents = {0};
	char chunk[BUFSIZ];
	FILE *file = fopen(path, "re");
	REQUIRE(file);
	for (size_t size; (size = fread(chunk, 1, sizeof chunk, file)) > 0;)
		buffer_add(&contents, (struct text){chunk, size});
	fclose(file);
	return keep_string(&contents);
}

const char *knuth_path(void)
{
	return keep(realpath("build/words_dat.txt.gz", NULL));
}

double seconds_now(void)
{
	return (double)clock_nanoseconds() / 1e9;
}

void sleep_seconds(double seconds)
{
	const time_t whole = (time_t)seconds;
	nanosleep(&(struct timespec){whole, (long)((seconds - (double)whole) * 1e9)}, NULL);
}
