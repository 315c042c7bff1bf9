/* The sequence of generator 2.
 *
 * The origins stand on a ring. Day n falls on the point hash(seed, n), takes the first origin from
 * there that has a partner left, and that origin's next partner in a seeded order. All everyday
 * puzzles are used up in this way, and then the others. It repeats no pair and misses none.
 *
 * Say that days 3 and 40 fall on cold, whose partners are warm, heat and fire. Banning warm gives
 * day 3 heat and day 40 fire, and moves no day that falls on another origin. */
#include "ladder/engine/best_order.h"
#include "pairs.h"

/* How many of an origin's partners there are, once it has been searched, and how many are used. */
struct stock {
	uint32_t partners, used;
};

/* A day of the page that was asked for. */
struct pick {
	enum puzzle_kind kind;
	word_id origin;
	uint32_t partner; /* its number */
	size_t row;
};

struct calendar {
	struct pairs pairs;
	uint64_t day;
	uint64_t offset, limit;
	struct pick *picks;
	size_t pick_count;
	size_t pick_capacity;
};

static uint32_t point_of(const struct calendar *calendar)
{
	const uint64_t day = htole64(calendar->day);
	return (uint32_t)text_hash((struct text){(const char *)&day, sizeof day},
	                           calendar->pairs.spec->seed);
}

/* Gives the day a puzzle, unless it finds that its origin has none. */
static bool fill_day(struct calendar *calendar, enum puzzle_kind kind, struct stock *stocks)
{
	struct pairs *pairs = &calendar->pairs;
	const size_t index = ring_find(&pairs->origins, point_of(calendar));
	const word_id origin = pairs->origins.words[index].word;
	struct stock *stock = &stocks[index];
	if (stock->used == 0) {
		if (!pairs_list_partners(pairs, origin, kind))
			return false;
		stock->partners = (uint32_t)pairs->partners.count;
	}
	if (stock->partners > 0 && calendar->day >= calendar->offset) {
		const size_t row = calendar->pick_count;
		if (!ARRAY_RESERVE(calendar->picks, calendar->pick_capacity, row + 1))
			return false;
		calendar->picks[calendar->pick_count++] =
			(struct pick){kind, origin, stock->used, row};
	}
	calendar->day += stock->partners > 0;
	stock->used++;
	if (stock->used >= stock->partners)
		ring_remove(&pairs->origins, index);
	return budget_spend(&pairs->space->budget, UNITS_PER_SORTED);
}

static bool pick_page(struct calendar *calendar)
{
	struct ring *origins = &calendar->pairs.origins;
	bool ok = pairs_open(&calendar->pairs);
	for (enum puzzle_kind kind = 0;
	     ok && kind < PUZZLE_KINDS && calendar->pick_count < calendar->limit; kind++) {
		struct stock *stocks = array_new(origins->count, sizeof *stocks);
		if (!stocks)
			return false;
		ok = ring_restore(origins);
		while (ok && origins->left > 0 && calendar->pick_count < calendar->limit)
			ok = fill_day(calendar, kind, stocks);
		array_free(stocks);
	}
	return ok;
}

static int compare_picks(const void *left, const void *right, void *context)
{
	(void)context;
	const struct pick *a = left;
	const struct pick *b = right;
	return a->kind != b->kind ? ORDER(a->kind, b->kind) : ORDER(a->origin, b->origin);
}

struct solver {
	struct ladder_dag dag;
	struct best_order order;
};

/* The pair is fair, so its best ladder is. */
static bool solve(struct solver *solver, const struct pairs *pairs, const struct pick *pick,
                  word_id *ladder)
{
	struct workspace *space = pairs->space;
	const struct puzzle_spec *spec = pairs->spec;
	const struct word_ref ends[] = {
		graph_word_ref(space->graph, pick->origin),
		graph_word_ref(space->graph, pairs->partners.words[pick->partner].word)};
	const bool is_turned = pairs_end_at_origin(spec);
	const struct query query = {ends[is_turned], ends[!is_turned], .barred = TIER_HIDDEN};
	if (!dag_find(&solver->dag, space, &query))
		return false;
	if (!best_order_build(&solver->order, &solver->dag, space,
	                      pick->kind == PUZZLE_EVERYDAY ? spec->everyday : spec->max_rarity, 1))
		return false;
	best_order_pick(&solver->order, 0, ladder, &space->budget);
	for (size_t step = 0; step <= spec->steps; step++)
		ladder[step] = solver->dag.nodes[ladder[step]].id;
	return true;
}

/* Goes origin by origin, so that each is searched once however many of its days are wanted. */
static bool solve_picks(struct calendar *calendar, struct solver *solver, struct id_list *ladders)
{
	struct pairs *pairs = &calendar->pairs;
	struct workspace *space = pairs->space;
	const size_t width = (size_t)pairs->spec->steps + 1;
	const size_t count = calendar->pick_count;
	if (!budget_sort(&space->budget, calendar->picks, count, sizeof *calendar->picks,
	                 compare_picks, NULL))
		return false;
	if (count > SIZE_MAX / width || !id_list_reserve(ladders, count * width))
		return false;
	for (size_t i = 0; i < count; i++) {
		const struct pick *pick = &calendar->picks[i];
		if (i == 0 || compare_picks(pick - 1, pick, NULL) != 0) {
			if (!pairs_list_partners(pairs, pick->origin, pick->kind))
				return false;
			if (!ring_sort(&pairs->partners, space->graph, &space->budget))
				return false;
		}
		if (!solve(solver, pairs, pick, ladders->ids + pick->row * width))
			return false;
	}
	ladders->count = count * width;
	return true;
}

bool puzzles_find(struct workspace *space, const struct puzzle_spec *spec, uint64_t offset,
                  uint64_t limit, struct id_list *ladders)
{
	struct calendar calendar = {{space, .spec = spec}, .offset = offset, .limit = limit};
	struct solver solver = {0};
	ladders->count = 0;
	bool ok = pick_page(&calendar);
	if (ok)
		ok = solve_picks(&calendar, &solver, ladders);
	dag_free(&solver.dag);
	best_order_free(&solver.order);
	pairs_free(&calendar.pairs);
	array_free(calendar.picks);
	return ok;
}

bool puzzles_exist(struct workspace *space, const struct puzzle_spec *spec, bool *exist)
{
	/* Then nearly any origin that has a puzzle shows it at the first try. */
	struct puzzle_spec all_everyday = *spec;
	all_everyday.everyday = spec->max_rarity;
	struct calendar calendar = {{space, .spec = &all_everyday}, .limit = 1};
	const bool ok = pick_page(&calendar);
	*exist = calendar.pick_count > 0;
	pairs_free(&calendar.pairs);
	array_free(calendar.picks);
	return ok;
}
