/* The daemon's life: start, serve, reload, stop. */
#ifndef DAEMON_SERVER_H
#define DAEMON_SERVER_H

#include "daemon/config/config.h"
#include "options.h"

struct server_result {
	bool ok;
	bool left_a_thread; /* so the process must end by _exit */
};

/* Runs until it is told to stop, and logs any failure. It may take over what `config` holds. */
struct server_result server_run(const struct options *options, struct config *config);

#endif
