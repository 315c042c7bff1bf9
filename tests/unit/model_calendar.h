/* This works out the order of a seeded sequence as plainly as possible. */
#ifndef TESTS_UNIT_MODEL_CALENDAR_H
#define TESTS_UNIT_MODEL_CALENDAR_H

#include "trial.h"

enum { MODEL_MAX_DAYS = 100 };

/* This is a whole sequence of the trial's model, in the order in which it was given. */
struct model_calendar {
	uint64_t seed;
	size_t steps, count;
	bool fixes_first, fixes_last;
	struct model_puzzle {
		size_t words[MODEL_MAX_WORDS];
		bool is_everyday;
	} puzzles[MODEL_MAX_DAYS];
};

/* Returns the number of the puzzle that the day should have, after those before it. */
size_t model_calendar_choice(const struct model_calendar *calendar, size_t day, size_t *tries);

#endif
