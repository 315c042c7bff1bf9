/* The sequence of generator 1.
 *
 * The seed shuffles the possible first words, the "hosts", and each host's fair partners. A pair
 * that could be hosted by either word belongs to one, by a seeded coin. The sequence goes in
 * rounds: every host with its first partner, then every host with its second, and so on. That is
 * varied, repeats no pair and misses none, and an offset is reached by counting partners.
 *
 * A fixed end is the only host; where it is the last word, its ladders are turned round. */
#include "fair.h"

#include "ladder/base/letters.h"

#include <stdlib.h>

struct shuffled {
	uint64_t key;
	word_id word;
	uint32_t partner_count; /* of a host, once counted */
};

struct shuffle {
	struct shuffled *items;
	size_t count;
	size_t capacity;
};

/* One puzzle of the page that was asked for. */
struct pick {
	word_id host;
	uint32_t round;
	size_t row;
};

struct generator {
	struct workspace *space;
	const struct graph *graph;
	const struct puzzle_spec *spec;
	struct shuffle hosts;
	struct shuffle partners;
	struct fair_ends fair;
	struct pick *picks;
	size_t pick_count;
	size_t pick_capacity;
};

static uint64_t key_of(const struct generator *generator, word_id word, uint64_t seed)
{
	return text_hash(graph_word(generator->graph, word), seed);
}

static bool shuffle_add(struct shuffle *shuffle, word_id word, uint64_t key)
{
	if (!ARRAY_RESERVE(shuffle->items, shuffle->capacity, shuffle->count + 1))
		return false;
	shuffle->items[shuffle->count++] = (struct shuffled){.key = key, .word = word};
	return true;
}

static int compare_shuffled(const void *left, const void *right, void *graph)
{
	const struct shuffled *a = left;
	const struct shuffled *b = right;
	return a->key != b->key
	               ? ORDER(a->key, b->key)
	               : text_compare(graph_word(graph, a->word), graph_word(graph, b->word));
}

static bool shuffle_sort(struct generator *generator, struct shuffle *shuffle)
{
	return budget_sort(&generator->space->budget, shuffle->items, shuffle->count,
	                   sizeof *shuffle->items, compare_shuffled, (void *)generator->graph);
}

static bool may_come_first(const struct generator *generator, word_id word)
{
	const size_t length = generator->spec->length;
	return length == 0 || letters_count(graph_word(generator->graph, word)) == length;
}

static bool is_turned_round(const struct puzzle_spec *spec)
{
	return spec->from == NO_WORD && spec->to != NO_WORD;
}

static bool add_host(struct generator *generator, word_id word)
{
	if (!fair_allows(&generator->graph->lexicon, generator->spec, word) ||
	    !(is_turned_round(generator->spec) || may_come_first(generator, word)))
		return true;
	return shuffle_add(&generator->hosts, word, key_of(generator, word, generator->spec->seed));
}

static bool list_hosts(struct generator *generator, uint32_t steps)
{
	const struct puzzle_spec *spec = generator->spec;
	const struct graph *graph = generator->graph;
	if (spec->from != NO_WORD || spec->to != NO_WORD)
		return add_host(generator, is_turned_round(spec) ? spec->to : spec->from);
	for (word_id word = 0;
	     word < graph->linked_count && graph_component_of(graph, word).size > steps; word++)
		if (!budget_spend(&generator->space->budget, UNITS_PER_HASHED_WORD) ||
		    !add_host(generator, word))
			return false;
	return shuffle_sort(generator, &generator->hosts);
}

static bool makes_detour(const struct generator *generator, word_id host, word_id end)
{
	struct letters ends[2];
	letters_split(&ends[0], graph_word(generator->graph, host));
	letters_split(&ends[1], graph_word(generator->graph, end));
	if (ends[0].count != ends[1].count)
		return false;
	uint64_t fewest = generator->spec->detour;
	for (size_t i = 0; i < ends[0].count; i++)
		fewest += !text_equal(letters_at(&ends[0], i), letters_at(&ends[1], i));
	return bfs_distance(&generator->fair.bfs, end) >= fewest;
}

static bool is_partner(const struct generator *generator, word_id host, uint64_t host_key,
                       word_id end)
{
	const struct puzzle_spec *spec = generator->spec;
	if (spec->has_detour && !makes_detour(generator, host, end))
		return false;
	if (is_turned_round(spec))
		return may_come_first(generator, end);
	if (spec->from != NO_WORD)
		return spec->to == NO_WORD || spec->to == end;
	/* Within a component, ids compare as the words do. */
	const bool coin = (host_key ^ key_of(generator, end, spec->seed)) & 1;
	const bool either_could_host =
		!(generator->graph->moves & MOVE_ADD_REMOVE) || may_come_first(generator, end);
	return !either_could_host || coin == (host < end);
}

/* Leaves them unsorted. */
static bool list_partners(struct generator *generator, word_id host)
{
	const struct puzzle_spec *spec = generator->spec;
	if (!fair_ends_find(&generator->fair, generator->space, host, spec))
		return false;
	const struct id_span ends = generator->fair.ends;
	const uint64_t host_key = key_of(generator, host, spec->seed);
	generator->partners.count = 0;
	for (size_t i = 0; i < ends.count; i++)
		if (is_partner(generator, host, host_key, ends.ids[i]) &&
		    !shuffle_add(&generator->partners, ends.ids[i],
		                 key_of(generator, ends.ids[i], host_key)))
			return false;
	return budget_spend(&generator->space->budget, ends.count * UNITS_PER_HASHED_WORD);
}

/* When a search stops short, words near its origin cannot reach far enough either. Noting that is
 * what lets an impossible request end soon. */
static void rule_out_near_words(const struct bfs *bfs, uint32_t steps, bool *hopeless)
{
	for (size_t i = 0;
	     i < bfs->count && bfs_distance(bfs, bfs->words[i]) + bfs->distance < steps; i++)
		hopeless[bfs->words[i]] = true;
}

/* Keeps the hosts that have partners, and stops at `enough` of them. */
static bool count_partners(struct generator *generator, uint64_t enough)
{
	struct shuffle *hosts = &generator->hosts;
	bool *hopeless = array_new_sparse(generator->graph->lexicon.words.count, sizeof *hopeless);
	bool ok = hopeless != NULL;
	size_t kept = 0;
	for (size_t i = 0; ok && i < hosts->count && kept < enough; i++) {
		struct shuffled host = hosts->items[i];
		if (hopeless[host.word] || !(ok = list_partners(generator, host.word)))
			continue;
		rule_out_near_words(&generator->fair.bfs, generator->spec->steps, hopeless);
		host.partner_count = (uint32_t)generator->partners.count;
		if (host.partner_count > 0)
			hosts->items[kept++] = host;
	}
	hosts->count = kept;
	free(hopeless);
	return ok;
}

static bool pick_page(struct generator *generator, uint64_t offset, uint64_t limit)
{
	struct shuffle *hosts = &generator->hosts;
	for (uint32_t round = 0; hosts->count > 0 && generator->pick_count < limit; round++) {
		if (!budget_spend(&generator->space->budget, hosts->count))
			return false;
		size_t kept = 0;
		for (size_t i = 0; i < hosts->count && generator->pick_count < limit; i++) {
			const struct shuffled host = hosts->items[i];
			const size_t row = generator->pick_count;
			if (host.partner_count > round + 1)
				hosts->items[kept++] = host;
			if (offset > 0) {
				offset--;
				continue;
			}
			if (!ARRAY_RESERVE(generator->picks, generator->pick_capacity, row + 1))
				return false;
			generator->picks[generator->pick_count++] =
				(struct pick){host.word, round, row};
		}
		hosts->count = kept;
	}
	return true;
}

static int compare_picks(const void *a, const void *b, void *context)
{
	(void)context;
	return ORDER(((const struct pick *)a)->host, ((const struct pick *)b)->host);
}

/* Goes host by host, so that each is searched once however many of its rounds are wanted. */
static bool solve_picks(struct generator *generator, struct id_list *ladders)
{
	const size_t width = (size_t)generator->spec->steps + 1;
	const size_t count = generator->pick_count;
	if (count == 0)
		return true;
	if (!budget_sort(&generator->space->budget, generator->picks, count,
	                 sizeof *generator->picks, compare_picks, NULL) ||
	    count > SIZE_MAX / width || !id_list_reserve(ladders, count * width))
		return false;

	for (const struct pick *pick = generator->picks; pick < generator->picks + count; pick++) {
		if ((pick == generator->picks || pick[-1].host != pick->host) &&
		    !(list_partners(generator, pick->host) &&
		      shuffle_sort(generator, &generator->partners)))
			return false;
		word_id *ladder = ladders->ids + pick->row * width;
		if (!fair_ladder(&generator->fair, generator->partners.items[pick->round].word,
		                 ladder))
			return false;
		if (!is_turned_round(generator->spec))
			ids_reverse(ladder, width);
	}
	ladders->count = count * width;
	return true;
}

bool puzzles_find(struct workspace *space, const struct puzzle_spec *spec, uint64_t offset,
                  uint64_t limit, struct id_list *ladders)
{
	struct generator generator = {.space = space, .graph = space->graph, .spec = spec};
	const uint64_t enough = limit > UINT64_MAX - offset ? UINT64_MAX : offset + limit;
	ladders->count = 0;
	const bool ok =
		limit == 0 ||
		(list_hosts(&generator, spec->steps) && count_partners(&generator, enough) &&
	         pick_page(&generator, offset, limit) && solve_picks(&generator, ladders));
	free(generator.hosts.items);
	free(generator.partners.items);
	free(generator.picks);
	return ok;
}

/* Raises `steps` to the host's farthest partner, and notes in `farthest` how far at most each word
 * is from any other: no further than by way of the host. */
static bool try_host(struct generator *generator, word_id host, uint32_t *farthest, uint32_t *steps)
{
	const struct fair_ends *fair = &generator->fair;
	const struct bfs *bfs = &fair->bfs;
	if (!fair_ends_find(&generator->fair, generator->space, host, generator->spec))
		return false;
	for (size_t i = 0; i < bfs->count; i++) {
		const word_id word = bfs->words[i];
		const uint32_t bound = bfs_distance(bfs, word) + bfs->distance;
		farthest[word] =
			farthest[word] == 0 || bound < farthest[word] ? bound : farthest[word];
	}
	const uint64_t host_key = key_of(generator, host, generator->spec->seed);
	for (size_t i = fair->words.count;
	     i-- > 0 && bfs_distance(bfs, fair->words.ids[i]) > *steps;)
		if (is_partner(generator, host, host_key, fair->words.ids[i]))
			*steps = bfs_distance(bfs, fair->words.ids[i]);
	return budget_spend(&generator->space->budget,
	                    2 * bfs->count + fair->words.count * UNITS_PER_HASHED_WORD);
}

bool puzzles_most_steps(struct workspace *space, const struct puzzle_spec *spec, uint32_t *steps)
{
	struct puzzle_spec any = *spec;
	struct generator generator = {.space = space, .graph = space->graph, .spec = &any};
	uint32_t *farthest =
		array_new(space->graph->linked_count, sizeof *farthest); /* 0: unknown */
	any.steps = FAIR_ANY_STEPS;
	*steps = 0;
	bool ok = farthest && list_hosts(&generator, 1);
	for (size_t i = 0; ok && i < generator.hosts.count; i++) {
		const word_id host = generator.hosts.items[i].word;
		if (graph_component_of(space->graph, host).size - 1 > *steps &&
		    (farthest[host] == 0 || farthest[host] > *steps))
			ok = try_host(&generator, host, farthest, steps);
	}
	free(farthest);
	free(generator.hosts.items);
	return ok;
}
