/* The command line. */
#ifndef CTL_OPTIONS_H
#define CTL_OPTIONS_H

#include "ladder/catalog/dictionary_spec.h"
#include "operation.h"

/* The request's options, by their names in the protocol. */
enum setting {
	SETTING_LIMIT,
	SETTING_OFFSET,
	SETTING_END,
	SETTING_AVOID,
	SETTING_ONLY,
	SETTING_STEPS,
	SETTING_LENGTH,
	SETTING_SEED,
	SETTING_FROM,
	SETTING_TO,
	SETTING_UNIQUE,
	SETTING_COUNT,
};

enum toggle {
	TOGGLE_COUNT = 1 << 0,
	TOGGLE_JSON = 1 << 1,
	TOGGLE_BATCH = 1 << 2,
	TOGGLE_SOLUTION = 1 << 3,
	TOGGLE_HELP = 1 << 4,
	TOGGLE_VERSION = 1 << 5,
};

struct options {
	enum operation_id operation;
	unsigned toggles;
	char *settings[SETTING_COUNT]; /* "key=value", or NULL */
	const char *socket;
	const char *dictionary;
	int timeout_ms;
	char **words;
	size_t word_count;

	struct dictionary_spec spec;   /* for -f */
	struct source *current_source; /* the one that source flags describe */
	struct source early_keys;      /* source flags that precede every list */
	const char *list_flag;         /* one that needs -f */
};

/* Call options_free whatever the outcome. */
bool options_parse(struct options *options, int argc, char **argv, struct error *error);
void options_free(struct options *options);

/* A NULL value removes the setting. */
bool options_set(struct options *options, enum setting setting, const char *value,
                 struct error *error);

static inline bool options_use_file(const struct options *options)
{
	return options->spec.lists[LIST_WORDS].count > 0;
}

#endif
