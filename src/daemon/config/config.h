/* Reads the config file, which ladderd.yaml(5) describes. */
#ifndef DAEMON_CONFIG_CONFIG_H
#define DAEMON_CONFIG_CONFIG_H

#include "ladder/catalog/catalog.h"
#include "paths.h"

#define USUAL_CONFIG SYSCONFDIR "/ladderd/ladderd.yaml"

/* By default, wait-seconds is this many times work-seconds. */
enum { WAIT_OVER_WORK = 6 };

struct limits {
	uint64_t connections;
	uint64_t rows;
	double work_seconds;
	double wait_seconds;
	double stall_seconds;
	uint64_t reply_memory;
};

struct config {
	char *socket; /* It is NULL if the config names none. */
	uint64_t socket_mode;
	uint64_t distance_cache;
	struct limits limits;
	struct dictionary_spec *specs;
	size_t spec_count;
	char *default_name; /* It is NULL if the config names none. */
	size_t default_index;
};

/* Gives every key its default. */
void config_init(struct config *config);

/* Call config_free after config_parse or config_read, whatever the outcome. */

/* `path` names the text in errors, and anchors relative paths. */
bool config_parse(struct config *config, const char *path, struct text text, struct error *error);

/* A NULL path gives the built-in config. A file that is a pipe gets `stall_seconds` to end, or with
 * 0 that key's default. */
bool config_read(struct config *config, const char *path, double stall_seconds,
                 struct error *error);

/* Returns the path of the usual config, or NULL if that is surely missing. One that cannot be read
 * must be an error, not a quiet change of words. */
const char *config_usual_path(void);

void config_free(struct config *config);

/* Loads the config's dictionaries. `order` gives all else about the load. */
struct catalog *config_load(struct config *config, size_t threads, struct load_order order,
                            struct error *error);

#endif
