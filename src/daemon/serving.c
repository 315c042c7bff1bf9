#include "serving.h"

#include <malloc.h>
#include <stdlib.h>

struct release {
	struct job job;
	struct catalog *catalog;
	const struct dictionary *dictionary;
};

bool serving_has_replaced(const struct serving *serving, const struct dictionary *dictionary)
{
	if (!dictionary)
		return false;
	return catalog_find(serving->catalog, text_of(dictionary->name)) != dictionary;
}

static void run_release(struct job *job)
{
	struct release *release = (struct release *)job;
	catalog_release(release->catalog);
	dictionary_release(release->dictionary);
	free(release);
	malloc_trim(0);
}

void serving_release(struct serving *serving, struct catalog *catalog,
                     const struct dictionary *dictionary)
{
	const bool is_old = (catalog && catalog != serving->catalog) ||
	                    serving_has_replaced(serving, dictionary);
	struct release *release = NULL;
	if (is_old)
		release = array_new(1, sizeof *release);
	if (release && pool_resize(serving->pool, 1)) {
		*release = (struct release){{.run = run_release}, catalog, dictionary};
		pool_submit(serving->pool, &release->job);
		return;
	}
	free(release);
	catalog_release(catalog);
	dictionary_release(dictionary);
}

void serving_replace(struct serving *serving, struct catalog *catalog)
{
	struct catalog *old = serving->catalog;
	serving->catalog = catalog;
	serving_release(serving, old, NULL);
}

bool serving_open(struct serving *serving, struct event_base *base)
{
	serving->pool = pool_open(base, NULL);
	return serving->pool != NULL;
}

void serving_close(struct serving *serving)
{
	pool_close(serving->pool);
	catalog_release(serving->catalog);
}
