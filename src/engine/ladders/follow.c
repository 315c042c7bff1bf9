#include "follow.h"

#include "engine/index/visit.h"

#include <stdlib.h>

/* Leaves a spare stop after the last, whose first_link ends the last one's links. */
static inline bool reserve(struct routes *routes, size_t stops, size_t links)
{
	return ARRAY_RESERVE(routes->stops, routes->stop_capacity,
	                     routes->stop_count + stops + 1) &&
	       routes->links.count < UINT32_MAX / 2 && id_list_reserve(&routes->links, links);
}

static void add_end(struct routes *routes, struct term end)
{
	routes->stops[routes->stop_count++] = (struct stop){
		.word = end.text.data,
		.size = (uint32_t)end.text.size,
		.id = end.id,
		.step = (uint32_t)routes->steps,
		.first_link = (uint32_t)routes->links.count,
	};
	routes->stops[routes->stop_count].first_link = (uint32_t)routes->links.count;
	routes->row_bytes += end.text.size + 1;
}

bool follow_start(struct routes *routes, struct term begin)
{
	routes->stop_count = routes->links.count = routes->steps = routes->row_bytes = 0;
	if (!reserve(routes, 1, 0))
		return false;
	add_end(routes, begin);
	return true;
}

/* Links the stops from `first` on, which are the last level, to the end. */
static bool finish(struct routes *routes, size_t first, struct term end)
{
	if (!reserve(routes, 1, routes->stop_count - first))
		return false;
	for (size_t i = first; i < routes->stop_count; i++) {
		routes->stops[i].first_link = (uint32_t)routes->links.count;
		routes->links.ids[routes->links.count++] = (uint32_t)routes->stop_count;
	}
	routes->steps = (size_t)routes->stops[first].step + 1;
	add_end(routes, end);
	return true;
}

bool follow_one_step(struct routes *routes, struct term end)
{
	return finish(routes, 0, end);
}

/* Adds a link to the word's stop, and that stop if it is new. */
static inline void link_to(struct routes *routes, struct workspace *space, word_id word,
                           uint32_t step)
{
	/* A stale place is harmless: it is past the stops, or its stop has another word. */
	uint32_t place = space->places[word];
	if (place >= routes->stop_count || routes->stops[place].id != word) {
		const struct graph *graph = space->graph;
		const struct text text = graph_word(graph, word);
		space->places[word] = place = (uint32_t)routes->stop_count++;
		routes->stops[place] = (struct stop){
			.word = text.data, .size = (uint32_t)text.size, .id = word, .step = step};
		routes->row_bytes += text.size + 1;
		__builtin_prefetch(text.data);
		if (word < graph->linked_count)
			__builtin_prefetch(id_lists_at(&graph->edges, word).ids);
	}
	routes->links.ids[routes->links.count++] = place;
}

/* Returns a bit for each of up to 64 words that bears the trail's label. Collecting bits and not
 * words keeps stores and branches out of this, the innermost loop of a query. */
static inline uint64_t match(struct id_span words, struct trail trail, const uint32_t *marks)
{
	uint64_t bits = 0;
	if (trail.row)
		for (size_t i = words.count; i-- > 0;)
			bits = 2 * bits +
			       (cell_at(trail.row, words.ids[i] - trail.row_first) == trail.label);
	else
		for (size_t i = words.count; i-- > 0;)
			bits = 2 * bits + (marks[words.ids[i]] == trail.label);
	return bits;
}

static int compare_by_word(const void *a, const void *b, void *context)
{
	const struct stop *stops = context;
	return ORDER(stops[*(const uint32_t *)a].id, stops[*(const uint32_t *)b].id);
}

/* The stops from `stop` on are their own queue, and the trail has the label of the first. The end
 * bears no label, so the first stop to find no next word begins the level before it. */
static bool follow(struct routes *routes, struct workspace *space, struct trail trail, size_t stop,
                   struct term end)
{
	enum { BITS = 64 };
	for (uint32_t step = routes->stops[stop].step;; stop++) {
		const struct id_span next = visit(space, routes->stops[stop].id, CLIQUES_ALWAYS);
		if (!reserve(routes, next.count, next.count) ||
		    !effort_spend(&space->effort, 2 * next.count))
			return false;
		trail.label = routes->stops[stop].step == step ? trail_nearer(trail) : trail.label;
		step = routes->stops[stop].step + 1;

		const size_t first_link = routes->links.count;
		routes->stops[stop].first_link = (uint32_t)first_link;
		for (size_t at = 0; at < next.count; at += BITS) {
			const struct id_span some = {
				next.ids + at, next.count - at < BITS ? next.count - at : BITS};
			for (uint64_t bits = match(some, trail, space->marks); bits != 0;
			     bits &= bits - 1)
				link_to(routes, space, some.ids[__builtin_ctzll(bits)], step);
		}
		if (routes->links.count == first_link)
			return finish(routes, stop, end);
		if (space->graph->clique_count > 0)
			qsort_r(routes->links.ids + first_link, routes->links.count - first_link,
			        sizeof *routes->links.ids, compare_by_word, routes->stops);
	}
}

bool follow_from_begin(struct routes *routes, struct workspace *space, struct trail trail,
                       struct term end)
{
	return follow(routes, space, trail, 0, end);
}

bool follow_from_second_words(struct routes *routes, struct workspace *space, struct trail trail,
                              struct term end)
{
	const struct id_list *second = &space->begin_side;
	if (!reserve(routes, second->count, second->count))
		return false;
	for (size_t i = 0; i < second->count; i++)
		link_to(routes, space, second->ids[i], 1);
	return follow(routes, space, trail, 1, end);
}
