/* This finds ladders made to order. They need not be shortest, and never repeat a word. */
#ifndef LADDER_ENGINE_COMPOSE_H
#define LADDER_ENGINE_COMPOSE_H

#include "ladder/engine/ladder_dag.h"

enum {
	COMPOSE_MAX_STEPS = 64,
	COMPOSE_MAX_VIA = 8,
	COMPOSE_SLACK = 4, /* Where no steps are given, this many are tried beyond the shortest. */
};

struct compose_spec {
	const struct query *query;
	size_t steps; /* A value of 0 asks for the fewest. */
	/* The `via` words are distinct, and neither avoided nor an end. Their tiers are never
	 * barred. */
	struct id_span via;
	/* Unless this is NULL, each word between the ends has a pattern: its letters with "?" for
	 * any letter, or "" for any word. */
	const struct text *patterns;
	bool best_first;
};

/* This is a page of ladders. The caller sets `between`, and zeroes the rest. */
struct composition {
	size_t steps; /* This is 0 where no page has such a ladder. */
	size_t rows;
	struct id_list *between; /* Each row has steps - 1 words here. */
	bool has_more;
};

bool compose_page(struct composition *page, struct workspace *space,
                  const struct compose_spec *spec, uint64_t offset, uint64_t limit);

#endif
