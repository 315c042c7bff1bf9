#include "options.h"

#include "daemon/config/config.h"
#include "paths.h"

#include <getopt.h>
#include <stdio.h>
#include <stdlib.h>

void options_print_help(const struct options *options)
{
	printf("Usage: ladderd [options]\n"
	       "Serve word ladders on a Unix socket, in the foreground. Ask with ladderctl.\n"
	       "\n"
	       "  -c, --config FILE  instead of %s; with neither,\n"
	       "                     the system's English words are served\n"
	       "  -s, --socket PATH  where to listen; also $LADDERD_SOCKET\n"
	       "  -t, --check        load everything, report on it and exit\n"
	       "  -v, --verbose      log each request\n"
	       "  -h, --help\n"
	       "  -V, --version\n"
	       "\n"
	       "SIGHUP reloads; SIGTERM and SIGINT stop. See ladderd(8) and ladderd.yaml(5).\n",
	       options->usual_config_path);
}

static bool apply(struct options *options, int letter, const char *argument, struct error *error)
{
	switch (letter) {
	case 'c':
		options->config_path = optarg;
		return true;
	case 's':
		options->socket = optarg;
		return true;
	case 't':
		options->mode = options->mode == MODE_SERVE ? MODE_CHECK : options->mode;
		return true;
	case 'v':
		options->verbose = true;
		return true;
	case 'h':
		options->mode = MODE_HELP;
		return true;
	case 'V':
		options->mode = MODE_VERSION;
		return true;
	case ':':
		return error_at(error, 0, "%s needs a value", argument);
	default:
		return optopt != 0 ? error_at(error, 0, "unknown option -%c", optopt)
		                   : error_at(error, 0, "unknown option %s", argument);
	}
}

bool options_parse(struct options *options, int argc, char **argv, struct error *error)
{
	static const struct option flags[] = {
		{"config", required_argument, NULL, 'c'},
		{"socket", required_argument, NULL, 's'},
		{"check", no_argument, NULL, 't'},
		{"verbose", no_argument, NULL, 'v'},
		{"help", no_argument, NULL, 'h'},
		{"version", no_argument, NULL, 'V'},
		{0},
	};
	const char *socket = getenv("LADDERD_SOCKET");
	*options = (struct options){
		.usual_config_path = SYSCONFDIR "/ladderd/ladderd.yaml",
		.socket = socket && *socket != '\0' ? socket : NULL,
	};
	for (int letter; (letter = getopt_long(argc, argv, ":c:s:tvhV", flags, NULL)) != -1;)
		if (!apply(options, letter, argv[optind - 1], error))
			return false;
	if (!options->config_path && config_may_exist(options->usual_config_path))
		options->config_path = options->usual_config_path;
	return optind == argc || error_at(error, 0, "unexpected argument \"%s\"", argv[optind]);
}
