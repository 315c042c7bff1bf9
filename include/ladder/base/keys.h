/* A key is a named setting of the config or of the flags. A row holds all that there is to know of
 * a key, and a table of them ends with a NULL name. */
#ifndef LADDER_BASE_KEYS_H
#define LADDER_BASE_KEYS_H

#include "ladder/base/buffer.h"

#include <stdint.h>

/* A key's type decides the C type of the field that it sets. */
enum key_type {
	KEY_TEXT, /* The field is a char *, which the object owns. */
	KEY_PATH, /* The field is an owned char * that names a file. */
	/* The field is an owned char * such as "a=b,c=d". Setting it again adds pairs, up to
	 * `most`. */
	KEY_PAIRS,
	/* The field is an owned char * such as "a,b". Setting it again adds names, up to `most`. */
	KEY_NAMES,
	KEY_SWITCH,  /* The field is a bool, which is true for the second of two choices. */
	KEY_CHOICE,  /* The field is an unsigned, which numbers the choice from 0. */
	KEY_CHOICES, /* The field is an unsigned, with a bit for each choice that was ever named. */
	KEY_NUMBER,  /* The field is a uint64_t. */
	KEY_SIZE,    /* The field is a uint64_t that counts bytes. */
	KEY_MODE,    /* The field is a uint64_t, and its value is written in octal. */
	KEY_SECONDS, /* The field is a double. */
	KEY_NESTED,  /* There is no field, and the caller reads the value. */
};

/* A switch with these choices also takes true, false, on and off. */
#define NO_OR_YES "no|yes"

struct key {
	const char *name;
	enum key_type type;
	size_t offset;
	/* Unless it is 0, this is the offset of a bool that setting the key turns true. */
	size_t given;
	/* This lists the choices with `|` between, or else names the value for --help. */
	const char *values;
	const char *summary;  /* --help shows this. */
	uint64_t least, most; /* These bound a whole number. A `most` of 0 sets no bound. */
	const char *fallback; /* This is the default value. NULL leaves the field zeroed. */
	/* Checks the value of a text key, and leaves the key's name out of its error. It may be
	 * NULL. */
	bool (*check)(const char *value, struct error *error);
};

/* Returns the key of that name, or NULL. */
const struct key *key_find(const struct key *keys, const char *name);
/* Sets the key's field in `object`. An error begins with the key's name. */
bool key_set(const struct key *key, void *object, const char *value, struct error *error);
void keys_set_fallbacks(const struct key *keys, void *object);
/* Appends bytes that are the same only for objects with the same values. */
void keys_describe(const struct key *keys, const void *object, struct buffer *out);
/* Frees the object's text. */
void keys_free(const struct key *keys, void *object);

/* Replaces an owned string with a copy of `value`. */
bool string_replace(char **string, const char *value, struct error *error);

#endif
