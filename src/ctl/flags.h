/* The table of flags drives both parsing and --help. Operations and the keys of a dictionary are
 * flags too, and have their own tables. */
#ifndef CTL_FLAGS_H
#define CTL_FLAGS_H

#include <stdbool.h>
#include <stddef.h>

enum toggle {
	TOGGLE_COUNT = 1 << 0,
	TOGGLE_JSON = 1 << 1,
	TOGGLE_BATCH = 1 << 2,
	TOGGLE_SOLUTION = 1 << 3,
	TOGGLE_HELP = 1 << 4,
	TOGGLE_VERSION = 1 << 5,
	TOGGLE_VERBOSE = 1 << 6,
	TOGGLE_USAGE = 1 << 7,
	TOGGLE_DAILY = 1 << 8,
	TOGGLE_WORKSHEET = 1 << 9,
	TOGGLE_ARROW = 1 << 10,
};

enum flag_kind {
	FLAG_SETTING,
	FLAG_TOGGLE,
	FLAG_LIST,
	FLAG_SOCKET,
	FLAG_DICTIONARY,
	FLAG_TIMEOUT,
	FLAG_DATE,
	/* Rows of the kinds below have no name. They put a heading in --help, and all but the first
	 * put the flags of another table under it. */
	FLAG_HEADING,
	FLAG_WORD_OPERATIONS,
	FLAG_DAEMON_OPERATIONS,
	FLAG_DICTIONARY_KEYS,
	FLAG_SOURCE_KEYS,
};

struct flag {
	const char *name;
	/* This is what --help calls the value, or NULL if the flag takes none. */
	const char *value_name;
	const char *summary;
	enum flag_kind kind;
	/* This is the toggle that a FLAG_TOGGLE sets, or the role of a FLAG_LIST's list. */
	unsigned target;
	char letter;
	/* If this is true and the flag is repeated, its values are joined by commas. */
	bool accumulates;
	/* A FLAG_SETTING sets this key of the protocol. */
	const char *key;
	/* A FLAG_SETTING that takes no value gives its key this one. */
	const char *fixed_value;
};

extern const struct flag flags[];
extern const size_t flag_count;

/* Returns the flag that sets a protocol key, or NULL. */
const struct flag *flag_for_key(const char *key);

#endif
