#include "status.h"

#include "ladder/utf8.h"

#include <stdarg.h>
#include <stdio.h>

void complain(const char *format, ...)
{
	char text[2 * ERROR_TEXT_BYTES];
	char escaped[sizeof text];
	va_list arguments;
	va_start(arguments, format);
	vsnprintf(text, sizeof text, format, arguments);
	va_end(arguments);
	utf8_escape(escaped, sizeof escaped, text_of(text));
	fflush(stdout);
	fprintf(stderr, "ladderctl: %s\n", escaped);
}
