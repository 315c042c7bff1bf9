/* This makes the sequence of generator 3.
 *
 * The origins stand on a ring, and so do each one's partners. A hash of the seed, the day and the
 * number of the try falls on an origin and on one of its unused partners. The day takes the first
 * such puzzle that is like none of the fortnight before, or else the one whose likeness is oldest.
 * All everyday puzzles are used up in this way, and then the others.
 *
 * Say that day 3 falls on cold and warm. Banning warm gives it the next of cold's partners, and
 * changes another day only if that had the same pair, or is near enough to be like it. */
#include "puzzles.h"

enum { FORTNIGHT = 14, TRIES = 16 };

struct calendar {
	struct pairs pairs;
	size_t width;
	uint64_t day;
	uint64_t offset, end;
	/* These are the rows of the page so far, after up to a fortnight of earlier ones. */
	struct id_list *rows;
};

static uint64_t hash_of_try(const struct calendar *calendar, uint64_t try)
{
	const uint64_t numbers[] = {htole64(calendar->day), htole64(try)};
	return text_hash((struct text){(const char *)numbers, sizeof numbers},
	                 calendar->pairs.spec->seed);
}

/* Returns whether two puzzles share an end or over half of their words, fixed ends aside. The
 * workspace's places must be those of the words of `row`. */
static bool are_alike(const struct calendar *calendar, const word_id *row, const word_id *other)
{
	const struct puzzle_spec *spec = calendar->pairs.spec;
	const size_t first = spec->from != NO_WORD ? 1 : 0;
	const size_t end = spec->to != NO_WORD ? calendar->width - 1 : calendar->width;
	size_t shared = 0;
	for (size_t i = first; i < end; i++) {
		const uint32_t place = calendar->pairs.space->places[other[i]];
		if (place >= calendar->width || row[place] != other[i])
			continue;
		const bool is_end_of_both =
			(i == 0 || i == spec->steps) && (place == 0 || place == spec->steps);
		if (is_end_of_both)
			return true;
		shared++;
	}
	return 2 * shared > end - first;
}

/* Returns how many days in a row, up to a fortnight, have been unlike `row`. */
static size_t days_unlike(const struct calendar *calendar, const word_id *today, const word_id *row)
{
	struct workspace *space = calendar->pairs.space;
	for (size_t i = 0; i < calendar->width; i++)
		space->places[row[i]] = (uint32_t)i;
	budget_charge(&space->budget, FORTNIGHT * calendar->width * UNITS_PER_EDGE);
	for (size_t days = 0; days < MIN(calendar->day, FORTNIGHT); days++)
		if (are_alike(calendar, row, today - (days + 1) * calendar->width))
			return days;
	return FORTNIGHT;
}

static void drop_first_rows(struct calendar *calendar, size_t count)
{
	struct id_list *rows = calendar->rows;
	const size_t words = count * calendar->width;
	if (words == 0)
		return;
	rows->count -= words;
	memmove(rows->ids, rows->ids + words, rows->count * sizeof *rows->ids);
}

/* Draws the day's puzzle. Meanwhile the best draw so far stands as today's row, and the latest draw
 * after it. */
static bool fill_day(struct calendar *calendar, struct stocks *stocks)
{
	struct id_list *rows = calendar->rows;
	const size_t today = rows->count;
	struct draw best = {0};
	size_t best_days = 0;
	for (uint64_t try = 0; try < TRIES && best_days < FORTNIGHT; try++) {
		struct draw draw;
		if (!stocks_draw(stocks, hash_of_try(calendar, try), &draw, rows))
			return false;
		if (rows->count == today)
			return true;
		const word_id *row = rows->ids + rows->count - calendar->width;
		const size_t days = days_unlike(calendar, rows->ids + today, row);
		if (try == 0 || days > best_days) {
			best = draw;
			best_days = days;
			memmove(rows->ids + today, row, calendar->width * sizeof *row);
		}
		rows->count = today + calendar->width;
	}
	calendar->day++;
	if (calendar->day > FORTNIGHT && calendar->day <= calendar->offset)
		drop_first_rows(calendar, 1);
	return stocks_use_up(stocks, best);
}

/* Goes on from the days that `ladders` has, up to day `end`, and keeps those from `offset` on. */
static bool go_on(struct workspace *space, const struct puzzle_spec *spec, uint64_t offset,
                  uint64_t end, struct id_list *ladders)
{
	const size_t width = (size_t)spec->steps + 1;
	const size_t past_days = ladders->count / width;
	struct calendar calendar = {{space, .spec = spec}, width, past_days, offset, end, ladders};
	bool ok = pairs_open(&calendar.pairs);
	for (enum puzzle_kind kind = 0; ok && kind < PUZZLE_KINDS && calendar.day < calendar.end;
	     kind++) {
		struct stocks stocks = {&calendar.pairs, kind, ladders, .past_days = past_days};
		ok = stocks_open(&stocks);
		while (ok && calendar.pairs.origins.left > 0 && calendar.day < calendar.end)
			ok = fill_day(&calendar, &stocks);
		stocks_free(&stocks);
	}
	pairs_free(&calendar.pairs);
	drop_first_rows(&calendar, (size_t)MIN(MIN(calendar.day, offset), FORTNIGHT));
	return ok;
}

bool puzzles_find(struct workspace *space, const struct puzzle_spec *spec, uint64_t offset,
                  uint64_t limit, struct id_list *ladders)
{
	ladders->count = 0;
	return go_on(space, spec, offset, add_saturating(offset, limit), ladders);
}

bool puzzles_extend(struct workspace *space, const struct puzzle_spec *spec, uint64_t days,
                    struct id_list *ladders)
{
	return go_on(space, spec, 0, days, ladders);
}

bool puzzles_exist(struct workspace *space, const struct puzzle_spec *spec, bool *exist)
{
	/* With every word taken as everyday, nearly any origin that has a puzzle shows it at the
	 * first try. */
	struct puzzle_spec all_everyday = *spec;
	all_everyday.everyday = spec->max_rarity;
	struct id_list row = {0};
	const bool ok = puzzles_find(space, &all_everyday, 0, 1, &row);
	*exist = row.count > 0;
	id_list_free(&row);
	return ok;
}
