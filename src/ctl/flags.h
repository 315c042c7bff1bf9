/* The table of flags, which drives both parsing and --help. */
#ifndef CTL_FLAGS_H
#define CTL_FLAGS_H

#include <stddef.h>

enum flag_kind {
	FLAG_HEADING, /* in --help only */
	FLAG_OPERATION,
	FLAG_SETTING,
	FLAG_TOGGLE,
	FLAG_LIST,
	FLAG_SOCKET,
	FLAG_DICTIONARY,
	FLAG_TIMEOUT,
};

struct flag {
	const char *name;
	const char *value_name; /* NULL if it takes none */
	const char *summary;    /* NULL keeps it out of --help */
	enum flag_kind kind;
	unsigned target; /* the operation, setting, toggle or list role */
	char letter;
	const char *fixed_value; /* of a setting whose flag takes none */
};

extern const struct flag flags[];
extern const size_t flag_count;

void flags_print_help(void);

#endif
