#include "log.h"

#include <stdarg.h>
#include <stdint.h>
#include <stdio.h>
#include <stdlib.h>
#include <sys/stat.h>
#include <unistd.h>

static int lowest_priority = LOG_INFO;
static bool to_journal;

/* The variable is inherited, so it must be checked against what standard error really is. */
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

void log_line(int priority, const char *format, ...)
{
	if (priority > lowest_priority)
		return;
	char escaped[UTF8_MESSAGE_BYTES];
	va_list arguments;
	va_start(arguments, format);
	utf8_format_escaped(escaped, format, arguments);
	va_end(arguments);
	if (to_journal)
		fprintf(stderr, "<%d>%s\n", priority, escaped);
	else
		fprintf(stderr, "ladderd: %s%s\n", priority == LOG_WARNING ? "warning: " : "",
		        escaped);
}

static void log_remark(enum remark kind, const char *text, void *context)
{
	(void)context;
	log_line(kind == REMARK_WARNING ? LOG_WARNING : LOG_INFO, "%s", text);
}

const struct observer log_observer = {.remark = log_remark};
