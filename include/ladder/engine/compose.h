/* Ladders made to order. They need not be shortest, and never repeat a word. */
#ifndef LADDER_ENGINE_COMPOSE_H
#define LADDER_ENGINE_COMPOSE_H

#include "ladder/engine/ladder_dag.h"

enum {
	COMPOSE_MAX_STEPS = 64,
	COMPOSE_MAX_VIA = 8,
	COMPOSE_SLACK = 4, /* the steps tried beyond the shortest, where none are given */
};

struct compose_spec {
	const struct query *query;
	size_t steps;       /* 0 for the fewest */
	struct id_span via; /* distinct, and neither avoided nor an end; exempt from `barred` */
	/* NULL, or one for each word between the ends: its letters with "?" for any, or "". */
	const struct text *patterns;
	bool best_first;
};

/* A page of ladders. The caller sets `between`, and zeroes the rest. */
struct composition {
	size_t steps; /* 0 where there is no such ladder, on any page */
	size_t rows;
	struct id_list *between; /* steps - 1 words for each row */
	bool has_more;
};

bool compose_page(struct composition *page, struct workspace *space,
                  const struct compose_spec *spec, uint64_t offset, uint64_t limit);

#endif
