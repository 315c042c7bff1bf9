/* Builds a query's routes by following its trail from begin, level by level. */
#include "count.h"
#include "trail.h"
#include "visit.h"

#include <stdlib.h>

/* Leaves a spare stop after the last, whose first_link ends the last one's links. */
static bool reserve_stops(struct routes *routes, size_t more)
{
	return ARRAY_RESERVE(routes->stops, routes->stop_capacity, routes->stop_count + more + 1);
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

/* The links from `first_link` on hold word ids. Turns them into stops, one for each word. */
static bool add_level(struct routes *routes, struct workspace *space, size_t first_link)
{
	if (routes->links.count > UINT32_MAX / 2 ||
	    !reserve_stops(routes, routes->links.count - first_link))
		return false;
	struct stop *const stops = routes->stops;
	uint32_t *const places = space->places;
	const uint32_t level = (uint32_t)routes->stop_count;
	uint32_t count = level;
	for (size_t i = first_link; i < routes->links.count; i++) {
		const word_id word = routes->links.ids[i];
		/* A stale place is harmless: it is out of this level, or its stop has another word.
		 */
		stops[count].id = word;
		uint32_t place = places[word] - level < count - level ? places[word] : count;
		place = stops[place].id == word ? place : count;
		count += place == count;
		routes->links.ids[i] = places[word] = place;
	}

	size_t longest = 0;
	routes->steps++;
	for (uint32_t i = level; i < count; i++) {
		const struct text word = graph_word(space->graph, stops[i].id);
		stops[i].word = word.data;
		stops[i].size = (uint32_t)word.size;
		stops[i].step = (uint32_t)routes->steps;
		longest = word.size > longest ? word.size : longest;
	}
	routes->row_bytes += longest + 1;
	routes->stop_count = count;
	return true;
}

/* Appends the neighbours of a stop that bear the trail's label. */
static bool link_stop(struct routes *routes, struct workspace *space, struct stop *stop,
                      const struct trail *trail)
{
	const struct id_span next = visit(space, stop->id, CLIQUES_ALWAYS);
	if (!id_list_reserve(&routes->links, next.count))
		return false;
	word_id *const links = routes->links.ids + routes->links.count;
	const struct trail follow = *trail;
	size_t count = 0;
	if (follow.row) {
		for (size_t i = 0; i < next.count; i++) {
			const word_id word = next.ids[i];
			links[count] = word;
			count += cell_at(follow.row, word - follow.row_first) == follow.label;
		}
	} else {
		for (size_t i = 0; i < next.count; i++) {
			const word_id word = next.ids[i];
			links[count] = word;
			count += space->marks[word] == follow.label;
		}
	}
	if (space->graph->clique_count > 0)
		ids_sort(links, count);
	stop->first_link = (uint32_t)routes->links.count;
	routes->links.count += count;
	return effort_spend(&space->effort, 2 * next.count);
}

/* Links the last level, which starts at stop `level`, to the end. */
static bool finish(struct routes *routes, size_t level, struct term end)
{
	if (!reserve_stops(routes, 1) ||
	    !id_list_reserve(&routes->links, routes->stop_count - level))
		return false;
	for (size_t i = level; i < routes->stop_count; i++) {
		routes->stops[i].first_link = (uint32_t)routes->links.count;
		routes->links.ids[routes->links.count++] = (uint32_t)routes->stop_count;
	}
	routes->steps++;
	add_end(routes, end);
	return true;
}

/* The end bears no label, so the level next to it is the one that finds no links. */
static bool follow_trail(struct routes *routes, struct workspace *space, struct trail trail,
                         struct term end)
{
	if (!id_list_extend(&routes->links, id_list_span(&space->begin_side)))
		return false;
	size_t level = 0;
	for (size_t first_link = 0; first_link < routes->links.count;) {
		level = routes->stop_count;
		if (!add_level(routes, space, first_link))
			return false;
		first_link = routes->links.count;
		trail.label = trail.row ? cell_nearer(trail.label) : mark_nearer(trail.label);
		for (size_t i = level; i < routes->stop_count; i++)
			if (!link_stop(routes, space, &routes->stops[i], &trail))
				return false;
	}
	return finish(routes, level, end);
}

/* `begin_side` is filtered, so it can only prove the ends adjacent. */
static bool ends_are_adjacent(const struct workspace *space, const struct query *query)
{
	const struct graph *graph = space->graph;
	if (query->end.id == NO_WORD || (graph->tiers[query->end.id] & query->barred))
		return moves_connect(graph->moves, query->begin.text, query->end.text);
	bool found = false;
	for (size_t i = 0; i < space->begin_side.count; i++)
		found |= space->begin_side.ids[i] == query->end.id;
	return found;
}

/* Whether some second word lies in the end's component, or in that of one of its neighbours. */
static bool may_be_connected(struct workspace *space, const struct query *query)
{
	enum {
		MAX_COMPARISONS = 4096
	};
	const struct id_span starts = query->begin.id != NO_WORD
	                                      ? (struct id_span){&query->begin.id, 1}
	                                      : id_list_span(&space->begin_side);
	const struct id_span goals = query->end.id != NO_WORD ? (struct id_span){&query->end.id, 1}
	                                                      : id_list_span(&space->end_side);
	if ((uint64_t)starts.count * goals.count > MAX_COMPARISONS)
		return true;
	for (size_t i = 0; i < goals.count; i++) {
		const struct component component = graph_component_of(space->graph, goals.ids[i]);
		for (size_t j = 0; j < starts.count; j++)
			if (component_has(component, starts.ids[j]))
				return true;
	}
	return false;
}

static bool find_stops(struct routes *routes, struct workspace *space, const struct query *query)
{
	if (!reserve_stops(routes, 1) || !id_list_reserve(&routes->links, 1))
		return false;
	add_end(routes, query->begin);
	if (query->begin.id == query->end.id && text_equal(query->begin.text, query->end.text))
		return true;
	if (!neighbours_list(space, query->begin, query->barred, &space->begin_side))
		return false;
	if (ends_are_adjacent(space, query))
		return finish(routes, 0, query->end);
	if (query->end.id == NO_WORD &&
	    !neighbours_list(space, query->end, query->barred, &space->end_side))
		return false;

	struct trail trail;
	if (!may_be_connected(space, query))
		space->begin_side.count = 0;
	else if (!trail_by_table(space, query, &trail) && !trail_by_search(space, query, &trail))
		return false;
	if (space->begin_side.count > 0)
		return follow_trail(routes, space, trail, query->end);
	routes->stop_count = 0;
	return true;
}

bool routes_find(struct routes *routes, struct workspace *space, const struct query *query)
{
	routes->stop_count = routes->links.count = routes->steps = routes->row_bytes = 0;
	return find_stops(routes, space, query) && count_ladders(routes, &space->effort);
}

void routes_free(struct routes *routes)
{
	free(routes->stops);
	id_list_free(&routes->links);
	buffer_free(&routes->count_digits);
	*routes = (struct routes){0};
}
