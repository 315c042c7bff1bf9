/* This finds a query's gradient in the distance tables. */
#include "engine/index/visit.h"
#include "engine/ladders/gradient.h"
#include "ladder/engine/distance_table.h"
#include "layout.h"

enum {
	/* An unlisted or hidden end is measured by way of each of its neighbours. */
	MAX_PAIRS = 256,
	MAX_PREFETCHED = 2048,
};

#define TOO_FAR UINT32_MAX

/* An origin has the distances from one word. */
struct origin {
	word_id word;
	struct component component;
	struct row row;
};

static struct origin origin_at(const struct graph *graph, enum table_kind kind, word_id word)
{
	if (word == NO_WORD)
		return (struct origin){.word = word};
	const struct component component = graph_component_of(graph, word);
	const struct row row = {distance_table_row(graph, kind, component, word),
	                        0 - 2 * component.first};
	return (struct origin){word, component, row};
}

/* Without this, a query would spend 13% of its time waiting for the row's cache lines one after
 * another. */
__attribute__((always_inline)) static inline void prefetch_row(const struct origin *origin)
{
	const size_t bytes = distance_table_row_bytes(origin->component);
	if (origin->row.cells && bytes <= MAX_PREFETCHED)
		for (size_t at = 0; at < bytes; at += CACHE_LINE)
			__builtin_prefetch(origin->row.cells + at);
}

static uint32_t cell_of(const struct origin *origin, word_id word)
{
	return origin->row.cells && component_has(origin->component, word)
	               ? cell_at(origin->row, word)
	               : CELL_BLOCKED;
}

/* A cell holds only a remainder, so the whole distance is measured by walking it. */
static uint32_t measure(struct workspace *space, const struct origin *origin, word_id word,
                        uint32_t at_most)
{
	if (word == origin->word)
		return 0;
	const uint32_t first_cell = cell_of(origin, word);
	if (first_cell == CELL_BLOCKED)
		return TOO_FAR;
	for (uint32_t distance = 1; distance <= at_most; distance++) {
		const struct id_span next = id_lists_at(&space->graph->edges, word);
		const uint32_t cell = cell_after(first_cell, distance);
		size_t i = 0;
		while (i < next.count && cell_at(origin->row, next.ids[i]) != cell)
			i++;
		if (i == next.count)
			return distance;
		word = next.ids[i];
		budget_charge(&space->budget, UNITS_PER_NODE);
	}
	return TOO_FAR;
}

static enum finding gradient_to_listed_end(struct workspace *space, enum table_kind kind,
                                           const struct far_query *far, struct gradient *gradient)
{
	const struct origin end = origin_at(space->graph, kind, far->query->end.id);
	if (!end.row.cells || far->after_begin.count > MAX_PAIRS)
		return FINDING_NO_TABLE;
	size_t kept = 0;
	uint32_t nearest = TOO_FAR - 1;
	for (size_t i = 0; i < far->after_begin.count; i++) {
		const word_id word = far->after_begin.ids[i];
		const uint32_t distance = measure(space, &end, word, nearest);
		if (distance < nearest) {
			nearest = distance;
			kept = 0;
		}
		if (distance == nearest)
			far->second_words[kept++] = word;
	}
	*gradient = (struct gradient){
		end.row, cell_for((size_t)nearest + 1), {far->second_words, kept}};
	return kept > 0 ? FINDING_GRADIENT : FINDING_NO_LADDER;
}

/* Labels every word between the `count` queued ones, which are next to the end, and the origin. */
static void label_towards(struct workspace *space, const struct origin *origin, size_t count,
                          uint32_t distance)
{
	word_id *const queue = space->queues[0];
	size_t start = 0;
	for (uint32_t from_end = 1; from_end <= distance; from_end++) {
		const uint32_t wanted = cell_for(distance - from_end);
		const size_t level_end = count;
		for (; start < level_end; start++) {
			const struct id_span next = id_lists_at(&space->graph->edges, queue[start]);
			space->labels[queue[start]] =
				label_for(space, FROM_END, cell_for(from_end));
			budget_charge(&space->budget, next.count);
			for (size_t i = 0; i < next.count; i++) {
				const word_id word = next.ids[i];
				if (cell_at(origin->row, word) != wanted)
					continue;
				const uint32_t place = space->places[word];
				const bool is_queued = place < count && queue[place] == word;
				if (is_queued)
					continue;
				space->places[word] = (uint32_t)count;
				queue[count++] = word;
			}
		}
	}
	space->labels[origin->word] = label_for(space, FROM_END, cell_for((size_t)distance + 1));
}

/* An unlisted end has no row. The rows on begin's side lead back from its neighbours instead. */
static enum finding gradient_to_unlisted_end(struct workspace *space, enum table_kind kind,
                                             const struct far_query *far, struct gradient *gradient)
{
	const bool begin_listed = far->query->begin.id != NO_WORD;
	const struct id_span starts = listed_words_for(&far->query->begin, far->after_begin);
	const struct id_span goals = far->before_end;
	if (starts.count > MAX_PAIRS || starts.count * goals.count > MAX_PAIRS)
		return FINDING_NO_TABLE;

	uint32_t distances[MAX_PAIRS];
	uint32_t nearest = TOO_FAR - 1;
	for (size_t i = 0; i < starts.count; i++) {
		const struct origin origin = origin_at(space->graph, kind, starts.ids[i]);
		prefetch_row(&origin);
		for (size_t j = 0; j < goals.count; j++) {
			const bool connected = component_has(origin.component, goals.ids[j]);
			if (connected && !origin.row.cells)
				return FINDING_NO_TABLE;
			uint32_t distance = TOO_FAR;
			if (connected)
				distance = measure(space, &origin, goals.ids[j], nearest);
			distances[i * goals.count + j] = distance;
			nearest = MIN(nearest, distance);
		}
	}
	if (nearest == TOO_FAR - 1)
		return FINDING_NO_LADDER;

	labels_renew(space);
	labels_cover(space, starts);
	for (size_t i = 0; i < starts.count; i++) {
		size_t count = 0;
		for (size_t j = 0; j < goals.count; j++)
			if (distances[i * goals.count + j] == nearest)
				space->queues[0][count++] = goals.ids[j];
		const struct origin origin = origin_at(space->graph, kind, starts.ids[i]);
		if (count > 0 && origin.row.cells)
			label_towards(space, &origin, count, nearest);
	}
	const size_t steps_to_starts = begin_listed ? 0 : 1;
	const uint32_t cell = cell_for(steps_to_starts + nearest + 1);
	*gradient = (struct gradient){
		.cell = cell,
		.second_words = keep_labelled(far->after_begin, space->labels,
	                                      label_for(space, FROM_END, cell_after(cell, 1)),
	                                      far->second_words)};
	return gradient->second_words.count > 0 ? FINDING_GRADIENT : FINDING_NO_LADDER;
}

/* Finds the kind of table that bars the same words as the query. Returns false if there is none. */
static bool find_kind(const struct graph *graph, const struct query *query, enum table_kind *kind)
{
	const unsigned barred = query->barred & graph->tiers_in_use;
	const bool bars_hidden = barred == (graph->tiers_in_use & TIER_HIDDEN);
	*kind = bars_hidden ? TABLE_SHOWN_WORDS : TABLE_ALL_WORDS;
	return query->avoid.count == 0 && (bars_hidden || barred == 0);
}

/* Finds the row of the query's end. Returns false if no table can answer the query. */
static inline bool find_end(const struct graph *graph, const struct query *query,
                            struct origin *end)
{
	enum table_kind kind;
	if (!find_kind(graph, query, &kind))
		return false;
	*end = origin_at(graph, kind, query->end.id);
	return end->row.cells != NULL;
}

bool gradient_through_begin(const struct workspace *space, const struct query *query,
                            struct gradient *gradient)
{
	struct origin end;
	if (!find_end(space->graph, query, &end))
		return false;
	prefetch_row(&end);
	*gradient = (struct gradient){end.row, cell_of(&end, query->begin.id), {NULL, 0}};
	return gradient->cell != CELL_BLOCKED;
}

bool steps_by_table(struct workspace *space, const struct query *query, uint32_t *steps)
{
	struct origin end;
	if (!find_end(space->graph, query, &end))
		return false;
	*steps = measure(space, &end, query->begin.id, TOO_FAR - 1);
	return *steps != TOO_FAR;
}

enum finding gradient_by_table(struct workspace *space, const struct far_query *far,
                               struct gradient *gradient)
{
	enum table_kind kind;
	if (!find_kind(space->graph, far->query, &kind))
		return FINDING_NO_TABLE;
	if (far->query->end.id != NO_WORD)
		return gradient_to_listed_end(space, kind, far, gradient);
	return gradient_to_unlisted_end(space, kind, far, gradient);
}
