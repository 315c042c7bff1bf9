/* A question is a request held as a value. Copy it and change the copy to ask something related. */
#ifndef CTL_QUESTION_H
#define CTL_QUESTION_H

#include "ladder/base/error.h"
#include "ladder/base/word.h"
#include "ladder/client.h"

enum { QUESTION_MAX_SETTINGS = 24 };

/* A question borrows its strings. */
struct question {
	const char *verb;
	/* A word that is not given is NULL. */
	const char *words[2];
	/* This is NULL for the default dictionary. */
	const char *dictionary;
	struct setting {
		const char *key;
		const char *value;
	} settings[QUESTION_MAX_SETTINGS];
	size_t setting_count;
};

/* Returns another question about the same dictionary, with no settings. Either word may be NULL. */
static inline struct question question_beside(const struct question *question, const char *verb,
                                              const char *first, const char *second)
{
	return (struct question){verb, {first, second}, .dictionary = question->dictionary};
}

struct row_ends {
	char words[2][WORD_MAX_BYTES + 1];
};

/* Returns the LADDER question between the first and last words of a row, which are copied to
 * `storage`. */
struct question question_between(const struct question *question, struct text row,
                                 struct row_ends *storage);

/* Adds a setting or replaces it. A NULL value removes it. */
void question_set(struct question *question, const char *key, const char *value);

/* Returns the value of a setting, or NULL if it is not set. */
const char *question_get(const struct question *question, const char *key);

/* Queues the question on the client, which sends it when a reply is next read. */
bool question_send(const struct question *question, struct ladder_client *client,
                   struct error *error);

#endif
