/* The config file; ladderd.yaml(5) describes it. */
#ifndef DAEMON_CONFIG_CONFIG_H
#define DAEMON_CONFIG_CONFIG_H

#include "ladder/catalog/catalog.h"
#include "paths.h"

#define USUAL_CONFIG SYSCONFDIR "/ladderd/ladderd.yaml"

/* wait-seconds over work-seconds, by default. */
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
	char *socket; /* or NULL */
	uint64_t socket_mode;
	uint64_t distance_cache;
	struct limits limits;
	struct dictionary_spec *specs;
	size_t spec_count;
	char *default_name; /* or NULL */
	size_t default_index;
};

/* Gives every key its default. */
void config_init(struct config *config);

/* Call config_free after each of these, whatever the outcome. */

/* `path` names the text in errors, and anchors relative paths. */
bool config_parse(struct config *config, const char *path, struct text text, struct error *error);

/* A NULL path gives the built-in config. A file that is a pipe gets `stall_seconds` to end, or with
 * 0 that key's default. */
bool config_read(struct config *config, const char *path, double stall_seconds,
                 struct error *error);

/* The path of the usual config, or NULL if that is surely missing. One that cannot be read must be
 * an error, not a quiet change of words. */
const char *config_usual_path(void);

void config_free(struct config *config);

/* It fills in the order's dictionaries. */
struct catalog *config_load(struct config *config, size_t threads, struct load_order order,
                            struct error *error);

#endif
