/* This searches from an origin for the words that it reaches fairly, and the best ladder to
 * each. */
#include "engine/index/visit.h"
#include "puzzles.h"

bool fair_may_come_first(const struct puzzle_spec *spec, const struct graph *graph, word_id word)
{
	return spec->length == 0 || graph->lexicon.lengths[word] == spec->length;
}

bool fair_allows(const struct puzzle_spec *spec, const struct lexicon *lexicon, word_id word,
                 unsigned max_rarity)
{
	if (lexicon->tiers[word] != 0)
		return false;
	if (word == spec->from || word == spec->to)
		return lexicon_rarity(lexicon, word) <= spec->max_rarity;
	return lexicon_rarity(lexicon, word) <= max_rarity && !spec->banned[word] &&
	       !ids_have(spec->avoided, word);
}

struct fair_search fair_start(struct workspace *space, const struct puzzle_spec *spec,
                              word_id origin)
{
	return (struct fair_search){spec, bfs_start(space, (struct id_span){&origin, 1}, 0),
	                            .words.ids = space->queues[1]};
}

bool fair_has(const struct fair_search *fair, word_id word)
{
	const uint32_t place = fair->bfs.space->places[word];
	return place < fair->words.count && fair->words.ids[place] == word;
}

/* A fair word that the search over all words has not reached is one step beyond it. */
uint32_t fair_distance(const struct fair_search *fair, word_id word)
{
	return MIN(bfs_distance(&fair->bfs, word), fair->bfs.distance + 1);
}

bool fair_makes_detour(const struct fair_search *fair, word_id end)
{
	const struct graph *graph = fair->bfs.space->graph;
	struct letters ends[2];
	letters_split(&ends[0], graph_word(graph, fair->bfs.words[0]), FINALS_SIGMA);
	letters_split(&ends[1], graph_word(graph, end), FINALS_SIGMA);
	if (ends[0].count != ends[1].count)
		return false;
	uint64_t fewest = fair->spec->detour;
	for (size_t i = 0; i < ends[0].count; i++)
		if (!text_equal(letters_at(&ends[0], i), letters_at(&ends[1], i)))
			fewest++;
	return fair_distance(fair, end) >= fewest;
}

static void add(struct fair_search *fair, word_id word, word_id before)
{
	struct workspace *space = fair->bfs.space;
	space->places[word] = (uint32_t)fair->words.count;
	space->queues[1][fair->words.count++] = word;
	if (!fair->ways)
		return;
	const uint32_t so_far = before != NO_WORD ? fair->ways[before].cost : 0;
	fair->ways[word] =
		(struct way){before, so_far + lexicon_rarity(&space->graph->lexicon, word)};
}

/* Compares, in best order, the ladders to two words at one distance. Read from the origin, they
 * first differ where they fork. Within a component, ids compare as the words do. */
static int compare_ways(const void *left, const void *right, void *context)
{
	const struct fair_search *fair = context;
	const struct way *ways = fair->ways;
	word_id a = *(const word_id *)left;
	word_id b = *(const word_id *)right;
	if (ways[a].cost != ways[b].cost)
		return ORDER(ways[a].cost, ways[b].cost);
	while (!origin_is_last(fair->spec) && ways[a].before != ways[b].before) {
		a = ways[a].before;
		b = ways[b].before;
	}
	return ORDER(a, b);
}

static bool has_one_way_back(const struct fair_search *fair, word_id word, uint32_t distance)
{
	struct workspace *space = fair->bfs.space;
	const struct id_span next = visit(space, word, CLIQUES_ALWAYS);
	size_t ways = 0;
	for (size_t i = 0; i < next.count; i++)
		if (bfs_distance(&fair->bfs, next.ids[i]) == distance - 1)
			ways++;
	budget_charge(&space->budget, next.count);
	return ways == 1;
}

/* Picks the common, shown words that are no nearer than `distance`. Few are, and which cannot be
 * foretold, so this does not branch. With an `if`, a year of puzzles mispredicts 30% more branches
 * under callgrind. */
static struct id_span keep_farther(const struct fair_search *fair, struct id_span words,
                                   uint32_t distance)
{
	const uint8_t *const tiers = fair->bfs.space->graph->lexicon.tiers;
	word_id *const kept = fair->bfs.space->batch;
	size_t count = 0;
	for (size_t i = 0; i < words.count; i++) {
		const word_id word = kept[count] = words.ids[i];
		count +=
			(size_t)((bfs_distance(&fair->bfs, word) >= distance) & (tiers[word] == 0));
	}
	return (struct id_span){kept, count};
}

/* Moves `ends` one step further out, to `distance`. The best go first, so the first way to a word
 * is its best. */
static bool advance(struct fair_search *fair, uint32_t distance, unsigned max_rarity)
{
	struct workspace *space = fair->bfs.space;
	const struct puzzle_spec *spec = fair->spec;
	const size_t known = fair->words.count;
	word_id *ends = space->queues[1] + known - fair->ends.count;
	if (fair->ways &&
	    !budget_sort(&space->budget, ends, fair->ends.count, sizeof *ends, compare_ways, fair))
		return false;
	visit_begin_round(space);
	for (size_t end = 0; end < fair->ends.count; end++) {
		const struct id_span next = visit(space, ends[end], CLIQUES_ONCE_A_ROUND);
		const struct id_span farther = keep_farther(fair, next, distance);
		for (size_t i = 0; i < farther.count; i++) {
			const word_id word = farther.ids[i];
			if (fair_has(fair, word) ||
			    !fair_allows(spec, &space->graph->lexicon, word, max_rarity))
				continue;
			if (spec->unique && !has_one_way_back(fair, word, distance))
				continue;
			add(fair, word, ends[end]);
		}
		if (!budget_spend(&space->budget, UNITS_PER_WEIGHED_EDGE * next.count))
			return false;
	}
	fair->ends = (struct id_span){fair->words.ids + known, fair->words.count - known};
	return true;
}

/* The search over all words goes no further than it must, since the fair ones often run out in a
 * few steps. It even stays a step behind: a neighbour that it has not reached is that next step
 * away. */
bool fair_spread(struct fair_search *fair, unsigned max_rarity)
{
	fair->words.count = 0;
	add(fair, fair->bfs.words[0], NO_WORD);
	fair->ends = fair->words;
	for (uint32_t distance = 0; distance < fair->spec->steps && fair->ends.count > 0;
	     distance++) {
		if (!bfs_until(&fair->bfs, distance))
			return false;
		if (!advance(fair, distance + 1, max_rarity))
			return false;
	}
	return true;
}
