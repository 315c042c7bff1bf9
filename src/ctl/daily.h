/* The puzzle of a day: its year is the seed, and its place in that year the offset. */
#ifndef CTL_DAILY_H
#define CTL_DAILY_H

#include "ladder/base/buffer.h"
#include "question.h"

/* Zeroed, it is today's. Free its `seed`. */
struct daily {
	char date[sizeof "YYYY-MM-DD"];
	char offset[sizeof "365"];
	struct buffer seed;
};

/* Fails for a day that does not exist. */
bool daily_set_date(struct daily *daily, const char *date, struct error *error);

/* Sets the question's seed and offset, which then point into `daily`. */
bool daily_ask(struct daily *daily, struct question *question, struct error *error);

#endif
