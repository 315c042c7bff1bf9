/* The command line. */
#include "server.h"

#include "daemon/config/config.h"
#include "log.h"

#include <argp.h>
#include <stdio.h>
#include <stdlib.h>

static error_t take_flag(int key, char *value, struct argp_state *state)
{
	struct options *options = state->input;
	switch (key) {
	case ARGP_KEY_INIT:
		state->err_stream = NULL; /* its advice names a --usage that there is not */
		return 0;
	case 'c':
		options->config_path = value;
		return 0;
	case 's':
		options->socket = value;
		return 0;
	case 't':
		options->mode = options->mode == MODE_SERVE ? MODE_CHECK : options->mode;
		return 0;
	case 'v':
		options->verbose = true;
		return 0;
	case 'h':
	case 'V':
		options->mode = key == 'h' ? MODE_HELP : MODE_VERSION;
		return 0;
	case ARGP_KEY_ARG:
		log_line(LOG_ERR, "unexpected argument \"%s\"", value);
		return EINVAL;
	default:
		return ARGP_ERR_UNKNOWN;
	}
}

static const struct argp_option flags[] = {
	{"config", 'c', "FILE",
         .doc = "instead of " USUAL_CONFIG "; with neither, the system's English words are served"},
	{"socket", 's', "PATH", .doc = "where to listen; also $LADDERD_SOCKET"},
	{"check", 't', .doc = "load everything, report on it and exit"},
	{"verbose", 'v', .doc = "log what each list gave, and each request"},
	{"help", 'h', .doc = "show this help", .group = -1},
	{"version", 'V', .doc = "show the version"},
	{0},
};

static const struct argp parser = {
	flags, take_flag,
	.doc = "Serve word ladders on a Unix socket, in the foreground. Ask with ladderctl.\v"
	       "SIGHUP reloads; SIGTERM and SIGINT stop. See ladderd(8) and ladderd.yaml(5)."};

void options_print_help(void)
{
	argp_help(&parser, stdout, ARGP_HELP_SHORT_USAGE | ARGP_HELP_LONG | ARGP_HELP_DOC,
	          (char[]){"ladderd"});
}

bool options_parse(struct options *options, int argc, char **argv)
{
	const char *socket = getenv("LADDERD_SOCKET");
	*options = (struct options){
		.config_path = config_usual_path(),
		.socket = socket && *socket != '\0' ? socket : NULL,
	};
	return argp_parse(&parser, argc, argv, ARGP_NO_HELP | ARGP_NO_EXIT, NULL, options) == 0;
}
