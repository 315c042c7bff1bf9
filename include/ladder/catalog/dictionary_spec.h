/* How to make a dictionary, and the keys that say so: one table for the config and for flags. */
#ifndef LADDER_CATALOG_DICTIONARY_SPEC_H
#define LADDER_CATALOG_DICTIONARY_SPEC_H

#include "ladder/wordlist/wordlist.h"

enum list_role {
	LIST_WORDS,
	LIST_COMMON,
	LIST_HIDDEN,
	LIST_FREQUENCY,
	LIST_EXCLUDE,
	LIST_ROLES,
};

/* Their keys in the config. */
extern const char *const list_role_names[LIST_ROLES];

struct sources {
	struct source *items;
	size_t count;
	size_t capacity;
};

/* Zeroes are the defaults. It owns its strings. */
struct dictionary_spec {
	char *name;
	struct sources lists[LIST_ROLES];
	struct spelling_rules spelling;
	bool skip_capitalized;
	double stall_seconds; /* for a list that is a pipe to come to its end; 0 for ever */
	unsigned moves;       /* 0 means `change` */
	size_t threads;       /* that loading may use */
	/* If the first is set, only these borrowed words will be asked about, and the index may
	 * leave out the lengths that cannot matter to them. */
	const char *focus[2];
};

/* Returns a new source, valid until the next is added, or NULL when out of memory. */
struct source *spec_add_source(struct dictionary_spec *spec, enum list_role role);

/* Refuses a key that means nothing in this role. */
bool source_suits(const struct source *source, enum list_role role, struct error *error);

void spec_free(struct dictionary_spec *spec);
void source_free(struct source *source);

/* Exactly one setter is given. A bad value's error does not name the key. */
struct key {
	const char *name;
	const char *value_name; /* for help */
	const char *summary;
	bool takes_list; /* the setter is called for each item */
	bool (*set_source)(struct source *source, const char *value, struct error *error);
	bool (*set_spec)(struct dictionary_spec *spec, const char *value, struct error *error);
};

/* Ends with a key whose name is NULL. */
extern const struct key spec_keys[];

const struct key *spec_key(const char *name);

/* Replaces an owned string with a copy of `value`. */
bool string_replace(char **string, const char *value, struct error *error);

#endif
