#include "loader.h"

#include "log.h"
#include "timer.h"

#include "ladder/base/process.h"

#include <malloc.h>
#include <stdlib.h>

LIST_HEAD(waiters, reload_waiter);

struct tables_job {
	struct job job;
	struct loader *loader;
	struct catalog *catalog; /* released on the job's thread, as freeing is slow */
	uint64_t room;
	atomic_bool cancelled;
};

struct loader {
	struct job job;
	struct loader_hooks hooks;
	struct pool *load_pool;
	struct pool *tables_pool;
	struct event *next_turn;
	struct tables_job *tables; /* the latest, until it is done */
	bool running;
	bool wanted; /* again, because the running load may have read the files too early */
	struct waiters current;
	struct waiters next;

	/* While a load runs, these are its thread's. */
	const char *config_path;
	const char *usual_path;
	double stall_seconds; /* of the last config that was read */
	struct catalog *latest;
	uint64_t distance_cache; /* that it was given */
	struct config config;
	struct catalog *catalog;
	struct error error;
};

static void build_tables(struct job *job)
{
	struct tables_job *tables = (struct tables_job *)job;
	struct budget budget = budget_lasting(0, &tables->cancelled);

	if (catalog_build_tables(tables->catalog, tables->room, CATALOG_TABLE_MIN_WORDS, &budget))
		log_line(LOG_DEBUG, "distance tables take %zu bytes",
		         catalog_table_bytes(tables->catalog));
	else if (!budget.exhausted)
		log_line(LOG_WARNING, "out of memory for distance tables; searching instead");
	catalog_release(tables->catalog);
	tables->catalog = NULL;
}

static void tables_done(struct job *job)
{
	struct tables_job *tables = (struct tables_job *)job;
	if (tables->loader->tables == tables)
		tables->loader->tables = NULL;

	catalog_release(tables->catalog);
	free(tables);
}

static void cancel_tables(struct loader *loader)
{
	if (loader->tables)
		atomic_store(&loader->tables->cancelled, true);
}

/* Answers do not depend on the tables, so failing to start is no error. */
static void start_tables(struct loader *loader, struct catalog *catalog)
{
	cancel_tables(loader);
	struct tables_job *tables = array_new(1, sizeof *tables);
	if (!tables)
		return;
	tables->job = (struct job){.run = build_tables, .done = tables_done};
	tables->loader = loader;
	tables->catalog = catalog_hold(catalog);

	tables->room = loader->config.distance_cache;
	loader->tables = tables;
	if (!pool_submit(loader->tables_pool, &tables->job))
		tables_done(&tables->job);
}

static void load(struct job *job)
{
	struct loader *loader = (struct loader *)job;
	if (loader->config.spec_count == 0) {
		const char *path = loader->config_path;
		if (!path && config_may_exist(loader->usual_path))
			path = loader->usual_path;
		if (!config_read(&loader->config, path, loader->stall_seconds, &loader->error))
			return;
		loader->config_path = path;
	}
	loader->stall_seconds = loader->config.limits.stall_seconds;
	/* Once there is something to serve, the event loop keeps a core. */
	const size_t cores = process_cores();
	const size_t threads = loader->latest && cores > 1 ? cores - 1 : cores;
	log_line(LOG_DEBUG, "loading on up to %zu of %zu cores", threads, cores);
	/* Tables cannot be taken from a dictionary that is in use. */
	const bool may_keep = loader->config.distance_cache >= loader->distance_cache;
	const struct load_order order = {.observer = &log_observer,
	                                 .will_reload = true,
	                                 .previous = may_keep ? loader->latest : NULL};
	loader->catalog = config_load(&loader->config, threads, order, &loader->error);
	if (loader->catalog) {
		catalog_release(loader->latest);
		loader->latest = catalog_hold(loader->catalog);
		loader->distance_cache = loader->config.distance_cache;
	}
	malloc_trim(0);
}

static void load_done(struct job *job)
{
	struct loader *loader = (struct loader *)job;
	const struct error *failure = loader->catalog ? NULL : &loader->error;
	if (loader->catalog)
		start_tables(loader, loader->catalog);
	loader->hooks.ended(loader->hooks.context, loader->catalog, &loader->config, failure);
	loader->catalog = NULL;
	config_free(&loader->config);

	for (struct reload_waiter *waiter; (waiter = LIST_FIRST(&loader->current));) {
		loader_forget(waiter);
		waiter->done(waiter->context, failure);
	}
	loader->running = false;
	if (loader->wanted)
		loader_reload(loader, NULL);
}

static void begin(evutil_socket_t fd, short events, void *context)
{
	(void)fd, (void)events;
	struct loader *loader = context;
	loader->running = true;
	loader->wanted = false;
	for (struct reload_waiter *waiter; (waiter = LIST_FIRST(&loader->next));) {
		loader_forget(waiter);
		LIST_INSERT_HEAD(&loader->current, waiter, waiting);
	}
	loader->hooks.began(loader->hooks.context);
	if (!pool_submit(loader->load_pool, &loader->job)) {
		(void)error_set(&loader->error, ERROR_INTERNAL, "cannot start a thread to load on");
		load_done(&loader->job);
	}
}

void loader_reload(struct loader *loader, struct reload_waiter *waiter)
{
	if (waiter)
		LIST_INSERT_HEAD(&loader->next, waiter, waiting);
	loader->wanted = true;
	if (!loader->running)
		event_active(loader->next_turn, EV_TIMEOUT, 0);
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

struct loader *loader_open(struct event_base *base, const char *config_path, const char *usual_path,
                           const struct loader_hooks *hooks)
{
	struct loader *loader = array_new(1, sizeof *loader);
	if (!loader)
		return NULL;
	loader->job = (struct job){.run = load, .done = load_done};
	loader->hooks = *hooks;
	loader->config_path = config_path;
	loader->usual_path = usual_path;
	loader->load_pool = pool_open(base, 1);
	loader->tables_pool = pool_open(base, 1);
	loader->next_turn = evtimer_new(base, begin, loader);
	if (loader->load_pool && loader->tables_pool && loader->next_turn)
		return loader;
	loader_close(loader);
	return NULL;
}

bool loader_close(struct loader *loader)
{
	if (!loader)
		return true;
	if (loader->running)
		return false;
	cancel_tables(loader);
	pool_close(loader->tables_pool);
	pool_close(loader->load_pool);
	event_discard(&loader->next_turn);
	config_free(&loader->config);
	catalog_release(loader->latest);
	free(loader);
	return true;
}
