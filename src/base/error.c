#include "ladder/base/error.h"

#include <stdarg.h>
#include <stdio.h>
#include <string.h>

void error_describe(struct error *error, enum error_code code, size_t line, const char *format, ...)
{
	va_list arguments;
	va_start(arguments, format);
	vsnprintf(error->text, sizeof error->text, format, arguments);
	va_end(arguments);
	error->code = code;
	error->line = line;
}

void error_append(struct error *error, const char *format, ...)
{
	const size_t used = strlen(error->text);
	va_list arguments;
	va_start(arguments, format);
	vsnprintf(error->text + used, sizeof error->text - used, format, arguments);
	va_end(arguments);
}

void error_prepend(struct error *error, const char *format, ...)
{
	const struct error cause = *error;
	va_list arguments;
	va_start(arguments, format);
	vsnprintf(error->text, sizeof error->text, format, arguments);
	va_end(arguments);
	error_append(error, "%s", cause.text);
}

void error_locate(struct error *error, const char *file)
{
	if (error->line > 0)
		error_prepend(error, "%s:%zu: ", file, error->line);
	else
		error_prepend(error, "%s: ", file);
	error->line = 0;
}

void error_explain_unexpanded(struct error *error, const char *path)
{
	if (*path == '~' || strstr(path, "/~"))
		error_append(error, "; ~ is not expanded here, so write the whole path");
	else if (strchr(path, '$'))
		error_append(error, "; variables are not expanded here, so write the whole path");
}

const char *error_name(enum error_code code)
{
	static const char *const names[] = {
		[ERROR_UNKNOWN_COMMAND] = "unknown-command",
		[ERROR_BAD_REQUEST] = "bad-request",
		[ERROR_UNKNOWN_DICTIONARY] = "unknown-dictionary",
		[ERROR_BAD_WORD] = "bad-word",
		[ERROR_TOO_LONG] = "too-long",
		[ERROR_TOO_MANY] = "too-many",
		[ERROR_TIMEOUT] = "timeout",
		[ERROR_BUSY] = "busy",
		[ERROR_DENIED] = "denied",
		[ERROR_RELOAD_FAILED] = "reload-failed",
		[ERROR_OVERLOADED] = "overloaded",
	};
	return code > ERROR_NONE && code < ERROR_INTERNAL ? names[code] : "internal";
}
