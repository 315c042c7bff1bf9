/* This builds the lattice, and works out its costs. */
#include "lattice.h"

#include "engine/ladders/cost.h"
#include "ladder/base/letters.h"

enum {
	MAX_CRITICAL = 8,
	CRITICAL_ALWAYS_ALLOWED = 2,
	MAX_COSTS = 1 << 21, /* Further critical words must keep the costs within this number. */
};

struct builder {
	struct lattice *lattice;
	struct workspace *space;
	const struct legs *legs;
	size_t steps_left;  /* The nodes being added are this many steps from the end. */
	size_t level_start; /* This is the first of the nodes being added. */
	struct letters pattern;
};

static bool fits_pattern(const struct builder *builder, word_id word)
{
	const struct letters *pattern = &builder->pattern;
	struct letters letters;
	if (pattern->count == 0)
		return true;
	letters_split(&letters, graph_word(builder->space->graph, word), pattern->finals);
	bool fits = letters.count == pattern->count;
	for (size_t i = 0; fits && i < letters.count; i++)
		fits = text_is(letters_at(pattern, i), "?") ||
		       text_equal(letters_at(pattern, i), letters_at(&letters, i));
	return fits;
}

/* Copies the words that can stand on the next step to `kept`. Which can is hard to foretell, so
 * this does not branch on it, which saves a first page 15% of its time. */
static struct id_span keep_within_reach(const struct builder *builder, size_t leg,
                                        struct id_span words, word_id *kept)
{
	const struct legs *legs = builder->legs;
	const word_id goal = leg < legs->spec->via.count ? legs->spec->via.ids[leg] : NO_WORD;
	const uint32_t *const places = builder->space->places;
	if (legs->known.count == 0)
		return (struct id_span){kept, 0};
	const uint32_t last_slot = (uint32_t)legs->known.count - 1;
	const uint32_t most = (uint32_t)builder->steps_left;
	size_t count = 0;
	for (size_t i = 0; i < words.count; i++) {
		const word_id word = kept[count] = words.ids[i];
		const uint32_t slot = MIN(places[word], last_slot);
		const uint32_t left =
			legs->words[slot * legs->count + leg + (word == goal)].steps_left;
		count += (size_t)((legs->known.ids[slot] == word) & (left - 1 < most));
	}
	return (struct id_span){kept, count};
}

/* Adds an edge to the word's node on the next step, if the word fits there. */
static void add_edge_to(struct builder *builder, uint8_t leg, word_id word)
{
	struct lattice *lattice = builder->lattice;
	const struct legs *legs = builder->legs;
	const struct id_span via = legs->spec->via;
	if (leg > 0 && word == via.ids[leg - 1])
		return;
	if (leg < via.count && word == via.ids[leg])
		leg++;
	const uint32_t slot = builder->space->places[word];
	struct leg_word *entry = &legs->words[slot * legs->count + leg];
	if (entry->node < builder->level_start) {
		if (!fits_pattern(builder, word))
			return;
		entry->node = (uint32_t)lattice->node_count;
		lattice->nodes[lattice->node_count++] =
			(struct lattice_node){word, slot, .leg = leg};
	}
	lattice->edges.ids[lattice->edges.count++] = entry->node;
}

static bool expand(struct builder *builder, size_t node)
{
	struct lattice *lattice = builder->lattice;
	struct workspace *space = builder->space;
	struct id_list *all = &space->after_begin;
	const uint8_t leg = lattice->nodes[node].leg;
	const struct word_ref word = node == 0 ? builder->legs->spec->query->begin
	                                       : (struct word_ref){.id = lattice->nodes[node].word};
	if (!neighbours_list(space, word, 0, all))
		return false;
	if (!budget_spend(&space->budget,
	                  UNITS_PER_QUEUED_WORD +
	                          UNITS_PER_EDGE * all->count * (1 + builder->pattern.count)))
		return false;
	const struct id_span next = keep_within_reach(builder, leg, id_list_span(all), all->ids);
	if (lattice->edges.count > UINT32_MAX / 2)
		return false;
	if (!id_list_reserve(&lattice->edges, next.count))
		return false;
	if (!ARRAY_RESERVE(lattice->nodes, lattice->node_capacity,
	                   lattice->node_count + next.count + 1))
		return false;
	lattice->nodes[node].first_edge = (uint32_t)lattice->edges.count;
	for (size_t i = 0; i < next.count; i++)
		add_edge_to(builder, leg, next.ids[i]);
	return true;
}

static bool work_out_costs(struct lattice *lattice, struct workspace *space, bool best_first)
{
	const size_t sets = (size_t)1 << lattice->critical_count;
	array_free(lattice->costs);
	lattice->costs = array_new(lattice->node_count * sets, sizeof *lattice->costs);
	if (!lattice->costs)
		return false;
	for (size_t index = lattice->node_count; index-- > 0;) {
		const struct lattice_node *node = &lattice->nodes[index];
		const uint64_t own =
			best_first && index > 0 ? cost_of(&space->graph->lexicon, node->word) : 0;
		for (unsigned used = 0; used < sets; used++) {
			uint64_t rest = index >= lattice->first_last_node ? 0 : NO_PATH;
			for (uint32_t edge = node[0].first_edge; edge < node[1].first_edge;
			     edge++) {
				const uint64_t cost =
					lattice_cost(lattice, lattice->edges.ids[edge],
				                     used | node->critical_bit);
				rest = MIN(rest, cost);
			}
			lattice->costs[index * sets + used] =
				used & node->critical_bit ? NO_PATH : add_saturating(own, rest);
		}
		if (!budget_spend(&space->budget,
		                  sets * (2 + node[1].first_edge - node[0].first_edge)))
			return false;
	}
	return true;
}

bool lattice_build(struct lattice *lattice, struct workspace *space, const struct legs *legs,
                   size_t steps)
{
	const struct compose_spec *spec = legs->spec;
	struct builder builder = {lattice, space, .legs = legs};
	if (!ARRAY_RESERVE(lattice->nodes, lattice->node_capacity, 2))
		return false;
	lattice->nodes[0] = (struct lattice_node){.word = NO_WORD};
	lattice->node_count = 1;
	lattice->edges.count = lattice->critical_count = 0;
	for (size_t i = 0; i < legs->known.count * legs->count; i++)
		legs->words[i].node = 0;
	size_t node = 0;
	for (size_t step = 1; step < steps; step++) {
		builder.steps_left = steps - step;
		builder.level_start = lattice->node_count;
		if (spec->patterns)
			letters_split(&builder.pattern, spec->patterns[step - 1],
			              moves_finals(space->graph->moves));
		for (; node < builder.level_start; node++)
			if (!expand(&builder, node))
				return false;
	}
	/* A spare node after the last ends that one's edges. */
	for (lattice->first_last_node = node; node <= lattice->node_count; node++)
		lattice->nodes[node].first_edge = (uint32_t)lattice->edges.count;
	return work_out_costs(lattice, space, spec->best_first);
}

bool lattice_has_room_for_critical(const struct lattice *lattice)
{
	const unsigned count = lattice->critical_count + 1;
	return count <= CRITICAL_ALWAYS_ALLOWED ||
	       (count <= MAX_CRITICAL && lattice->node_count <= (size_t)MAX_COSTS >> count);
}

bool lattice_add_critical(struct lattice *lattice, struct workspace *space,
                          const struct compose_spec *spec, word_id word)
{
	for (size_t node = 0; node < lattice->node_count; node++)
		if (lattice->nodes[node].word == word)
			lattice->nodes[node].critical_bit =
				(uint8_t)(1U << lattice->critical_count);
	lattice->critical_count++;
	return work_out_costs(lattice, space, spec->best_first);
}

void lattice_free(struct lattice *lattice)
{
	array_free(lattice->nodes);
	id_list_free(&lattice->edges);
	array_free(lattice->costs);
}
