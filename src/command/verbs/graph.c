#include "ladder.h"

#include <stdlib.h>

static bool write_uncommon(const struct call *call)
{
	struct reply *reply = call->reply;
	struct id_list *uncommon = &reply->ids;
	uncommon->count = 0;
	for (size_t i = 0; i < reply->routes.stop_count; i++) {
		const word_id id = reply->routes.stops[i].id;
		if (id != NO_WORD && (call->graph->tiers[id] & TIER_UNCOMMON) &&
		    !id_list_add(uncommon, id))
			return false;
	}
	word_set_sort(&call->graph->words, uncommon->ids, uncommon->count);
	for (size_t i = 0; i < uncommon->count; i++) {
		buffer_add_string(&reply->header, i == 0 ? " uncommon=" : ",");
		buffer_add(&reply->header, graph_word(call->graph, uncommon->ids[i]));
	}
	return true;
}

static int compare_stops(const void *left, const void *right, void *stops)
{
	const struct stop *a = (const struct stop *)stops + *(const uint32_t *)left;
	const struct stop *b = (const struct stop *)stops + *(const uint32_t *)right;
	return a->step != b->step ? ORDER(a->step, b->step)
	                          : text_compare(stop_word(a), stop_word(b));
}

/* `ids` holds the stops in order, and `bounds` the number of rows before each one's. */
static void write_step(struct reply *reply, struct buffer *out)
{
	while (reply->position >= reply->bounds.ids[reply->bound + 1])
		reply->bound++;
	const struct routes *routes = &reply->routes;
	const uint32_t from = reply->ids.ids[reply->bound];
	const uint32_t to =
		routes_next(routes, from).ids[reply->position - reply->bounds.ids[reply->bound]];
	buffer_add(out, stop_word(&routes->stops[from]));
	buffer_add_byte(out, ' ');
	buffer_add(out, stop_word(&routes->stops[to]));
	buffer_add_byte(out, '\n');
}

static bool run_graph(const struct call *call)
{
	struct reply *reply = call->reply;
	const struct routes *routes = &reply->routes;
	if (!ladder_find_routes(call) ||
	    !effort_spend(&call->space->effort, routes->stop_count * EFFORT_TO_SORT) ||
	    !write_uncommon(call))
		return false;

	reply->ids.count = reply->bounds.count = reply->bound = 0;
	if (!id_list_reserve(&reply->ids, routes->stop_count) ||
	    !id_list_reserve(&reply->bounds, routes->stop_count))
		return false;
	for (uint32_t stop = 0; stop < routes->stop_count; stop++)
		reply->ids.ids[stop] = stop;
	qsort_r(reply->ids.ids, routes->stop_count, sizeof *reply->ids.ids, compare_stops,
	        routes->stops);
	uint32_t rows = 0;
	for (size_t i = 0; i < routes->stop_count; i++) {
		reply->bounds.ids[i] = rows;
		rows += (uint32_t)routes_next(routes, reply->ids.ids[i]).count;
	}
	return call_page(call, rows, write_step);
}

const struct command command_graph = {
	.verb = "GRAPH",
	.usage = LADDER_USAGE,
	.summary = "each step that lies on a shortest ladder",
	.words = 2,
	.extra = EXTRA_DICTIONARY,
	.options = OPTIONS_LADDER,
	.run = run_graph,
};
