#include "log.h"

#include <fcntl.h>
#include <inttypes.h>
#include <poll.h>
#include <pthread.h>
#include <stdarg.h>
#include <stdint.h>
#include <stdio.h>
#include <stdlib.h>
#include <sys/stat.h>
#include <unistd.h>

static int lowest_priority = LOG_INFO;
static bool to_journal;
static int log_fd = STDERR_FILENO;
static bool may_wait = true;
static pthread_mutex_t lock = PTHREAD_MUTEX_INITIALIZER;
static _Atomic(uint64_t) dropped;
static uint64_t dropped_and_told;

/* JOURNAL_STREAM is inherited, so it must be checked against what standard error really is. */
static bool is_journal(void)
{
	const char *stream = getenv("JOURNAL_STREAM");
	struct stat status;
	char own[64];
	if (!stream || fstat(STDERR_FILENO, &status) != 0)
		return false;
	snprintf(own, sizeof own, "%ju:%ju", (uintmax_t)status.st_dev, (uintmax_t)status.st_ino);
	return strcmp(own, stream) == 0;
}

void log_open(bool verbose)
{
	lowest_priority = verbose ? LOG_DEBUG : LOG_INFO;
	to_journal = is_journal();
}

void log_never_wait(void)
{
	may_wait = false;
	if (!isatty(log_fd))
		return;
	/* A terminal may poll as writable with too little room, so it needs O_NONBLOCK. It is
	 * opened again for that, or the shell's terminal would get the flag too. */
	const int own = open("/proc/self/fd/2", O_WRONLY | O_NONBLOCK | O_NOCTTY | O_CLOEXEC);
	if (own >= 0)
		log_fd = own;
}

uint64_t log_dropped(void)
{
	return dropped;
}

/* A line is shorter than PIPE_BUF, so a pipe that is writable takes it whole. */
static bool write_line(int priority, const char *text)
{
	char line[UTF8_MESSAGE_BYTES + 32];
	int size;
	if (to_journal)
		size = snprintf(line, sizeof line, "<%d>%s\n", priority, text);
	else
		size = snprintf(line, sizeof line, "ladderd: %s%s\n",
		                priority == LOG_WARNING ? "warning: " : "", text);
	if (!may_wait && poll(&(struct pollfd){log_fd, POLLOUT, 0}, 1, 0) <= 0)
		return false;
	return write(log_fd, line, (size_t)size) == size;
}

static bool tell_of_dropped_lines(void)
{
	char text[80];
	if (dropped == dropped_and_told)
		return true;
	snprintf(text, sizeof text, "%" PRIu64 " lines were dropped while nobody read the log",
	         dropped - dropped_and_told);
	if (!write_line(LOG_WARNING, text))
		return false;
	dropped_and_told = dropped;
	return true;
}

void log_line(int priority, const char *format, ...)
{
	if (priority > lowest_priority)
		return;
	char escaped[UTF8_MESSAGE_BYTES];
	va_list arguments;
	va_start(arguments, format);
	utf8_format_escaped(escaped, format, arguments);
	va_end(arguments);
	pthread_mutex_lock(&lock);
	if (!tell_of_dropped_lines() || !write_line(priority, escaped))
		dropped++;
	pthread_mutex_unlock(&lock);
}

static void log_remark(enum remark kind, const char *text, void *context)
{
	(void)context;
	if (kind == REMARK_WARNING)
		log_line(LOG_WARNING, "%s", text);
	else if (kind == REMARK_SUMMARY)
		log_line(LOG_INFO, "%s", text);
	else if (kind != REMARK_CHOICE)
		log_line(LOG_DEBUG, "%s", text);
}

const struct observer log_observer = {.remark = log_remark};
