/* This file has the exit statuses, from best to worst, and the way to tell the user of a
 * problem. */
#ifndef CTL_STATUS_H
#define CTL_STATUS_H

#include "ladder/base/buffer.h"

enum status {
	STATUS_ANSWERED,
	/* There is no ladder or no puzzle, or the attempt is invalid. */
	STATUS_NOTHING,
	STATUS_REFUSED,
	STATUS_UNREACHABLE,
};

/* Writes one escaped line to standard error. */
PRINTF_LIKE(1) void complain(const char *format, ...);

#endif
