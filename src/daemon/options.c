/* Reads the command line. */
#include "server.h"

#include "daemon/config/config.h"
#include "ladder/base/arguments.h"

#include <stdio.h>
#include <stdlib.h>

static bool take_flag(void *input, int key, const char *value, struct error *error)
{
	struct options *options = input;
	(void)error;
	if (key == 'c')
		options->config_path = value;
	else if (key == 's')
		options->socket = value;
	else if (key == 'v')
		options->verbose = true;
	else if (key == 'h')
		options->mode = MODE_HELP;
	else if (key == 'V')
		options->mode = MODE_VERSION;
	else if (key == 't' && options->mode == MODE_SERVE)
		options->mode = MODE_CHECK;
	return true;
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
	flags,
	.doc = "Serve word ladders on a Unix socket, in the foreground. Ask with ladderctl.\v"
	       "SIGHUP reloads; SIGTERM and SIGINT stop. See ladderd(8) and ladderd.yaml(5)."};

void options_print_help(void)
{
	argp_help(&parser, stdout, ARGP_HELP_SHORT_USAGE | ARGP_HELP_LONG | ARGP_HELP_DOC,
	          (char[]){"ladderd"});
}

bool options_parse(struct options *options, int argc, char **argv, struct error *error)
{
	const char *socket = getenv("LADDERD_SOCKET");
	*options = (struct options){
		.config_path = config_usual_path(),
		.socket = socket && *socket != '\0' ? socket : NULL,
	};
	int first_word;
	if (!arguments_parse(flags, take_flag, options, argc, argv, &first_word, error))
		return false;
	if (first_word < argc)
		return error_at(error, 0, "unexpected argument \"%s\"", argv[first_word]);
	return true;
}
