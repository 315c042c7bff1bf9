/* This finds a gradient by breadth-first search from both ends. The ends themselves stay outside
 * it, with their neighbours as the first frontiers, so it makes no difference whether they are
 * listed or filtered. */
#include "engine/index/visit.h"
#include "gradient.h"

struct front {
	word_id *queue; /* The frontier is from `start` to `count`. */
	size_t start;
	size_t count;
	size_t distance;
};

struct search {
	struct workspace *space;
	unsigned barred;
	struct front fronts[2];
};

static enum side opposite(enum side side)
{
	return side == FROM_BEGIN ? FROM_END : FROM_BEGIN;
}

/* A word's neighbours are within a step of it, so its distance mod 3 tells enough. */
static uint8_t frontier_label(const struct search *search, enum side side)
{
	return label_for(search->space, side, cell_for(search->fronts[side].distance));
}

static struct id_span frontier_of(const struct front *front)
{
	return (struct id_span){front->queue + front->start, front->count - front->start};
}

/* Starts a side's next frontier, and returns the old one. */
static struct id_span begin_level(struct search *search, enum side side)
{
	struct front *front = &search->fronts[side];
	const struct id_span frontier = frontier_of(front);
	front->start = front->count;
	front->distance++;
	return frontier;
}

/* Adds new candidates to a side's frontier, and those on the other frontier to the meeting. Its
 * loop does not branch on the labels. With an `if` here and in extend_gradient, a batch of searches
 * mispredicts 2.5 times as many branches under callgrind. */
static bool absorb(struct search *search, enum side side, struct id_span candidates)
{
	struct workspace *space = search->space;
	struct front *front = &search->fronts[side];
	uint8_t *const labels = space->labels;
	word_id *const queue = front->queue;
	const uint8_t base = space->label_base;
	const uint8_t ours = frontier_label(search, side);
	const uint8_t theirs = frontier_label(search, opposite(side));
	size_t count = front->count;
	bool met = false;
	for (size_t i = 0; i < candidates.count; i++) {
		const word_id word = candidates.ids[i];
		const uint8_t old = labels[word];
		const bool fresh = old < base;
		labels[word] = fresh ? ours : old;
		queue[count] = word;
		count += fresh;
		met |= old == theirs;
	}
	front->count = count;

	if (met) {
		struct id_list *meeting = &space->meeting;
		if (!id_list_reserve(meeting, candidates.count))
			return false;
		meeting->count +=
			keep_labelled(candidates, labels, theirs, meeting->ids + meeting->count)
				.count;
	}
	return budget_spend(&space->budget, candidates.count + 1);
}

static void label_as_blocked(struct workspace *space, struct id_span words)
{
	labels_cover(space, words);
	for (size_t i = 0; i < words.count; i++)
		space->labels[words.ids[i]] = space->label_base;
}

static bool seed(struct search *search, enum side side, struct id_span neighbours)
{
	labels_cover(search->space, neighbours);
	begin_level(search, side);
	return absorb(search, side, neighbours);
}

/* Widens the narrower frontier until the two meet or one runs out. */
static bool widen_until_met(struct search *search)
{
	while (search->space->meeting.count == 0) {
		const size_t from_begin = frontier_of(&search->fronts[FROM_BEGIN]).count;
		const size_t from_end = frontier_of(&search->fronts[FROM_END]).count;
		if (from_begin == 0 || from_end == 0)
			break;
		const enum side side = from_begin <= from_end ? FROM_BEGIN : FROM_END;
		for (struct id_span frontier = begin_level(search, side); frontier.count > 0;)
			if (!absorb(search, side,
			            visit_batch(search->space, &frontier, search->barred)))
				return false;
	}
	return true;
}

/* Carries the end's labels from the meeting back to begin, over just the words on a ladder. Like
 * absorb, its inner loop does not branch on the labels. */
static bool extend_gradient(struct search *search)
{
	struct workspace *space = search->space;
	uint8_t *const labels = space->labels;
	word_id *const queue = space->queues[0];
	struct id_span frontier = id_list_span(&space->meeting);
	for (size_t i = 0; i < frontier.count; i++)
		labels[frontier.ids[i]] = frontier_label(search, FROM_END);

	visit_begin_round(space);
	for (size_t count = 0; search->fronts[FROM_BEGIN].distance > 1;) {
		search->fronts[FROM_BEGIN].distance--;
		search->fronts[FROM_END].distance++;
		const uint8_t wanted = frontier_label(search, FROM_BEGIN);
		const uint8_t on_gradient = frontier_label(search, FROM_END);
		const size_t start = count;
		while (frontier.count > 0) {
			const struct id_span batch = visit_batch(space, &frontier, 0);
			for (size_t i = 0; i < batch.count; i++) {
				const word_id word = batch.ids[i];
				const uint8_t old = labels[word];
				labels[word] = old == wanted ? on_gradient : old;
				queue[count] = word;
				count += old == wanted;
			}
			if (!budget_spend(&space->budget, batch.count))
				return false;
		}
		frontier = (struct id_span){queue + start, count - start};
	}
	return true;
}

enum finding gradient_by_search(struct workspace *space, const struct far_query *far,
                                struct gradient *gradient)
{
	const struct query *query = far->query;
	struct id_span before_end = far->before_end;
	if (query->end.id != NO_WORD) {
		if (!neighbours_list(space, query->end, query->barred, &space->before_end))
			return FINDING_UNFINISHED;
		before_end = id_list_span(&space->before_end);
	}

	struct search search = {
		.space = space,
		.barred = query->barred & space->graph->tiers_in_use,
		.fronts = {{.queue = space->queues[0]}, {.queue = space->queues[1]}},
	};
	space->meeting.count = 0;
	visit_begin_round(space);
	labels_renew(space);
	label_as_blocked(space, query->avoid);
	label_as_blocked(space, listed_words_for(&query->begin, (struct id_span){0}));
	label_as_blocked(space, listed_words_for(&query->end, (struct id_span){0}));

	if (!seed(&search, FROM_BEGIN, far->after_begin))
		return FINDING_UNFINISHED;
	if (!seed(&search, FROM_END, before_end))
		return FINDING_UNFINISHED;
	if (!widen_until_met(&search))
		return FINDING_UNFINISHED;
	if (space->meeting.count == 0)
		return FINDING_NO_LADDER;
	if (!extend_gradient(&search))
		return FINDING_UNFINISHED;
	*gradient =
		(struct gradient){.cell = cell_for(search.fronts[FROM_END].distance + 1),
	                          .second_words = keep_labelled(far->after_begin, space->labels,
	                                                        frontier_label(&search, FROM_END),
	                                                        far->second_words)};
	return FINDING_GRADIENT;
}
