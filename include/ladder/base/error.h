/* An error is described once, where its cause is known, and returned. */
#ifndef LADDER_BASE_ERROR_H
#define LADDER_BASE_ERROR_H

#include <stdbool.h>
#include <stddef.h>

#define PRINTF_LIKE(format_at) __attribute__((format(printf, (format_at), (format_at) + 1)))

enum error_code {
	ERROR_NONE,
	ERROR_UNKNOWN_COMMAND,
	ERROR_BAD_REQUEST,
	ERROR_UNKNOWN_DICTIONARY,
	ERROR_BAD_WORD,
	ERROR_TOO_LONG,
	ERROR_TOO_MANY,
	ERROR_TIMEOUT,
	ERROR_BUSY,
	ERROR_DENIED,
	ERROR_RELOAD_FAILED,
	ERROR_OVERLOADED,
	ERROR_INTERNAL,
	/* These arise while starting or loading, and never reach the wire. */
	ERROR_BAD_INPUT,
	ERROR_NO_FILE,
	ERROR_NO_ACCESS,
};

enum { ERROR_TEXT_BYTES = 1024 };

struct error {
	enum error_code code;
	/* This is a line of the file being read, or 0. error_locate moves it into the text. */
	size_t line;
	char text[ERROR_TEXT_BYTES];
};

PRINTF_LIKE(4)
void error_describe(struct error *error, enum error_code code, size_t line, const char *format,
                    ...);
PRINTF_LIKE(2) void error_prepend(struct error *error, const char *format, ...);
PRINTF_LIKE(2) void error_append(struct error *error, const char *format, ...);

/* Puts "file:line: " or "file: " before the text. */
void error_locate(struct error *error, const char *file);

/* Adds a hint to the error for a missing path, if the path has something that only a shell expands,
 * as ~/words does. */
void error_explain_unexpanded(struct error *error, const char *path);

/* Returns the code as the protocol spells it. */
const char *error_name(enum error_code code);

static inline bool error_result(void)
{
	return false;
}

/* These describe an error and yield false, for `return error_set(...)`. They are macros so that
 * analysers can see the false. */
#define error_set(error, code, ...) (error_describe(error, code, 0, __VA_ARGS__), error_result())
#define error_at(error, line, ...)                                                                 \
	(error_describe(error, ERROR_BAD_INPUT, line, __VA_ARGS__), error_result())
#define error_no_memory(error) error_set(error, ERROR_INTERNAL, "out of memory")

#endif
