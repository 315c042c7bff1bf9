/* ladderd: serves word ladders on a socket. */
#include "ladder/base/process.h"
#include "ladder/base/version.h"
#include "log.h"
#include "server.h"

#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <sys/resource.h>
#include <unistd.h>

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

static bool check(struct config *config, struct error *error)
{
	struct catalog *catalog = config_load(
		config, process_cores(),
		(struct load_order){.observer = &(struct observer){.remark = print_remark}}, error);
	const bool ok = catalog != NULL;
	catalog_release(catalog);
	return ok;
}

static void prepare_process(void)
{
	signal(SIGPIPE, SIG_IGN);
	log_never_wait();
	/* The usual soft limit, 1,024, is below the default number of connections. */
	struct rlimit descriptors;
	if (getrlimit(RLIMIT_NOFILE, &descriptors) == 0) {
		descriptors.rlim_cur = descriptors.rlim_max;
		setrlimit(RLIMIT_NOFILE, &descriptors);
	}
}

static int run(const struct options *options)
{
	struct config config;
	struct error error;
	bool ok = config_read(&config, options->config_path, 0, &error);
	if (ok && options->mode == MODE_CHECK)
		ok = check(&config, &error);
	if (!ok) {
		log_line(LOG_ERR, "%s", error.text);
	} else if (options->mode == MODE_SERVE) {
		prepare_process();
		const struct server_result result = server_run(options, &config);
		ok = result.ok;
		if (result.left_a_thread)
			_exit(ok ? EXIT_SUCCESS : EXIT_FAILURE);
	}
	config_free(&config);
	return ok ? EXIT_SUCCESS : EXIT_FAILURE;
}

int main(int argc, char **argv)
{
	process_plug_standard_descriptors();
	process_tune_malloc();
	struct options options;
	const bool parsed = options_parse(&options, argc, argv);
	log_open(options.verbose);
	if (!parsed) {
		log_line(LOG_ERR, "see ladderd --help");
		return EXIT_USAGE;
	}
	if (options.mode == MODE_HELP)
		options_print_help();
	else if (options.mode == MODE_VERSION)
		puts("ladderd " LADDERD_VERSION);
	else
		return run(&options);
	return EXIT_SUCCESS;
}
