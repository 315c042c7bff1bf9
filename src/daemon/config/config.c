#include "config.h"

#include "daemon/log.h"
#include "ladder/base/built_in.h"
#include "ladder/wordlist/textfile.h"

#include <errno.h>
#include <stdlib.h>
#include <unistd.h>

enum { CONFIG_MAX_BYTES = 1 << 20 };

/* Where the usual English list is missing, another will do. With neither, the dictionaries of
 * English are absent, and the default is the first that is left. */
static bool find_english(struct config *config, struct error *error)
{
	static const char usual[] = "/usr/share/dict/american-english";
	if (access(usual, F_OK) == 0)
		return true;
	for (size_t i = 0; i < config->spec_count; i++) {
		struct source *words = config->specs[i].lists[LIST_WORDS].items;
		if (strcmp(words->path, usual) != 0)
			continue;
		words->optional = true;
		if (!string_replace(&words->path, "/usr/share/dict/words", error))
			return false;
	}
	if (!spec_is_absent(&config->specs[config->default_index]))
		return true;
	config->default_index = 0;
	while (spec_is_absent(&config->specs[config->default_index]))
		config->default_index++;
	log_line(LOG_WARNING,
	         "no English word list in /usr/share/dict (Debian has one in "
	         "wamerican), so the default dictionary is \"%s\"",
	         config->specs[config->default_index].name);
	return true;
}

/* The built-in config is the shipped one, with the lists that lie beside it. */
static bool read_built_in(struct config *config, struct error *error)
{
	static const char path[] = BUILT_IN "ladderd.yaml";
	if (!config_parse(config, path, built_in_file(path), error))
		return false;
	for (size_t i = 0; i < config->spec_count; i++)
		FOR_EACH_SOURCE (source, &config->specs[i], role)
			source->contents = built_in_file(source->path);
	return find_english(config, error);
}

bool config_read(struct config *config, const char *path, double stall_seconds, struct error *error)
{
	if (!path)
		return read_built_in(config, error);
	config_init(config);
	const struct textfile file = {
		.path = path,
		.max_bytes = CONFIG_MAX_BYTES,
		.stall_seconds = stall_seconds > 0 ? stall_seconds : config->limits.stall_seconds};
	struct buffer text = {0};
	bool ok = textfile_read(&file, &text, error);
	if (ok)
		ok = config_parse(config, path, buffer_text(&text), error);
	else
		error_locate(error, path);
	buffer_free(&text);
	return ok;
}

const char *config_usual_path(void)
{
	return access(USUAL_CONFIG, F_OK) == 0 || errno != ENOENT ? USUAL_CONFIG : NULL;
}

/* The file is plainly there for the administrator, so "no such file" alone would baffle. */
static void explain_sandbox(struct error *error)
{
	static const char *const hidden[] = {"/home/", "/root/", "/tmp/", "/var/tmp/",
	                                     "/run/user/"};
	if (!getenv("INVOCATION_ID") ||
	    (error->code != ERROR_NO_FILE && error->code != ERROR_NO_ACCESS))
		return;
	for (size_t i = 0; i < COUNT_OF(hidden); i++)
		if (text_starts(text_of(error->text), hidden[i]))
			error_append(
				error,
				"; the service's sandbox hides %s, so keep lists in /etc/ladderd",
				hidden[i]);
}

struct catalog *config_load(struct config *config, size_t threads, struct load_order order,
                            struct error *error)
{
	for (size_t i = 0; i < config->spec_count; i++)
		config->specs[i].threads = threads;
	order.specs = config->specs;
	order.count = config->spec_count;
	order.default_index = config->default_index;
	struct catalog *catalog = catalog_load(&order, error);
	if (!catalog)
		explain_sandbox(error);
	return catalog;
}
