/* Holds the catalog that requests are answered from, and frees those that it has replaced. */
#ifndef DAEMON_SERVING_H
#define DAEMON_SERVING_H

#include "ladder/catalog/catalog.h"
#include "pool.h"

struct serving {
	struct catalog *catalog; /* It is NULL until the first load has ended. */
	struct pool *pool;       /* Freeing a large dictionary is too slow for the loop. */
};

bool serving_open(struct serving *serving, struct event_base *base);
void serving_close(struct serving *serving);

/* Takes over the catalog. */
void serving_replace(struct serving *serving, struct catalog *catalog);

/* Tells whether a reload has replaced or removed the dictionary. Returns false for NULL. */
bool serving_has_replaced(const struct serving *serving, const struct dictionary *dictionary);

/* Lets go of both, which may be NULL, and off the loop if that may free them. */
void serving_release(struct serving *serving, struct catalog *catalog,
                     const struct dictionary *dictionary);

#endif
