/* This draws unused puzzles from the rings, and keeps each origin's puzzles between draws. */
#include "puzzles.h"

#include "engine/index/visit.h"
#include "ladder/base/meter.h"

/* A stock has one origin's puzzles. The ring and the rows are there only while it is loaded. */
struct stock {
	struct ring partners;
	word_id *rows; /* The solutions stand in the order of the ring. */
	size_t count;
	struct id_list used; /* These are indexes on the ring. */
};

/* Returns how many bytes of stocks may stay loaded. Past that, an origin is searched again whenever
 * it is drawn. Keeping them only saves time, so it must leave the request the memory that it
 * needs. */
static size_t most_bytes_kept(void)
{
	return MIN((size_t)64 << 20, meter_limit() / 4);
}

static size_t width_of(const struct stocks *stocks)
{
	return (size_t)stocks->pairs->spec->steps + 1;
}

static size_t bytes_of(const struct stocks *stocks, const struct stock *stock)
{
	return stock->partners.capacity * sizeof *stock->partners.words +
	       stock->count * (width_of(stocks) + 1) * sizeof *stock->rows;
}

static void write_row(const struct pairs *pairs, word_id partner, word_id *row)
{
	const size_t steps = pairs->spec->steps;
	row[0] = partner;
	for (size_t step = 0; step < steps; step++)
		row[step + 1] = pairs->ways[row[step]].before;
	if (!origin_is_last(pairs->spec))
		ids_reverse(row, steps + 1);
}

/* Records as used the puzzles that the origin had in the past days. */
static bool recall_used(const struct stocks *stocks, struct stock *stock, word_id origin)
{
	struct workspace *space = stocks->pairs->space;
	const size_t last = stocks->pairs->spec->steps;
	const size_t own = origin_is_last(stocks->pairs->spec) ? last : 0;
	const uint32_t used = visit_fresh_stamps(space);
	space->next_stamp++;
	for (size_t day = 0; day < stocks->past_days; day++) {
		const word_id *row = stocks->past->ids + day * width_of(stocks);
		if (row[own] == origin)
			space->stamps[row[last - own]] = used;
	}
	for (uint32_t place = 0; place < stock->count; place++) {
		if (space->stamps[stock->partners.words[place].word] != used)
			continue;
		if (!id_list_add(&stock->used, place))
			return false;
	}
	return budget_spend(&space->budget, stocks->past_days + stock->count);
}

static bool load(struct stocks *stocks, struct stock *stock, word_id origin)
{
	struct workspace *space = stocks->pairs->space;
	struct ring *partners = &stock->partners;
	const size_t width = width_of(stocks);
	if (!pairs_list_partners(stocks->pairs, origin, stocks->kind, partners))
		return false;
	stock->count = partners->count;
	if (stock->count == 0)
		return true;
	if (!ring_sort(partners, space->graph, &space->budget))
		return false;
	if (!ring_restore(partners))
		return false;
	stock->rows = array_new(stock->count, width * sizeof *stock->rows);
	if (!stock->rows)
		return false;
	stocks->bytes += bytes_of(stocks, stock);
	if (stocks->past_days > 0 && stock->used.count == 0 && !recall_used(stocks, stock, origin))
		return false;
	for (size_t i = 0; i < stock->used.count; i++)
		ring_remove(partners, stock->used.ids[i]);
	for (size_t i = 0; i < stock->count; i++) {
		write_row(stocks->pairs, partners->words[i].word, stock->rows + i * width);
		if (!budget_spend(&space->budget, width * UNITS_PER_EDGE))
			return false;
	}
	return true;
}

static void unload(struct stocks *stocks, struct stock *stock)
{
	if (stock->rows)
		stocks->bytes -= bytes_of(stocks, stock);
	ring_free(&stock->partners);
	array_free(stock->rows);
	stock->rows = NULL;
}

static void remove_origin(struct stocks *stocks, size_t origin)
{
	struct stock *stock = stocks->by_origin[origin];
	unload(stocks, stock);
	id_list_free(&stock->used);
	array_free(stock);
	stocks->by_origin[origin] = NULL;
	ring_remove(&stocks->pairs->origins, origin);
}

bool stocks_open(struct stocks *stocks)
{
	stocks->by_origin = array_new(stocks->pairs->origins.count, sizeof(struct stock *));
	if (!stocks->by_origin)
		return false;
	return ring_restore(&stocks->pairs->origins);
}

bool stocks_draw(struct stocks *stocks, uint64_t hash, struct draw *draw, struct id_list *rows)
{
	struct ring *origins = &stocks->pairs->origins;
	const size_t width = width_of(stocks);
	while (origins->left > 0) {
		if (!budget_spend(&stocks->pairs->space->budget, UNITS_PER_SORTED))
			return false;
		draw->origin = ring_find(origins, (uint32_t)hash);
		if (!stocks->by_origin[draw->origin])
			stocks->by_origin[draw->origin] = array_new(1, sizeof(struct stock));
		struct stock *stock = stocks->by_origin[draw->origin];
		if (!stock)
			return false;
		if (!stock->rows && !load(stocks, stock, origins->words[draw->origin].word))
			return false;
		if (stock->used.count == stock->count) {
			remove_origin(stocks, draw->origin);
			continue;
		}
		draw->partner = ring_find(&stock->partners, (uint32_t)(hash >> 32));
		if (!id_list_extend(rows,
		                    (struct id_span){stock->rows + draw->partner * width, width}))
			return false;
		if (stocks->bytes > most_bytes_kept())
			unload(stocks, stock);
		break;
	}
	return true;
}

bool stocks_use_up(struct stocks *stocks, struct draw draw)
{
	struct stock *stock = stocks->by_origin[draw.origin];
	if (!id_list_add(&stock->used, (uint32_t)draw.partner))
		return false;
	if (stock->used.count == stock->count)
		remove_origin(stocks, draw.origin);
	else if (stock->rows)
		ring_remove(&stock->partners, draw.partner);
	return true;
}

void stocks_free(struct stocks *stocks)
{
	for (size_t i = 0; stocks->by_origin && i < stocks->pairs->origins.count; i++)
		if (stocks->by_origin[i])
			remove_origin(stocks, i);
	array_free(stocks->by_origin);
}
