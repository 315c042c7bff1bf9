#include "daily.h"

#include "question.h"

#include <stdio.h>
#include <time.h>

static void set_day(struct daily *daily, const struct tm *day)
{
	if (strftime(daily->date, sizeof daily->date, "%04Y-%m-%d", day) == 0)
		*daily->date = '\0';
	snprintf(daily->offset, sizeof daily->offset, "%u", (unsigned)day->tm_yday % 1000);
}

bool daily_set_date(struct daily *daily, const char *date, struct error *error)
{
	struct tm day = {0};
	strptime(date, "%F", &day);
	/* This makes 30 February a day of March, so only a real date is written as it was read. */
	timegm(&day);
	set_day(daily, &day);
	if (*date == '\0' || strcmp(daily->date, date) != 0)
		return error_at(error, 0,
		                "--date takes a day that exists, such as 2028-02-29, not \"%s\"",
		                date);
	return true;
}

bool daily_ask(struct daily *daily, struct question *question, struct error *error)
{
	const char *seed = question_get(question, "seed");
	if (*daily->date == '\0') {
		struct tm today;
		localtime_r(&(time_t){time(NULL)}, &today);
		set_day(daily, &today);
	}
	if (seed)
		buffer_printf(&daily->seed, "%s-", seed);
	buffer_printf(&daily->seed, "%.4s%c", daily->date, '\0');
	if (daily->seed.failed)
		return error_no_memory(error);
	question_set(question, "seed", daily->seed.data);
	question_set(question, "offset", daily->offset);
	return true;
}
