/* ladderd serves word ladders on a socket. */
#include "daemon/config/config.h"
#include "ladder/base/process.h"
#include "ladder/base/version.h"
#include "listener.h"
#include "log.h"
#include "server.h"

#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <sys/resource.h>

enum { EXIT_USAGE = 2 };

static void print_remark(enum remark kind, const char *text, void *context)
{
	char escaped[UTF8_MESSAGE_BYTES];
	if (kind == REMARK_WARNING || kind == REMARK_CHOICE) {
		log_observer.remark(kind, text, context);
		return;
	}
	utf8_escape(escaped, sizeof escaped, text_of(text));
	puts(escaped);
	fflush(stdout);
}

static bool check(const char *config_path)
{
	const struct observer observer = {.remark = print_remark};
	struct catalog *catalog = NULL;
	struct config config;
	struct error error;
	if (config_read(&config, config_path, 0, &error) &&
	    (!config.socket || socket_file_check(config.socket, &error)))
		catalog = config_load(&config, process_cores(),
		                      (struct load_order){.observer = &observer}, &error);
	config_free(&config);
	const bool ok = catalog != NULL;
	if (!ok)
		log_line(LOG_ERR, "%s", error.text);
	catalog_release(catalog);
	return ok;
}

static bool serve(const struct options *options)
{
	signal(SIGPIPE, SIG_IGN);
	log_never_wait();
	/* The usual soft limit, 1,024, is below the default number of connections. */
	struct rlimit descriptors;
	if (getrlimit(RLIMIT_NOFILE, &descriptors) == 0) {
		descriptors.rlim_cur = descriptors.rlim_max;
		setrlimit(RLIMIT_NOFILE, &descriptors);
	}
	return server_run(options);
}

int main(int argc, char **argv)
{
	process_plug_standard_descriptors();
	process_tune_malloc();
	struct options options;
	struct error error;
	const bool parsed = options_parse(&options, argc, argv, &error);
	log_open(options.verbose);
	if (!parsed) {
		log_line(LOG_ERR, "%s", error.text);
		log_line(LOG_ERR, "see ladderd --help");
		return EXIT_USAGE;
	}
	bool ok = true;
	if (options.mode == MODE_HELP)
		options_print_help();
	else if (options.mode == MODE_VERSION)
		puts("ladderd " LADDERD_VERSION);
	else if (options.mode == MODE_CHECK)
		ok = check(options.config_path);
	else
		ok = serve(&options);
	return ok ? EXIT_SUCCESS : EXIT_FAILURE;
}
