/* This measures each leg by a search back from its goal. A second search, forward from its start,
 * keeps the first from the words that are too far from there to be of use. The two grow in step, so
 * on a large graph each goes about half of the way. */
#include "lattice.h"

#include "engine/analysis/bfs.h"
#include "engine/index/visit.h"

/* This value of `steps_left` keeps keep a word out of a leg: an end, an avoided word or another
 * leg's goal. */
#define BLOCKED UINT32_MAX

struct leg_search {
	struct legs *legs;
	size_t leg;
	struct bfs forward; /* It starts at the neighbours of the leg's start. */
	bool forward_has_ended;
	word_id *queue; /* This is the backward search's queue. */
	size_t count;
};

/* Returns where leg `index` starts or, for one past the last leg, the end. */
static struct word_ref leg_start(const struct legs *legs, size_t index)
{
	const struct compose_spec *spec = legs->spec;
	if (index == 0)
		return spec->query->begin;
	if (index == legs->count)
		return spec->query->end;
	return graph_word_ref(legs->space->graph, spec->via.ids[index - 1]);
}

/* Returns a word's entry for a leg, or NULL if it was met on no leg. */
static struct leg_word *find(const struct legs *legs, size_t leg, word_id word)
{
	const uint32_t slot = legs->space->places[word];
	if (slot >= legs->known.count || legs->known.ids[slot] != word)
		return NULL;
	return &legs->words[slot * legs->count + leg];
}

/* Gives the word a slot if it has none. Returns NULL when out of memory. */
static struct leg_word *find_or_add(struct legs *legs, size_t leg, word_id word)
{
	struct leg_word *entry = find(legs, leg, word);
	if (entry)
		return entry;
	const size_t slot = legs->known.count;
	if (!ARRAY_RESERVE(legs->words, legs->capacity, (slot + 1) * legs->count))
		return NULL;
	if (!id_list_add(&legs->known, word))
		return NULL;
	legs->space->places[word] = (uint32_t)slot;
	for (size_t i = 0; i < legs->count; i++)
		legs->words[slot * legs->count + i] = (struct leg_word){0};
	return &legs->words[slot * legs->count + leg];
}

static bool block_on_every_leg(struct legs *legs, word_id word)
{
	for (size_t leg = 0; word != NO_WORD && leg < legs->count; leg++) {
		struct leg_word *entry = find_or_add(legs, leg, word);
		if (!entry)
			return false;
		entry->steps_left = BLOCKED;
	}
	return true;
}

static bool block_fixed_words(struct legs *legs)
{
	const struct id_span avoided = legs->spec->query->avoid;
	for (size_t i = 0; i <= legs->count; i++)
		if (!block_on_every_leg(legs, leg_start(legs, i).id))
			return false;
	for (size_t i = 0; i < avoided.count; i++)
		if (!block_on_every_leg(legs, avoided.ids[i]))
			return false;
	return true;
}

/* Takes the forward search on towards `room`, while its frontier is no wider than the other. */
static bool keep_up(struct leg_search *search, uint32_t room, size_t backward_width)
{
	struct bfs *forward = &search->forward;
	while (!search->forward_has_ended && forward->distance < room &&
	       forward->count - forward->level_start <= backward_width) {
		const size_t known = forward->count;
		if (!bfs_until(forward, forward->distance + 1))
			return false;
		search->forward_has_ended = forward->count == known;
	}
	return true;
}

/* Queues each new word as `steps` from the end, unless the forward search shows that it is further
 * than `room` from where that began. */
static bool claim(struct leg_search *search, struct id_span words, uint32_t steps, uint32_t room)
{
	const bool can_tell = search->forward_has_ended || room <= search->forward.distance;
	const uint32_t farthest = MIN(room, search->forward.distance);
	for (size_t i = 0; i < words.count; i++) {
		if (can_tell && bfs_distance(&search->forward, words.ids[i]) > farthest)
			continue;
		struct leg_word *entry = find_or_add(search->legs, search->leg, words.ids[i]);
		if (!entry)
			return false;
		if (entry->steps_left == 0) {
			entry->steps_left = steps;
			search->queue[search->count++] = words.ids[i];
		}
	}
	return budget_spend(&search->legs->space->budget, UNITS_PER_EDGE * words.count + 1);
}

/* Finds the `steps_left` of a leg's words. The leg's start is at least `before` steps from begin,
 * and its goal `after` steps from the end. The workspace's `after_begin` and `before_end` hold
 * their neighbours. */
static bool search_leg(struct legs *legs, size_t leg, uint32_t before, uint32_t after)
{
	struct workspace *space = legs->space;
	const unsigned barred = legs->spec->query->barred & space->graph->tiers_in_use;
	struct leg_search search = {legs, leg,
	                            bfs_start(space, id_list_span(&space->after_begin), barred),
	                            .queue = space->queues[1]};
	if (before + after + 2 > legs->most_steps)
		return true;
	uint32_t room = legs->most_steps - before - after - 2;
	uint32_t steps = after + 1;
	if (!claim(&search, id_list_span(&space->before_end), steps, room))
		return false;
	for (size_t done = 0; done < search.count && room > 0;) {
		struct id_span frontier = {search.queue + done, search.count - done};
		done = search.count;
		steps++;
		room--;
		if (!keep_up(&search, room, frontier.count))
			return false;
		visit_begin_round(space);
		while (frontier.count > 0)
			if (!claim(&search, visit_batch(space, &frontier, barred), steps, room))
				return false;
	}
	return true;
}

/* Returns the fewest steps to the end through any of these words, or 0. */
static uint32_t steps_through(const struct legs *legs, size_t leg, struct id_span words)
{
	uint32_t fewest = BLOCKED;
	for (size_t i = 0; i < words.count; i++) {
		const struct leg_word *entry = find(legs, leg, words.ids[i]);
		if (entry && entry->steps_left > 0)
			fewest = MIN(fewest, entry->steps_left);
	}
	return fewest != BLOCKED ? fewest + 1 : 0;
}

/* Turns `fewest_steps` from those after the leg's goal into those after its start. */
static bool measure_leg(struct legs *legs, size_t leg, uint32_t before)
{
	struct workspace *space = legs->space;
	const unsigned barred = legs->spec->query->barred;
	const struct word_ref start = leg_start(legs, leg);
	const struct word_ref goal = leg_start(legs, leg + 1);
	if (!neighbours_list(space, start, barred, &space->after_begin))
		return false;
	if (!neighbours_list(space, goal, barred, &space->before_end))
		return false;
	if (!search_leg(legs, leg, before, legs->fewest_steps))
		return false;
	if (moves_connect(space->graph->moves, start.text, goal.text))
		legs->fewest_steps++;
	else
		legs->fewest_steps = steps_through(legs, leg, id_list_span(&space->after_begin));
	if (leg > 0)
		find(legs, leg, start.id)->steps_left = legs->fewest_steps;
	return true;
}

/* Fills in how many steps the shortest ladders take from begin to the start of each leg, and last
 * to the end. Once a leg has no ladder, all the later sums are NO_LADDER. */
static bool sum_shortest(const struct legs *legs, uint32_t *before)
{
	struct ladder_dag dag = {0};
	struct query query = *legs->spec->query;
	bool ok = true;
	before[0] = 0;
	for (size_t leg = 0; ok && leg < legs->count; leg++) {
		uint32_t steps = NO_LADDER;
		query.begin = leg_start(legs, leg);
		query.end = leg_start(legs, leg + 1);
		if (before[leg] != NO_LADDER)
			ok = dag_find_steps(&dag, legs->space, &query, &steps);
		before[leg + 1] = steps != NO_LADDER ? before[leg] + steps : NO_LADDER;
	}
	dag_free(&dag);
	return ok;
}

bool legs_measure(struct legs *legs, struct workspace *space, const struct compose_spec *spec)
{
	uint32_t before[COMPOSE_MAX_VIA + 2] = {0};
	*legs = (struct legs){spec, space, .count = spec->via.count + 1};
	if (!sum_shortest(legs, before))
		return false;
	const uint32_t shortest = before[legs->count];
	if (shortest == NO_LADDER || (spec->steps > 0 && spec->steps < shortest))
		return true;
	legs->most_steps = spec->steps > 0 ? (uint32_t)spec->steps : shortest + COMPOSE_SLACK;
	if (!block_fixed_words(legs))
		return false;
	for (size_t leg = legs->count; leg-- > 0;) {
		if (!measure_leg(legs, leg, before[leg]))
			return false;
		if (legs->fewest_steps == 0)
			break;
	}
	if (legs->fewest_steps > legs->most_steps)
		legs->fewest_steps = 0;
	return true;
}

void legs_free(struct legs *legs)
{
	id_list_free(&legs->known);
	array_free(legs->words);
}
