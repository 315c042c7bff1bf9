/* The tests of ladderctl share this. */
#ifndef TESTS_E2E_CTL_H
#define TESTS_E2E_CTL_H

#include "../harness/harness.h"

#include <stdlib.h>

/* Serves the standard config, and points $LADDERD_SOCKET at it. */
static inline struct daemon serve_standard_config(void)
{
	const struct daemon daemon = daemon_start(standard_config(""));
	setenv("LADDERD_SOCKET", daemon.socket, true);
	return daemon;
}

#endif
