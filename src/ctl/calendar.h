/* This file fetches the daily puzzles of several days in a row. Each year is a sequence of its own,
 * so each takes a request. */
#ifndef CTL_CALENDAR_H
#define CTL_CALENDAR_H

#include "answer.h"

/* Does what answer_fetch does, for a question that daily_ask has dated. The rows of all the years
 * are gathered in `rows`, which must outlive the answer. */
enum status calendar_fetch(struct answer *answer, struct buffer *rows);

#endif
