/* This file names the puzzle of a day: the year is its seed, and the day's place in that year is
 * its offset. */
#ifndef CTL_DAILY_H
#define CTL_DAILY_H

#include "ladder/base/buffer.h"
#include "question.h"

/* A zeroed struct daily stands for today. Its owner frees `seed`. */
struct daily {
	char date[sizeof "YYYY-MM-DD"];
	char offset[sizeof "365"];
	struct buffer seed;
	unsigned year;
	unsigned days_left; /* The year has this many days from the date on. */
};

/* Sets the date from text of the form YYYY-MM-DD. Fails for a day that does not exist. */
bool daily_set_date(struct daily *daily, const char *date, struct error *error);
void daily_set_new_year(struct daily *daily, unsigned year);

/* Sets the question's seed and offset, which then point into `daily`. `own_seed` is the value of
 * --seed, or NULL. Fails if the question's limit reaches past the last date that can be written. */
bool daily_ask(struct daily *daily, const char *own_seed, struct question *question,
               struct error *error);

#endif
