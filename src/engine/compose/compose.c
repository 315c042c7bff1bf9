/* This composes ladders. It walks the lattice depth first and refuses repeats, which gives byte
 * order. For best order it walks once for each cost, the lowest first.
 *
 * A walk is stuck where paths lead on but ladders do not, as when one word is the only way both to
 * a `via` word and back. The word that was most in the way then becomes critical, and the walk
 * starts again. */
#include "lattice.h"

#include "engine/ladders/cost.h"

/* A frame is a word of the ladder so far. */
struct frame {
	uint32_t node;
	uint32_t next_edge;
	unsigned used; /* This has a bit for each critical word up to here. */
	uint64_t cost; /* This is the cost of the words up to here. */
};

/* This is what the walk knows of the word in a slot of the legs. */
struct usage {
	uint32_t step; /* The word stands at this step of the ladder so far, or else it is 0. */
	uint32_t blame;
};

struct composer {
	struct workspace *space;
	const struct compose_spec *spec;
	struct legs legs;
	struct lattice lattice;
	struct frame *frames; /* Each step has one. */
	struct usage *usages;
	size_t steps;

	struct composition *page;
	uint64_t offset, limit;
	uint64_t found;
	uint64_t max_tries; /* This many edges may be tried between one ladder and the next. */
	const struct lattice_node *most_blamed; /* It is NULL until a word has been in the way. */
};

enum walk_end {
	WALK_COMPLETE,
	WALK_PAGE_FULL,
	WALK_STUCK,
	WALK_UNFINISHED, /* Memory or budget ran out. */
};

/* Blames a word for being in the way. One far back gets more blame: it has been in the way for
 * longer, and is the likelier cause. */
static void blame(struct composer *composer, const struct lattice_node *node, size_t step)
{
	struct usage *usage = &composer->usages[node->slot];
	usage->blame += (uint32_t)step - usage->step;
	if (!composer->most_blamed ||
	    usage->blame > composer->usages[composer->most_blamed->slot].blame)
		composer->most_blamed = node;
}

static enum walk_end take_ladder(struct composer *composer)
{
	struct composition *page = composer->page;
	page->steps = composer->steps;
	if (composer->found++ < composer->offset)
		return WALK_COMPLETE;
	if (page->rows == composer->limit)
		return WALK_PAGE_FULL;
	page->rows++;
	for (size_t step = 1; step < composer->steps; step++)
		if (!id_list_add(page->between,
		                 composer->lattice.nodes[composer->frames[step].node].word))
			return WALK_UNFINISHED;
	return WALK_COMPLETE;
}

/* Takes the next edge from `step` that repeats no word and can end within `cost`, if there is
 * one. */
static bool step_forward(struct composer *composer, size_t step, uint64_t cost, uint64_t *next_cost)
{
	const struct lattice *lattice = &composer->lattice;
	struct frame *frame = &composer->frames[step];
	while (frame->next_edge < lattice->nodes[frame->node + 1].first_edge) {
		const uint32_t index = lattice->edges.ids[frame->next_edge++];
		const struct lattice_node *node = &lattice->nodes[index];
		const uint64_t least =
			add_saturating(frame->cost, lattice_cost(lattice, index, frame->used));
		struct usage *usage = &composer->usages[node->slot];
		if (least > cost) {
			if (usage->step == 0)
				*next_cost = MIN(*next_cost, least);
		} else if (usage->step != 0) {
			blame(composer, node, step + 1);
		} else {
			const uint64_t own =
				composer->spec->best_first
					? cost_of(&composer->space->graph->lexicon, node->word)
					: 0;
			frame[1] =
				(struct frame){index, node->first_edge,
			                       frame->used | node->critical_bit, frame->cost + own};
			usage->step = (uint32_t)step + 1;
			return true;
		}
	}
	return false;
}

/* Takes the ladders of exactly this cost, and lowers `next_cost` to the least that others may
 * have. */
static enum walk_end walk_at_cost(struct composer *composer, uint64_t cost, uint64_t *next_cost,
                                  uint64_t *tried)
{
	enum { EDGES_PER_STEP = 4 };
	composer->frames[0] = (struct frame){0};
	for (size_t step = 0;;) {
		const struct frame *frame = &composer->frames[step];
		const uint32_t first_edge = frame->next_edge;
		if (step + 1 == composer->steps && frame->cost == cost) {
			const enum walk_end end = take_ladder(composer);
			if (end != WALK_COMPLETE)
				return end;
			*tried = 0;
		}
		if (step_forward(composer, step, cost, next_cost))
			step++;
		else if (step-- > 0)
			composer->usages[composer->lattice.nodes[frame->node].slot].step = 0;
		else
			return WALK_COMPLETE;
		const uint64_t edges = EDGES_PER_STEP + frame->next_edge - first_edge;
		if (!budget_spend(&composer->space->budget, UNITS_PER_EDGE * edges))
			return WALK_UNFINISHED;
		*tried += edges;
		if (*tried > composer->max_tries && composer->most_blamed)
			return WALK_STUCK;
	}
}

static enum walk_end walk_from_start(struct composer *composer)
{
	const struct lattice *lattice = &composer->lattice;
	struct composition *page = composer->page;
	page->rows = 0;
	page->between->count = 0;
	composer->found = 0;
	composer->most_blamed = NULL;
	/* A walk may be fruitless for as long as adding the next critical word would take. */
	composer->max_tries = lattice_has_room_for_critical(lattice)
	                              ? (uint64_t)lattice->edges.count << lattice->critical_count
	                              : UINT64_MAX;
	memset(composer->usages, 0, composer->legs.known.count * sizeof *composer->usages);
	enum walk_end end = WALK_COMPLETE;
	uint64_t tried = 0;
	for (uint64_t next = lattice_cost(lattice, 0, 0);
	     next != NO_PATH && end == WALK_COMPLETE;) {
		const uint64_t cost = next;
		next = NO_PATH;
		end = walk_at_cost(composer, cost, &next, &tried);
	}
	page->has_more = end == WALK_PAGE_FULL;
	return end;
}

static bool compose_steps(struct composer *composer)
{
	if (!lattice_build(&composer->lattice, composer->space, &composer->legs, composer->steps))
		return false;
	enum walk_end end;
	while ((end = walk_from_start(composer)) == WALK_STUCK)
		if (!lattice_add_critical(&composer->lattice, composer->space, composer->spec,
		                          composer->most_blamed->word))
			return false;
	return end != WALK_UNFINISHED;
}

static bool compose_fewest_steps(struct composer *composer)
{
	const struct legs *legs = &composer->legs;
	if (!legs_measure(&composer->legs, composer->space, composer->spec))
		return false;
	if (legs->fewest_steps == 0)
		return true;
	composer->frames = array_new(legs->most_steps, sizeof *composer->frames);
	composer->usages = array_new(legs->known.count, sizeof *composer->usages);
	bool ok = composer->frames && composer->usages;
	composer->steps = composer->spec->steps > 0 ? legs->most_steps : legs->fewest_steps;
	for (; ok && composer->steps <= legs->most_steps && composer->page->steps == 0;
	     composer->steps++)
		ok = compose_steps(composer);
	return ok;
}

bool compose_page(struct composition *page, struct workspace *space,
                  const struct compose_spec *spec, uint64_t offset, uint64_t limit)
{
	struct composer composer = {space, spec, .page = page, .offset = offset, .limit = limit};
	if (text_equal(spec->query->begin.text, spec->query->end.text))
		return true;
	const bool ok = compose_fewest_steps(&composer);
	legs_free(&composer.legs);
	lattice_free(&composer.lattice);
	array_free(composer.frames);
	array_free(composer.usages);
	return ok;
}
