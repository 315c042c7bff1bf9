/* This finds the easiest ladder, by Dijkstra's search from both ends. Costs are on words, not on
 * steps, so the first way that a side finds to a word is its cheapest: no word is queued twice, and
 * no clique need be opened twice. */
#include "ladder/engine/best_order.h"

#include "cost.h"
#include "engine/index/visit.h"
#include "gradient.h"

/* This is a word that either side has reached. Such words are numbered from 1, and a word's stamp
 * is the search's base plus its number. */
struct reached {
	/* Each side's cost includes the word's own, and is 0 until that side reaches it. */
	uint64_t costs[2];
	uint32_t before[2];
	uint32_t next_in_bucket[2];
	word_id word;
};

/* The queue is a radix heap: a word's bucket is the number of bits up to the highest in which its
 * cost differs from `least`. */
struct queue {
	uint64_t least;
	uint32_t buckets[64];
	uint64_t filled; /* This has a bit for each bucket. */
	size_t size;
};

struct search {
	struct workspace *space;
	unsigned barred;
	uint32_t base;
	struct queue queues[2];
	uint64_t best_cost;
	uint32_t meeting;
};

static inline void enqueue(struct search *search, enum side side, uint32_t number)
{
	struct queue *queue = &search->queues[side];
	struct reached *word = &search->space->reached[number];
	const int bucket = 63 - __builtin_clzll((word->costs[side] ^ queue->least) << 1 | 1);
	word->next_in_bucket[side] = queue->buckets[bucket];
	queue->buckets[bucket] = number;
	queue->filled |= UINT64_C(1) << bucket;
}

/* Brings the cheapest words of a queue that has any into its first bucket. */
static void find_least(struct search *search, enum side side)
{
	struct queue *queue = &search->queues[side];
	const struct reached *reached = search->space->reached;
	if (queue->buckets[0] != 0)
		return;
	const int bucket = __builtin_ctzll(queue->filled & ~UINT64_C(1));
	const uint32_t first = queue->buckets[bucket];
	queue->buckets[bucket] = 0;
	queue->filled &= ~(UINT64_C(1) << bucket);
	queue->least = UINT64_MAX;
	for (uint32_t at = first; at != 0; at = reached[at].next_in_bucket[side])
		queue->least = MIN(queue->least, reached[at].costs[side]);
	for (uint32_t at = first, next; at != 0; at = next) {
		next = reached[at].next_in_bucket[side];
		enqueue(search, side, at);
	}
}

/* Queues those of `words` that are new to the side. They are the neighbours of the word numbered
 * `from` or, if that is 0, of the side's end. */
static bool reach(struct search *search, enum side side, uint32_t from, struct id_span words)
{
	struct workspace *space = search->space;
	const struct lexicon *lexicon = &space->graph->lexicon;
	if (!ARRAY_RESERVE(space->reached, space->reached_capacity,
	                   space->next_stamp - search->base + words.count))
		return false;
	const uint64_t so_far = from > 0 ? space->reached[from].costs[side] : 0;
	for (size_t i = 0; i < words.count; i++) {
		const word_id id = words.ids[i];
		if (space->stamps[id] < search->base) {
			if (lexicon->tiers[id] & search->barred)
				continue;
			space->stamps[id] = space->next_stamp++;
			space->reached[space->stamps[id] - search->base] =
				(struct reached){.word = id};
		}
		const uint32_t number = space->stamps[id] - search->base;
		struct reached *word = &space->reached[number];
		if (number == 0 || word->costs[side] != 0)
			continue;
		word->costs[side] = so_far + 1 + cost_of(lexicon, id);
		word->before[side] = from;
		enqueue(search, side, number);
		search->queues[side].size++;
		if (word->costs[!side] != 0 && so_far + word->costs[!side] < search->best_cost) {
			search->best_cost = so_far + word->costs[!side];
			search->meeting = number;
		}
	}
	return budget_spend(&space->budget,
	                    UNITS_PER_QUEUED_WORD + UNITS_PER_WEIGHED_EDGE * words.count);
}

static bool close_in(struct search *search)
{
	struct workspace *space = search->space;
	struct queue *const queues = search->queues;
	while (queues[FROM_BEGIN].size > 0 && queues[FROM_END].size > 0) {
		find_least(search, FROM_BEGIN);
		find_least(search, FROM_END);
		if (queues[FROM_BEGIN].least + queues[FROM_END].least >= search->best_cost)
			break;
		const enum side side =
			queues[FROM_BEGIN].size <= queues[FROM_END].size ? FROM_BEGIN : FROM_END;
		const uint32_t number = queues[side].buckets[0];
		queues[side].buckets[0] = space->reached[number].next_in_bucket[side];
		queues[side].size--;
		if (!reach(search, side, number,
		           visit(space, space->reached[number].word, CLIQUES_ONCE_A_ROUND)))
			return false;
	}
	return true;
}

static bool trace(const struct search *search, struct id_list *between)
{
	const struct reached *reached = search->space->reached;
	for (uint32_t at = search->meeting; at != 0; at = reached[at].before[FROM_BEGIN])
		if (!id_list_add(between, reached[at].word))
			return false;
	ids_reverse(between->ids, between->count);
	for (uint32_t at = search->meeting; (at = reached[at].before[FROM_END]) != 0;)
		if (!id_list_add(between, reached[at].word))
			return false;
	return true;
}

static void block_ends_and_avoided(uint32_t *stamps, const struct query *query, uint32_t base)
{
	if (query->begin.id != NO_WORD)
		stamps[query->begin.id] = base;
	if (query->end.id != NO_WORD)
		stamps[query->end.id] = base;
	for (size_t i = 0; i < query->avoid.count; i++)
		stamps[query->avoid.ids[i]] = base;
}

bool easiest_find(struct workspace *space, const struct query *query, struct id_list *between,
                  bool *exists)
{
	between->count = 0;
	*exists = text_equal(query->begin.text, query->end.text) ||
	          moves_connect(space->graph->moves, query->begin.text, query->end.text);
	if (*exists)
		return true;
	if (!neighbours_list(space, query->begin, query->barred, &space->after_begin))
		return false;
	if (!neighbours_list(space, query->end, query->barred, &space->before_end))
		return false;

	struct search search = {space, query->barred, visit_fresh_stamps(space),
	                        .best_cost = UINT64_MAX};
	space->next_stamp++;
	visit_begin_round(space);
	block_ends_and_avoided(space->stamps, query, search.base);
	if (!reach(&search, FROM_BEGIN, 0, id_list_span(&space->after_begin)))
		return false;
	if (!reach(&search, FROM_END, 0, id_list_span(&space->before_end)))
		return false;
	if (!close_in(&search))
		return false;
	*exists = search.meeting != 0;
	if (!*exists)
		return true;
	return trace(&search, between);
}
