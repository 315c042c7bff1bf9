/* A request, as a value: copy it and change the copy to ask a related question. */
#ifndef CTL_REQUEST_H
#define CTL_REQUEST_H

#include "ladder/base/error.h"
#include "ladder/base/letters.h"
#include "ladder/client.h"

enum { REQUEST_MAX_SETTINGS = 24 };

/* It borrows its strings. */
struct request {
	const char *verb;
	const char *words[2];   /* NULL past the last */
	const char *dictionary; /* or NULL */
	struct setting {
		const char *key;
		const char *value;
	} settings[REQUEST_MAX_SETTINGS];
	size_t setting_count;
};

/* Another question about the same dictionary, with no settings. Either word may be NULL. */
static inline struct request request_beside(const struct request *request, const char *verb,
                                            const char *first, const char *second)
{
	return (struct request){verb, {first, second}, .dictionary = request->dictionary};
}

struct row_ends {
	char words[2][WORD_MAX_BYTES + 1];
};

/* The LADDER request between the first and last words of a row, which are copied to `storage`. */
struct request request_between(const struct request *request, struct text row,
                               struct row_ends *storage);

/* A NULL value removes the setting. */
void request_set(struct request *request, const char *key, const char *value);

/* Returns NULL where it is not set. */
const char *request_get(const struct request *request, const char *key);

/* Queues it. */
bool request_send(const struct request *request, struct ladder_client *client, struct error *error);

#endif
