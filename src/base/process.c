#include "ladder/base/process.h"

#include "ladder/base/text.h"

#include <fcntl.h>
#include <malloc.h>
#include <sched.h>
#include <unistd.h>

void process_plug_standard_descriptors(void)
{
	for (int fd = STDIN_FILENO; fd <= STDERR_FILENO; fd++)
		if (fcntl(fd, F_GETFD) < 0)
			open("/dev/null", fd == STDIN_FILENO ? O_WRONLY : O_RDONLY);
}

size_t process_cores(void)
{
	cpu_set_t cores;
	int count = 1;
	if (sched_getaffinity(0, sizeof cores, &cores) == 0)
		count = CPU_COUNT(&cores);
	const double quota = process_cpu_quota("");
	return quota < count ? (size_t)(quota + 0.999) : (size_t)count;
}

void process_tune_malloc(void)
{
	/* Left alone, glibc raises this threshold as large blocks are freed, and then keeps their
	 * memory. */
	mallopt(M_MMAP_THRESHOLD, 512 * 1024);
	/* Each arena takes 64 MB of address space, which would count against a limit on address
	 * space. */
	mallopt(M_ARENA_MAX, 3);
}

/* A config's folder is put before a relative path, so an address may follow a slash. */
bool socket_path_is_address(const char *path)
{
	const char *name = basename(path);
	const char *colon = strrchr(name, ':');
	uint64_t port;
	if (*name == '@' || strstr(path, ":/") || text_starts(text_of(name), "unix:"))
		return true;
	if (!colon || !text_to_u64(text_of(colon + 1), &port))
		return false;
	return name == path || name[strspn(name, "0123456789.:[]*")] == '\0' ||
	       text_starts(text_of(name), "localhost:");
}
