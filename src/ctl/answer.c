#include "answer.h"

#include "connection.h"
#include "question.h"
#include "status.h"

enum status answer_fetch(struct answer *answer)
{
	return connection_ask(answer->connection, answer->question, &answer->reply);
}

enum status answer_fetch_promptly(struct answer *answer, struct question *question)
{
	enum { MAX_WAIT_MS = 500 };
	struct connection *connection = answer->connection;
	const int timeout_ms = connection->options->timeout_ms;
	ladder_set_timeout(connection->client,
	                   timeout_ms >= 0 ? MIN(timeout_ms, MAX_WAIT_MS) : MAX_WAIT_MS);
	const bool has_come = connection_try(connection, question, &answer->reply);
	ladder_set_timeout(connection->client, timeout_ms);
	if (has_come)
		return STATUS_ANSWERED;
	question_set(question, "order", "bytes");
	const enum status status = connection_reopen(connection);
	if (status != STATUS_ANSWERED)
		return status;
	return answer_fetch(answer);
}

uint64_t reply_number_or(const struct ladder_reply *reply, const char *key, uint64_t if_absent)
{
	const char *value = ladder_value(reply, key);
	uint64_t number;
	return value && text_to_u64(text_of(value), &number) ? number : if_absent;
}

bool answer_row(struct answer *answer, struct text *row)
{
	if (answer->reply.error)
		return false;
	if (answer->gathered.data)
		return text_cut(&answer->gathered, '\n', row);
	const char *line;
	const int result = ladder_next_row(answer->connection->client, &line);
	answer->was_cut = result < 0;
	if (result > 0)
		*row = text_of(line);
	return result > 0;
}

bool answer_copy_rows(struct answer *answer, struct buffer *rows)
{
	for (struct text row; answer_row(answer, &row);) {
		buffer_add(rows, row);
		buffer_add_byte(rows, '\n');
	}
	if (rows->failed)
		answer->was_cut = true;
	return !answer->was_cut;
}

const char *answer_value(const struct answer *answer, const char *key)
{
	const char *value = ladder_value(&answer->reply, key);
	return value ? value : "";
}

bool answer_knows_no_dictionary(const struct answer *answer)
{
	const struct ladder_reply *reply = &answer->reply;
	return reply->error && strcmp(reply->error, "unknown-dictionary") == 0 &&
	       text_starts(text_of(reply->message), "no dictionary ");
}

enum status answer_status(const struct answer *answer)
{
	if (answer->reply.error)
		return strcmp(answer->reply.error, "unavailable") == 0 ? STATUS_UNREACHABLE
		                                                       : STATUS_REFUSED;
	/* A missing ladder, a missing puzzle and an invalid attempt all come with a reason. */
	return ladder_value(&answer->reply, "reason") ? STATUS_NOTHING : STATUS_ANSWERED;
}
