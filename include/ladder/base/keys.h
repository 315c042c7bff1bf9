/* Settings by name, for the config and for flags. A row holds all that there is to know of a key,
 * and a table of them ends with a NULL name. */
#ifndef LADDER_BASE_KEYS_H
#define LADDER_BASE_KEYS_H

#include "ladder/base/buffer.h"

#include <stdint.h>

/* With the type of the field that each sets. */
enum key_type {
	KEY_TEXT,    /* char *, which the object owns */
	KEY_PATH,    /* the same, for a file */
	KEY_PAIRS,   /* the same, as "a=b,c=d"; setting it again adds to them, up to `most` */
	KEY_NAMES,   /* likewise, as "a,b" */
	KEY_SWITCH,  /* bool: whether it is the second of two choices */
	KEY_CHOICE,  /* unsigned: which choice, from 0 */
	KEY_CHOICES, /* unsigned: a bit for each that was ever named */
	KEY_NUMBER,  /* uint64_t */
	KEY_SIZE,    /* uint64_t, in bytes */
	KEY_MODE,    /* uint64_t, written in octal */
	KEY_SECONDS, /* double */
	KEY_NESTED,  /* for the caller to read */
};

/* A switch with these choices also takes true, false, on and off. */
#define NO_OR_YES "no|yes"

struct key {
	const char *name;
	enum key_type type;
	size_t offset;
	size_t given;       /* if not 0, the offset of a bool that setting the key turns true */
	const char *values; /* the choices with `|` between; else a name for the value, in --help */
	const char *summary;  /* for --help */
	uint64_t least, most; /* of a whole number; a `most` of 0 is none */
	const char *fallback; /* NULL leaves the field zeroed */
	/* For text. Its error does not name the key. May be NULL. */
	bool (*check)(const char *value, struct error *error);
};

/* Returns NULL for an unknown name. */
const struct key *key_find(const struct key *keys, const char *name);
/* An error begins with the key's name. */
bool key_set(const struct key *key, void *object, const char *value, struct error *error);
void keys_set_fallbacks(const struct key *keys, void *object);
/* Appends bytes that are the same only for objects with the same values. */
void keys_describe(const struct key *keys, const void *object, struct buffer *out);
/* Frees the object's text. */
void keys_free(const struct key *keys, void *object);

/* Replaces an owned string with a copy of `value`. */
bool string_replace(char **string, const char *value, struct error *error);

#endif
