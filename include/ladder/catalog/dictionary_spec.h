/* A spec says how to make a dictionary. One table of keys fills it in, from the config or from
 * flags. */
#ifndef LADDER_CATALOG_DICTIONARY_SPEC_H
#define LADDER_CATALOG_DICTIONARY_SPEC_H

#include "ladder/base/keys.h"
#include "ladder/wordlist/wordlist.h"

enum list_role {
	LIST_WORDS,
	LIST_COMMON,
	LIST_HIDDEN,
	LIST_FREQUENCY,
	LIST_EXCLUDE,
	LIST_ROLES,
};

struct sources {
	struct source *items;
	size_t count;
	size_t capacity;
};

/* Zeroes are the defaults. A spec owns its strings. */
struct dictionary_spec {
	char *name;
	struct sources lists[LIST_ROLES];
	struct spelling_rules spelling;
	uint64_t longest; /* 0 allows words of any length. */
	bool knows_capitalized, skip_capitalized;
	bool knows_casing;
	/* A list that is a pipe has this long to come to its end. 0 sets no limit. */
	double stall_seconds;
	unsigned moves; /* 0 means `change`. */
	size_t threads; /* Loading may use this many threads. */
	/* If the first is set, only these borrowed words will be asked about, and the index may
	 * leave out the lengths that cannot matter to them. */
	const char *focus[2];
};

#define FOR_EACH_SOURCE(each, spec, role)                                                          \
	for (enum list_role(role) = LIST_WORDS; (role) < LIST_ROLES; (role)++)                     \
		for (struct source * (each) = (spec)->lists[role].items;                           \
		     (each) && (each) < (spec)->lists[role].items + (spec)->lists[role].count;     \
		     (each)++)

/* Returns a new source, valid until the next is added, or NULL when out of memory. */
struct source *spec_add_source(struct dictionary_spec *spec, enum list_role role);

/* Refuses a key that means nothing in this role. */
bool source_suits(const struct source *source, enum list_role role, struct error *error);

/* Returns whether all the spec's sources of words are optional, and their files missing. */
bool spec_is_absent(const struct dictionary_spec *spec);

void spec_free(struct dictionary_spec *spec);
void source_free(struct source *source);

/* These are the keys of a `struct dictionary_spec` and of a `struct source`. The first dictionary
 * keys name its lists, in the order of `enum list_role`. */
extern const struct key dictionary_keys[], source_keys[];

#endif
