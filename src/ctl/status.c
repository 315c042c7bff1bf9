#include "status.h"

#include "ladder/base/utf8.h"

#include <stdarg.h>
#include <stdio.h>

void complain(const char *format, ...)
{
	char escaped[UTF8_MESSAGE_BYTES];
	va_list arguments;
	va_start(arguments, format);
	utf8_format_escaped(escaped, format, arguments);
	va_end(arguments);
	fflush(stdout);
	fprintf(stderr, "ladderctl: %s\n", escaped);
}
