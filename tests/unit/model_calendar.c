/* This draws each day's puzzle by looking at every puzzle that is left. */
#include "model_calendar.h"

enum { FORTNIGHT = 14, TRIES = 16 };

static size_t end_of(const struct model_calendar *calendar, const struct model_puzzle *puzzle,
                     bool is_last)
{
	return puzzle->words[is_last ? calendar->steps : 0];
}

static bool is_fixed(const struct model_calendar *calendar, size_t step)
{
	return (step == 0 && calendar->fixes_first) ||
	       (step == calendar->steps && calendar->fixes_last);
}

static bool are_alike(const struct model_calendar *calendar, const struct model_puzzle *a,
                      const struct model_puzzle *b)
{
	const size_t steps = calendar->steps;
	size_t shared = 0, words = 0;
	for (size_t i = 0; i <= steps; i++) {
		if (!is_fixed(calendar, i))
			words++;
		for (size_t j = 0; j <= steps; j++) {
			if (is_fixed(calendar, i) || a->words[i] != b->words[j])
				continue;
			if (i % steps == 0 && j % steps == 0)
				return true;
			shared++;
		}
	}
	return 2 * shared > words;
}

/* Returns how far round the ring the word is from the point. */
static uint32_t way_round(const char *word, uint64_t seed, uint32_t point)
{
	return (uint32_t)text_hash(text_of(word), seed) - point;
}

/* Draws among the puzzles from `day` on, and only the everyday ones while there are any. */
static size_t draw(const struct model_calendar *calendar, size_t day, uint64_t try)
{
	const uint64_t numbers[] = {htole64(day), htole64(try)};
	const uint64_t hash =
		text_hash((struct text){(const char *)numbers, sizeof numbers}, calendar->seed);
	const bool origin_is_last = calendar->fixes_last && !calendar->fixes_first;
	uint64_t least = UINT64_MAX;
	size_t drawn = day;
	for (size_t i = day; i < calendar->count; i++) {
		const struct model_puzzle *puzzle = &calendar->puzzles[i];
		const char *origin = model.words[end_of(calendar, puzzle, origin_is_last)].text;
		const char *partner = model.words[end_of(calendar, puzzle, !origin_is_last)].text;
		const uint64_t way = (uint64_t)way_round(origin, calendar->seed, (uint32_t)hash)
		                             << 32 |
		                     way_round(partner, text_hash(text_of(origin), calendar->seed),
		                               (uint32_t)(hash >> 32));
		if (puzzle->is_everyday == calendar->puzzles[day].is_everyday && way < least) {
			least = way;
			drawn = i;
		}
	}
	return drawn;
}

size_t model_calendar_choice(const struct model_calendar *calendar, size_t day, size_t *tries)
{
	size_t best = 0, best_days = 0;
	for (*tries = 0; *tries < TRIES && best_days < FORTNIGHT; ++*tries) {
		const size_t drawn = draw(calendar, day, *tries);
		size_t days = FORTNIGHT;
		for (size_t back = MIN(day, FORTNIGHT); back > 0; back--)
			if (are_alike(calendar, &calendar->puzzles[drawn],
			              &calendar->puzzles[day - back]))
				days = back - 1;
		if (*tries == 0 || days > best_days) {
			best = drawn;
			best_days = days;
		}
	}
	return best;
}
