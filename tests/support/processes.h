/* The support files share these among themselves. */
#ifndef TESTS_SUPPORT_PROCESSES_H
#define TESTS_SUPPORT_PROCESSES_H

#include <stdarg.h>

__attribute__((format(printf, 1, 0))) char *format_list(const char *pattern, va_list arguments);

void processes_end_all(void);

#endif
