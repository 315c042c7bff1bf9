#include "calendar.h"

#include <inttypes.h>

/* Appends the rows of up to `days` days from the date on. The answer gets the reply's header. */
static enum status fetch_days(struct answer *answer, struct daily *from, uint64_t days,
                              struct buffer *rows)
{
	struct question question = *answer->question;
	struct answer part = {answer->connection, .question = &question};
	struct error error;
	char limit[sizeof "18446744073709551615"];
	snprintf(limit, sizeof limit, "%" PRIu64, days);
	question_set(&question, "limit", limit);
	if (!daily_ask(from, answer_options(answer)->own_seed, &question, &error)) {
		complain("%s", error.text);
		return STATUS_REFUSED;
	}
	const enum status status = answer_fetch(&part);
	if (status != STATUS_ANSWERED)
		return status;
	answer->reply = part.reply;
	if (!answer_copy_rows(&part, rows))
		return connection_failure(answer->connection);
	return STATUS_ANSWERED;
}

enum status calendar_fetch(struct answer *answer, struct buffer *rows)
{
	struct daily from = answer_options(answer)->daily;
	const char *limit = question_get(answer->question, "limit");
	uint64_t wanted;
	if (!limit || !text_to_u64(text_of(limit), &wanted) || wanted <= from.days_left)
		return answer_fetch(answer);

	enum status status = STATUS_ANSWERED;
	uint64_t found = 0;
	from.seed = (struct buffer){0};
	while (found < wanted) {
		const uint64_t days = MIN(wanted - found, from.days_left);
		status = fetch_days(answer, &from, days, rows);
		found += answer->reply.rows;
		/* If a day has no puzzle, the next year's rows would stand for the wrong days. */
		if (status != STATUS_ANSWERED || answer->reply.rows < days)
			break;
		daily_set_new_year(&from, from.year + 1);
	}
	buffer_free(&from.seed);
	answer->reply.rows = found;
	answer->gathered = buffer_text(rows);
	return status;
}
