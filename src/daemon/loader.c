#include "loader.h"

#include "log.h"

#include "ladder/base/process.h"

#include <malloc.h>
#include <stdlib.h>

struct loader {
	struct job load, tables;
	struct loader_hooks hooks;
	struct pool *pool; /* It has one thread, so the jobs never overlap. */
	atomic_bool tables_must_stop;
	bool is_running;
	/* Another load must follow, since the running one may have read the files too early. */
	bool is_wanted;
	LIST_HEAD(, reload_waiter) waiters;

	/* Only the loading thread touches these, except at the end of a load. */
	const char *config_path;
	double stall_seconds; /* This is from the last config that was read. */
	struct catalog *latest;
	uint64_t distance_cache; /* This is from the config of `latest`. */
	struct config config;
	struct catalog *catalog;
	struct error error;
};

static void build_tables(struct job *job)
{
	struct loader *loader = (void *)((char *)job - offsetof(struct loader, tables));
	struct budget budget = budget_lasting(0, &loader->tables_must_stop);
	if (catalog_build_tables(loader->latest, loader->distance_cache, CATALOG_TABLE_MIN_WORDS,
	                         &budget))
		log_line(LOG_DEBUG, "distance tables take %zu bytes",
		         catalog_table_bytes(loader->latest));
	else if (!budget.exhausted)
		log_line(LOG_WARNING, "out of memory for distance tables; searching instead");
}

static void load(struct job *job)
{
	struct loader *loader = (struct loader *)job;
	if (loader->config.spec_count == 0) {
		const char *path = loader->config_path ? loader->config_path : config_usual_path();
		if (!config_read(&loader->config, path, loader->stall_seconds, &loader->error))
			return;
		loader->config_path = path;
	}
	loader->stall_seconds = loader->config.limits.stall_seconds;
	/* Once there is something to serve, the event loop keeps a core. */
	const size_t cores = process_cores();
	const size_t threads = loader->latest && cores > 1 ? cores - 1 : cores;
	log_line(LOG_DEBUG, "loading on up to %zu of %zu cores", threads, cores);
	const struct load_order order = {.observer = &log_observer,
	                                 .will_reload = true,
	                                 .previous = loader->latest,
	                                 .table_room = loader->config.distance_cache};
	loader->catalog = config_load(&loader->config, threads, order, &loader->error);
	if (loader->catalog) {
		catalog_release(loader->latest);
		loader->latest = catalog_hold(loader->catalog);
		loader->distance_cache = loader->config.distance_cache;
	}
	malloc_trim(0);
}

static struct reload_waiter *next_served(const struct loader *loader)
{
	struct reload_waiter *waiter = LIST_FIRST(&loader->waiters);
	while (waiter && !waiter->is_served)
		waiter = LIST_NEXT(waiter, waiting);
	return waiter;
}

static void load_done(struct job *job)
{
	struct loader *loader = (struct loader *)job;
	const struct error *failure = loader->catalog ? NULL : &loader->error;
	loader->hooks.ended(loader->hooks.context, loader->catalog, &loader->config, failure);
	loader->catalog = NULL;
	config_free(&loader->config);
	for (struct reload_waiter *waiter; (waiter = next_served(loader));) {
		loader_forget(waiter);
		waiter->done(waiter->context, failure);
	}
	loader->is_running = false;
	loader->tables_must_stop = false;
	if (loader->is_wanted)
		loader_reload(loader, NULL);
	else if (loader->latest)
		pool_submit(loader->pool, &loader->tables);
}

void loader_reload(struct loader *loader, struct reload_waiter *waiter)
{
	if (waiter)
		LIST_INSERT_HEAD(&loader->waiters, waiter, waiting);
	loader->is_wanted = loader->is_running;
	if (loader->is_running)
		return;
	LIST_FOREACH (waiter, &loader->waiters, waiting)
		waiter->is_served = true;
	loader->is_running = true;
	loader->tables_must_stop = true;
	loader->hooks.began(loader->hooks.context);
	pool_submit(loader->pool, &loader->load);
}

void loader_start(struct loader *loader, struct config *config)
{
	loader->config = *config;
	*config = (struct config){0};
	loader_reload(loader, NULL);
}

void loader_forget(struct reload_waiter *waiter)
{
	LIST_REMOVE(waiter, waiting);
}

struct loader *loader_open(struct event_base *base, const char *config_path,
                           const struct loader_hooks *hooks)
{
	struct loader *loader = array_new(1, sizeof *loader);
	if (!loader)
		return NULL;
	*loader = (struct loader){.load = {.run = load, .done = load_done},
	                          .tables.run = build_tables,
	                          .hooks = *hooks,
	                          .pool = pool_open(base, NULL),
	                          .config_path = config_path};
	if (loader->pool && pool_resize(loader->pool, 1))
		return loader;
	loader_close(loader);
	return NULL;
}

bool loader_close(struct loader *loader)
{
	if (!loader)
		return true;
	if (loader->is_running)
		return false;
	loader->tables_must_stop = true;
	pool_close(loader->pool);
	config_free(&loader->config);
	catalog_release(loader->latest);
	free(loader);
	return true;
}
