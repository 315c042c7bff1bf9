#include "daily.h"

#include "question.h"

#include <stdio.h>
#include <time.h>

enum { FIRST_TM_YEAR = 1900, LAST_YEAR = 9999 };

/* Counts the days from the start of year 0 to the start of this one. */
static uint64_t days_before(uint64_t year)
{
	const uint64_t leap_days = (year + 3) / 4 - (year + 99) / 100 + (year + 399) / 400;
	return 365 * year + leap_days;
}

static void set_day(struct daily *daily, const struct tm *day)
{
	const unsigned year = (unsigned)(day->tm_year + FIRST_TM_YEAR);
	const unsigned days_gone = (unsigned)day->tm_yday;
	if (strftime(daily->date, sizeof daily->date, "%04Y-%m-%d", day) == 0)
		*daily->date = '\0';
	snprintf(daily->offset, sizeof daily->offset, "%u", days_gone % 1000);
	daily->year = year;
	daily->days_left = (unsigned)(days_before(year + 1) - days_before(year)) - days_gone;
}

void daily_set_new_year(struct daily *daily, unsigned year)
{
	set_day(daily, &(struct tm){.tm_year = (int)year - FIRST_TM_YEAR, .tm_mday = 1});
}

bool daily_set_date(struct daily *daily, const char *date, struct error *error)
{
	struct tm day = {0};
	strptime(date, "%F", &day);
	/* timegm turns 30 February into a day of March, so only a real date is written back as it
	 * was read. */
	timegm(&day);
	set_day(daily, &day);
	if (*date == '\0' || strcmp(daily->date, date) != 0)
		return error_at(error, 0,
		                "--date takes a day that exists, such as 2028-02-29, not \"%s\"",
		                date);
	return true;
}

static bool check_limit(const struct daily *daily, const char *limit, struct error *error)
{
	const uint64_t days_left =
		daily->days_left + days_before(LAST_YEAR + 1) - days_before(daily->year + 1);
	uint64_t wanted;
	if (limit && text_to_u64(text_of(limit), &wanted) && wanted > days_left)
		return error_at(error, 0, "--limit %s reaches past the last date, %d-12-31", limit,
		                LAST_YEAR);
	return true;
}

bool daily_ask(struct daily *daily, const char *own_seed, struct question *question,
               struct error *error)
{
	if (*daily->date == '\0') {
		struct tm today;
		localtime_r(&(time_t){time(NULL)}, &today);
		set_day(daily, &today);
	}
	buffer_clear(&daily->seed);
	if (own_seed)
		buffer_printf(&daily->seed, "%s-", own_seed);
	buffer_printf(&daily->seed, "%04u%c", daily->year, '\0');
	if (daily->seed.failed)
		return error_no_memory(error);
	question_set(question, "seed", daily->seed.data);
	question_set(question, "offset", daily->offset);
	return check_limit(daily, question_get(question, "limit"), error);
}
