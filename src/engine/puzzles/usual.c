/* This chooses the steps and the length of a puzzle whose request leaves them open. */
#include "ladder/engine/puzzle.h"

enum { USUAL_STEPS = 5, USUAL_LENGTH = 4 };

/* Counts away from `start` in both directions by turns: 4, 5, 3, 6, 2... or, with a `first_way` of
 * -1, 4, 3, 5, 2, 6... */
static int64_t nth_nearest(int64_t start, int first_way, int64_t n)
{
	return start + (n + 1) / 2 * (n % 2 == 1 ? first_way : -first_way);
}

/* Sets the length, where that is open, to the nearest that has a puzzle of the spec's steps. */
static bool try_lengths(struct workspace *space, struct puzzle_spec *spec, bool *exist)
{
	if (spec->length > 0 || spec->from != NO_WORD || spec->to != NO_WORD)
		return puzzles_exist(space, spec, exist);
	for (int64_t n = 0; n < 2 * (int64_t)WORD_MAX_LETTERS && !*exist; n++) {
		const int64_t length = nth_nearest(USUAL_LENGTH, 1, n);
		if (length < 1 || length > WORD_MAX_LETTERS || !space->graph->has_length[length])
			continue;
		spec->length = (size_t)length;
		if (!puzzles_exist(space, spec, exist))
			return false;
	}
	if (!*exist)
		spec->length = 0;
	return true;
}

/* Part of a fair ladder is fair too. So only a detour can need more than the usual steps, and once
 * there is no puzzle even without it, more steps will not help. */
bool puzzles_choose_usual(struct workspace *space, struct puzzle_spec *spec)
{
	const int64_t fewest = (int64_t)spec->detour + 1;
	bool may_go_higher = spec->has_detour;
	bool exist = false;
	for (int64_t n = 2 * MAX(fewest - USUAL_STEPS, 0);
	     !exist && (may_go_higher || n < 2 * (int64_t)USUAL_STEPS); n++) {
		const int64_t steps = nth_nearest(USUAL_STEPS, -1, n);
		if (steps < fewest || (steps > USUAL_STEPS && !may_go_higher))
			continue;
		spec->steps = (uint32_t)steps;
		struct puzzle_spec direct = *spec;
		direct.has_detour = false;
		if (steps > USUAL_STEPS && !puzzles_exist(space, &direct, &may_go_higher))
			return false;
		if (!try_lengths(space, spec, &exist))
			return false;
	}
	if (!exist)
		spec->steps = 0;
	return true;
}
