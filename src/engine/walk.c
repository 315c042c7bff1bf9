/* Keeps the current ladder as text. The next one differs only after some step, and only that part
 * is written again. */
#include "ladder/routes.h"

#include <stdlib.h>

/* Writes a stop's word at `row_size`, and returns its footing with the first link chosen. */
static inline struct footing step_on(const struct stop *stop, char *row, size_t row_size)
{
	memcpy(row + row_size, stop->word, WORD_PADDING);
	if (stop->size > WORD_PADDING)
		memcpy(row + row_size, stop->word, stop->size);
	row[row_size + stop->size] = ' ';
	return (struct footing){stop[0].first_link, stop[1].first_link, row_size + stop->size + 1};
}

static inline const struct stop *stop_after(const struct routes *routes,
                                            const struct footing *footing)
{
	return &routes->stops[routes->links.ids[footing->link]];
}

bool walk_start(struct walk *walk, const struct routes *routes, uint64_t offset)
{
	if (!ARRAY_RESERVE(walk->path, walk->path_capacity, routes->steps + 1) ||
	    !buffer_reserve(&walk->row, routes->row_bytes + WORD_PADDING))
		return false;
	walk->path[0] = step_on(&routes->stops[0], walk->row.data, 0);
	for (struct footing *at = walk->path; at < walk->path + routes->steps; at++) {
		while (offset > stop_after(routes, at)->last_ladder) {
			offset -= stop_after(routes, at)->last_ladder + 1;
			at->link++;
		}
		at[1] = step_on(stop_after(routes, at), walk->row.data, at->row_size);
	}
	return true;
}

void walk_write(struct walk *walk, const struct routes *routes, struct buffer *out)
{
	struct footing *const last = walk->path + routes->steps;
	char *const row = walk->row.data;
	if (!buffer_reserve(out, last->row_size))
		return;
	memcpy(out->data + out->size, row, last->row_size);
	out->size += last->row_size;
	out->data[out->size - 1] = '\n';

	struct footing *at = last;
	do {
		if (at == walk->path)
			return;
		at--;
	} while (++at->link == at->links_end);
	for (; at < last; at++)
		at[1] = step_on(stop_after(routes, at), row, at->row_size);
}

void walk_free(struct walk *walk)
{
	free(walk->path);
	buffer_free(&walk->row);
	*walk = (struct walk){0};
}
