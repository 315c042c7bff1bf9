#include "config.h"

#include "daemon/log.h"
#include "ladder/wordlist/textfile.h"

#include <errno.h>
#include <stdlib.h>
#include <unistd.h>

enum { CONFIG_MAX_BYTES = 1 << 20 };

/* clang-format off */
#define SCOWL(name, keys) "{path: /usr/share/dict/scowl/" name ", optional: true" keys "},"
#define LEVEL(number, keys) SCOWL("english-words." number, keys) SCOWL("american-words." number, keys)
#define ENGLISH_KEYS \
	"words: %s, capitalized: skip, " \
	"common: [" LEVEL("10", "") LEVEL("20", "") LEVEL("35", "") "], " \
	"frequency: [" LEVEL("10", ", rarity: 0") LEVEL("20", ", rarity: 2") LEVEL("35", ", rarity: 6") "]"
/* clang-format on */

static const char offensive_words[] =
#include "offensive.h"
	;

static const char *find_english(void)
{
	static const char *const paths[] = {"/usr/share/dict/american-english",
	                                    "/usr/share/dict/words"};
	for (size_t i = 0; i < COUNT_OF(paths); i++)
		if (access(paths[i], F_OK) == 0)
			return paths[i];
	log_line(LOG_WARNING, "no English word list in /usr/share/dict (Debian has one in "
	                      "wamerican), so only \"example\" is served");
	return NULL;
}

static bool build_in(struct source *source, const char *words, struct error *error)
{
	source->contents = text_of(words);
	return string_replace(&source->path, "(built in)", error);
}

static bool read_built_in(struct config *config, struct buffer *text, struct error *error)
{
	const char *english = find_english();
	if (english)
		buffer_printf(text,
		              "dictionaries: {english: {" ENGLISH_KEYS
		              "}, example: x, family: {" ENGLISH_KEYS ", hidden: x}}",
		              english, english);
	else
		buffer_add_string(text, "dictionaries: {example: x}");
	if (text->failed)
		return error_no_memory(error);
	return config_parse(config, "built-in config", buffer_text(text), error) &&
	       build_in(config->specs[english != NULL].lists[LIST_WORDS].items,
	                "hot\ndot\ndog\nlot\nlog\ncog\n", error) &&
	       (!english ||
	        build_in(config->specs[2].lists[LIST_HIDDEN].items, offensive_words, error));
}

static bool read_file(struct config *config, const char *path, double stall_seconds,
                      struct buffer *text, struct error *error)
{
	if (textfile_read(&(struct textfile){.path = path,
	                                     .max_bytes = CONFIG_MAX_BYTES,
	                                     .stall_seconds = stall_seconds},
	                  text, error))
		return config_parse(config, path, buffer_text(text), error);
	error_locate(error, path);
	return false;
}

bool config_read(struct config *config, const char *path, double stall_seconds, struct error *error)
{
	struct buffer text = {0};
	*config = (struct config){0};
	const bool ok = path ? read_file(config, path, stall_seconds, &text, error)
	                     : read_built_in(config, &text, error);
	buffer_free(&text);
	return ok;
}

bool config_may_exist(const char *path)
{
	return access(path, F_OK) == 0 || errno != ENOENT;
}

void config_free(struct config *config)
{
	for (size_t i = 0; i < config->spec_count; i++)
		spec_free(&config->specs[i]);
	free(config->specs);
	free(config->socket);
	*config = (struct config){0};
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

struct catalog *config_load(struct config *config, size_t threads, const struct observer *observer,
                            struct error *error)
{
	for (size_t i = 0; i < config->spec_count; i++)
		config->specs[i].threads = threads;
	struct catalog *catalog = catalog_load(config->specs, config->spec_count,
	                                       config->default_index, observer, error);
	if (!catalog)
		explain_sandbox(error);
	return catalog;
}
