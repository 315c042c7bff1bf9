/* Loads catalogs off the loop, one at a time, and then their distance tables. */
#ifndef DAEMON_LOADER_H
#define DAEMON_LOADER_H

#include "daemon/config/config.h"
#include "pool.h"

/* A waiter is called back when its reload ends. `failure` is NULL on success. */
struct reload_waiter {
	void (*done)(void *context, const struct error *failure);
	void *context;
	bool is_served; /* The running load began after it asked, and so will answer it. */
	LIST_ENTRY(reload_waiter) waiting;
};

struct loader_hooks {
	void (*began)(void *context);
	/* The callee takes over the catalog, which is NULL if the load failed. */
	void (*ended)(void *context, struct catalog *catalog, const struct config *config,
	              const struct error *failure);
	void *context;
};

/* `config_path` is NULL for the built-in config, which serves until the usual one appears. */
struct loader *loader_open(struct event_base *base, const char *config_path,
                           const struct loader_hooks *hooks);

/* Begins the first load, and takes over what `config` holds. */
void loader_start(struct loader *loader, struct config *config);

/* Asks for a load that begins no earlier than now. `waiter` may be NULL, and is never called back
 * before this returns. */
void loader_reload(struct loader *loader, struct reload_waiter *waiter);

void loader_forget(struct reload_waiter *waiter);

/* A load may be stuck in a read, so it is not waited for: this then returns false, and the process
 * must end without further cleaning up. Accepts NULL. */
bool loader_close(struct loader *loader);

#endif
