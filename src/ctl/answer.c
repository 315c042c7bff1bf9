#include "answer.h"

bool answer_row(struct answer *answer, struct text *row)
{
	const char *line;
	const int result =
		answer->reply.error ? 0 : ladder_next_row(answer->connection->client, &line);
	answer->was_cut = result < 0;
	if (result > 0)
		*row = text_of(line);
	return result > 0;
}

const char *answer_value(const struct answer *answer, const char *key)
{
	const char *value = ladder_value(&answer->reply, key);
	return value ? value : "";
}

enum status answer_status(const struct answer *answer)
{
	if (answer->reply.error)
		return STATUS_REFUSED;
	/* Both a missing ladder and an invalid attempt come with a reason. */
	const bool nothing = answer_options(answer)->operation->needs_rows
	                             ? answer->reply.rows == 0
	                             : *answer_value(answer, "reason") != '\0';
	return nothing ? STATUS_NOTHING : STATUS_ANSWERED;
}
