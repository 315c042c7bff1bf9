/* What to ask, as a value: copy it and change the copy to ask something related. */
#ifndef CTL_QUESTION_H
#define CTL_QUESTION_H

#include "ladder/base/error.h"
#include "ladder/base/word.h"
#include "ladder/client.h"

enum { QUESTION_MAX_SETTINGS = 24 };

/* It borrows its strings. */
struct question {
	const char *verb;
	const char *words[2];   /* NULL past the last */
	const char *dictionary; /* or NULL */
	struct setting {
		const char *key;
		const char *value;
	} settings[QUESTION_MAX_SETTINGS];
	size_t setting_count;
};

/* Another question about the same dictionary, with no settings. Either word may be NULL. */
static inline struct question question_beside(const struct question *question, const char *verb,
                                              const char *first, const char *second)
{
	return (struct question){verb, {first, second}, .dictionary = question->dictionary};
}

struct row_ends {
	char words[2][WORD_MAX_BYTES + 1];
};

/* The LADDER question between the first and last words of a row, which are copied to `storage`. */
struct question question_between(const struct question *question, struct text row,
                                 struct row_ends *storage);

/* A NULL value removes the setting. */
void question_set(struct question *question, const char *key, const char *value);

/* Returns NULL where it is not set. */
const char *question_get(const struct question *question, const char *key);

/* Queues it. */
bool question_send(const struct question *question, struct ladder_client *client,
                   struct error *error);

#endif
