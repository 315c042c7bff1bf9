/* The command line. */
#ifndef DAEMON_OPTIONS_H
#define DAEMON_OPTIONS_H

#include <stdbool.h>

enum mode {
	MODE_SERVE,
	MODE_CHECK,
	MODE_HELP,
	MODE_VERSION,
};

struct options {
	enum mode mode;
	const char *config_path; /* NULL for the built-in config */
	const char *usual_config_path;
	const char *socket; /* from the flag or the environment, or NULL */
	bool verbose;
};

/* It has said what was wrong. */
bool options_parse(struct options *options, int argc, char **argv);
void options_print_help(void);

#endif
