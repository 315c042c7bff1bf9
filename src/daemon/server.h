/* Reads the daemon's command line, and then starts, serves, reloads and stops. */
#ifndef DAEMON_SERVER_H
#define DAEMON_SERVER_H

#include "ladder/base/error.h"

enum mode {
	MODE_SERVE,
	MODE_CHECK,
	MODE_HELP,
	MODE_VERSION,
};

struct options {
	enum mode mode;
	const char *config_path; /* It is NULL for the built-in config. */
	const char *socket;      /* It is NULL unless the flag or the environment gives it. */
	bool verbose;
};

bool options_parse(struct options *options, int argc, char **argv, struct error *error);
void options_print_help(void);

/* Runs until it is told to stop, and logs any failure. It ends the process itself if a load is
 * stuck. */
bool server_run(const struct options *options);

#endif
