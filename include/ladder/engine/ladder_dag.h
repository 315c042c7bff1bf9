/* All shortest ladders between two words, as the small graph of the steps that lie on them.
 * The ladders may number trillions; they are counted on this graph and walked lazily. */
#ifndef LADDER_ENGINE_LADDER_DAG_H
#define LADDER_ENGINE_LADDER_DAG_H

#include "ladder/engine/workspace.h"

struct query {
	struct term begin;
	struct term end;
	unsigned barred;      /* tiers that may not stand between the ends */
	struct id_span avoid; /* nor may these */
};

/* A word on some shortest ladder. */
struct stop {
	const char *word;
	uint32_t size;
	word_id id;
	uint32_t step; /* its distance from the first */
	uint32_t first_link;
	/* The ladders from here, less one. Saturated, it still compares rightly with any offset. */
	uint64_t last_ladder;
};

/* Zeroed at first, then reused. It borrows from the graph, and the text of the query's ends. */
struct routes {
	struct stop *stops; /* by rising step, from begin to end */
	size_t stop_count;  /* 0 where there is no ladder */
	size_t stop_capacity;
	struct id_list links; /* each stop's next stops, in byte order */
	size_t steps;
	size_t row_bytes; /* enough for any ladder as text */
	struct buffer count_digits;
	uint64_t count_beyond_64_bits; /* the count less 2^64, saturated */
};

bool routes_find(struct routes *routes, struct workspace *space, const struct query *query);
void routes_free(struct routes *routes);

static inline struct text stop_word(const struct stop *stop)
{
	return (struct text){stop->word, stop->size};
}

/* The indexes of the stops that follow one. */
static inline struct id_span routes_next(const struct routes *routes, size_t stop)
{
	const struct stop *from = &routes->stops[stop];
	return (struct id_span){routes->links.ids + from[0].first_link,
	                        from[1].first_link - from[0].first_link};
}

/* Appends the exact number of ladders, in decimal. */
void routes_write_count(const struct routes *routes, struct buffer *out);

/* Returns how many ladders are left after skipping `offset`, or UINT64_MAX if more than that. */
uint64_t routes_count_after(const struct routes *routes, uint64_t offset);

/* Writes the ladders in byte order. Zeroed at first, then reused. */
struct walk {
	/* The current ladder's stops that have links still untried. */
	struct fork {
		uint32_t next_link;
		uint32_t links_end;
		size_t row_size; /* up to and with the stop's word */
	} * forks;
	size_t fork_count;
	size_t fork_capacity;
	struct buffer row;
	size_t row_size;
};

/* Starts at the ladder numbered `offset`, which must exist. False when out of memory. */
bool walk_start(struct walk *walk, const struct routes *routes, uint64_t offset);

/* Appends the current ladder as a line, and moves to the next if there is one. */
void walk_write(struct walk *walk, const struct routes *routes, struct buffer *out);

void walk_free(struct walk *walk);

#endif
