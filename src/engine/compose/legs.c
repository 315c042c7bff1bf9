#include "lattice.h"

#include "engine/index/visit.h"
#include "engine/ladders/gradient.h"

/* Where leg `index` starts; one past the last leg, the end. */
static struct word_ref leg_start(const struct legs *legs, const struct graph *graph, size_t index)
{
	const struct compose_spec *spec = legs->spec;
	if (index == 0 || index > spec->via.count)
		return index == 0 ? spec->query->begin : spec->query->end;
	return graph_word_ref(graph, spec->via.ids[index - 1]);
}

/* Ids run by component, so one range holds all that the words can lead to. */
static struct component span_components(const struct graph *graph, struct id_span words)
{
	word_id first = NO_WORD;
	word_id end = 0;
	for (size_t i = 0; i < words.count; i++) {
		const struct component component = graph_component_of(graph, words.ids[i]);
		first = component.first < first ? component.first : first;
		end = component.first + component.size > end ? component.first + component.size
		                                             : end;
	}
	return (struct component){.first = first, .size = words.count > 0 ? end - first : 0};
}

/* Searches back from the leg's goal, which is `steps` from the end, past no other leg's. */
static bool spread(struct legs *legs, struct workspace *space, size_t leg, uint32_t steps,
                   size_t most_steps)
{
	const struct query *query = legs->spec->query;
	struct id_list *last_words = &space->before_end;
	if (!neighbours_list(space, leg_start(legs, space->graph, leg + 1), query->barred,
	                     last_words))
		return false;
	const uint32_t seen = visit_fresh_marks(space);
	space->next_mark++;
	visit_begin_round(space);
	block_ends_and_avoided(space->marks, query, seen);
	for (size_t i = 0; i < legs->spec->via.count; i++)
		space->marks[legs->spec->via.ids[i]] = seen;

	word_id *const queue = space->queues[0];
	size_t count = visit_claim(space->marks, id_list_span(last_words), seen, seen, queue, 0);
	for (size_t done = 0; done < count && ++steps < most_steps;) {
		struct id_span frontier = {queue + done, count - done};
		for (; done < count; done++)
			if (component_has(legs->reach, queue[done]))
				legs_at(legs, leg, queue[done])->steps_left = steps;
		while (frontier.count > 0) {
			const struct id_span batch = visit_batch(
				space, &frontier, query->barred & space->graph->tiers_in_use);
			count = visit_claim(space->marks, batch, seen, seen, queue, count);
			if (!budget_spend(&space->budget, UNITS_PER_EDGE * batch.count + 1))
				return false;
		}
	}
	return true;
}

/* Turns `steps` from the leg's goal into those from its start, or 0. */
static bool measure_leg(struct legs *legs, struct workspace *space, size_t leg, uint32_t *steps,
                        size_t most_steps)
{
	const struct graph *graph = space->graph;
	const struct word_ref start = leg_start(legs, graph, leg);
	const struct id_list *first_words = &space->after_begin;
	if (!spread(legs, space, leg, *steps, most_steps))
		return false;
	if (!neighbours_list(space, start, 0, &space->after_begin))
		return false;
	const bool is_one_step =
		moves_connect(graph->moves, start.text, leg_start(legs, graph, leg + 1).text);
	*steps = is_one_step ? *steps + 1 : 0;
	for (size_t i = 0; !is_one_step && i < first_words->count; i++) {
		const uint32_t left = legs_at(legs, leg, first_words->ids[i])->steps_left;
		*steps = left > 0 && (*steps == 0 || left < *steps) ? left + 1 : *steps;
	}
	if (leg > 0)
		legs_at(legs, leg, start.id)->steps_left = *steps;
	return true;
}

bool legs_measure(struct legs *legs, struct workspace *space, const struct compose_spec *spec,
                  size_t most_steps)
{
	*legs = (struct legs){.spec = spec};
	if (!neighbours_list(space, spec->query->begin, 0, &space->after_begin))
		return false;
	legs->reach = span_components(space->graph, id_list_span(&space->after_begin));
	for (size_t i = 0; i < spec->via.count; i++)
		if (!component_has(legs->reach, spec->via.ids[i]))
			return true;
	const size_t count = (spec->via.count + 1) * legs->reach.size;
	if (!budget_spend(&space->budget, count / 4))
		return false;
	legs->words = array_new(count, sizeof *legs->words);
	if (!legs->words)
		return false;
	for (size_t leg = spec->via.count + 1; leg-- > 0;) {
		if (!measure_leg(legs, space, leg, &legs->fewest_steps, most_steps))
			return false;
		if (legs->fewest_steps == 0)
			break;
	}
	return true;
}

void legs_free(struct legs *legs)
{
	array_free(legs->words);
}
