/* Exit statuses, from best to worst, and messages for the user. */
#ifndef CTL_STATUS_H
#define CTL_STATUS_H

#include "ladder/base/buffer.h"

enum status {
	STATUS_ANSWERED,
	STATUS_NOTHING, /* no ladder, no puzzle, or an invalid attempt */
	STATUS_REFUSED,
	STATUS_UNREACHABLE,
};

/* Writes one escaped line to standard error. */
PRINTF_LIKE(1) void complain(const char *format, ...);

#endif
