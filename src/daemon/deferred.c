#include "deferred.h"

#include <stdlib.h>

struct deferred {
	struct job job;
	struct deferred_request request;
	struct reply *reply;
	atomic_bool cancelled;
	char line[];
};

static void run(struct job *job)
{
	struct deferred *deferred = (struct deferred *)job;
	const struct deferred_request *request = &deferred->request;
	struct workspace workspace = {
		.budget = budget_lasting(request->seconds, &deferred->cancelled)};
	const struct context context = {.catalog = request->catalog,
	                                .workspace = &workspace,
	                                .max_rows = request->max_rows};
	command_execute(&context, request->line, deferred->reply);
	workspace_free(&workspace);
}

static void done(struct job *job)
{
	struct deferred *deferred = (struct deferred *)job;
	const struct deferred_request *request = &deferred->request;
	if (atomic_load(&deferred->cancelled)) {
		reply_destroy(deferred->reply);
		catalog_release(request->catalog);
	} else {
		request->on_reply(deferred->reply, request->catalog, request->context);
	}
	free(deferred);
}

struct deferred *deferred_start(struct pool *pool, const struct deferred_request *request)
{
	struct deferred *deferred = array_new(1, sizeof *deferred + request->line.size);
	struct reply *reply = array_new(1, sizeof *reply);
	if (deferred && reply) {
		deferred->job = (struct job){.run = run, .done = done};
		deferred->request = *request;
		deferred->request.line.data =
			memcpy(deferred->line, request->line.data, request->line.size);
		deferred->reply = reply;
		if (pool_submit(pool, &deferred->job)) {
			catalog_hold(request->catalog);
			return deferred;
		}
	}
	free(deferred);
	free(reply);
	return NULL;
}

void deferred_cancel(struct deferred *deferred)
{
	atomic_store(&deferred->cancelled, true);
}
