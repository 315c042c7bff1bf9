/* Keeps the current ladder as text. The next one differs only after the last fork with a way still
 * untried, and only that part is written again. */
#include "ladder/engine/ladder_dag.h"

#include <stdlib.h>

/* Writes a stop's word at `row_size`, and returns the new size. */
static inline size_t write_word(const struct stop *stop, char *row, size_t row_size)
{
	memcpy(row + row_size, stop->word, WORD_PADDING);
	if (stop->size > WORD_PADDING)
		memcpy(row + row_size, stop->word, stop->size);
	row[row_size + stop->size] = ' ';
	return row_size + stop->size + 1;
}

bool walk_start(struct walk *walk, const struct routes *routes, uint64_t offset)
{
	if (!ARRAY_RESERVE(walk->forks, walk->fork_capacity, routes->steps + 1) ||
	    !buffer_reserve(&walk->row, routes->row_bytes + WORD_PADDING))
		return false;
	const struct stop *stop = routes->stops;
	size_t row_size = write_word(stop, walk->row.data, 0);
	size_t forks = 0;
	for (size_t step = 0; step < routes->steps; step++) {
		uint32_t link = stop->first_link;
		while (offset > 0 && offset > routes->stops[routes->links.ids[link]].last_ladder)
			offset -= routes->stops[routes->links.ids[link++]].last_ladder + 1;
		walk->forks[forks] = (struct fork){link + 1, stop[1].first_link, row_size};
		forks += link + 1 < stop[1].first_link;
		stop = &routes->stops[routes->links.ids[link]];
		row_size = write_word(stop, walk->row.data, row_size);
	}
	walk->fork_count = forks;
	walk->row_size = row_size;
	return true;
}

static void take_next_way(struct walk *walk, const struct routes *routes)
{
	const struct stop *const end = &routes->stops[routes->stop_count - 1];
	char *const row = walk->row.data;
	struct fork *fork = &walk->forks[walk->fork_count - 1];
	const struct stop *stop = &routes->stops[routes->links.ids[fork->next_link++]];
	size_t row_size = write_word(stop, row, fork->row_size);
	fork += fork->next_link < fork->links_end;
	while (stop != end) {
		if (stop->first_link + 1 < stop[1].first_link)
			*fork++ = (struct fork){stop->first_link + 1, stop[1].first_link, row_size};
		stop = &routes->stops[routes->links.ids[stop->first_link]];
		row_size = write_word(stop, row, row_size);
	}
	walk->fork_count = (size_t)(fork - walk->forks);
	walk->row_size = row_size;
}

void walk_write(struct walk *walk, const struct routes *routes, struct buffer *out)
{
	if (!buffer_reserve(out, walk->row_size))
		return;
	memcpy(out->data + out->size, walk->row.data, walk->row_size);
	out->size += walk->row_size;
	out->data[out->size - 1] = '\n';
	if (walk->fork_count > 0)
		take_next_way(walk, routes);
}

void walk_free(struct walk *walk)
{
	free(walk->forks);
	buffer_free(&walk->row);
	*walk = (struct walk){0};
}
