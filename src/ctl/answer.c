#include "answer.h"

enum status answer_fetch(struct answer *answer)
{
	return connection_ask(answer->connection, answer->question, &answer->reply);
}

enum status answer_fetch_promptly(struct answer *answer, struct question *question)
{
	enum { MAX_WAIT_MS = 500 };
	struct connection *connection = answer->connection;
	const int timeout_ms = connection->timeout_ms;
	enum status status = connection_reopen(
		connection, timeout_ms >= 0 && timeout_ms < MAX_WAIT_MS ? timeout_ms : MAX_WAIT_MS);
	if (status != STATUS_ANSWERED || connection_try(connection, question, &answer->reply))
		return status;
	question_set(question, "order", "bytes");
	status = connection_reopen(connection, timeout_ms);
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

uint64_t ask_distance(const struct answer *answer, const char *from, const char *to)
{
	struct question check = question_beside(answer->question, "CHECK", from, NULL);
	struct ladder_reply reply;
	question_set(&check, "to", to);
	if (!connection_try(answer->connection, &check, &reply))
		return UNKNOWN;
	return reply_number_or(&reply, "par", UNKNOWN);
}

enum listing ask_about_word(const struct answer *answer, const char *word)
{
	struct question question = question_beside(answer->question, "NEIGHBOURS", word, NULL);
	struct answer about = {answer->connection, .question = &question};
	question_set(&question, "limit", "0");
	if (!connection_try(answer->connection, &question, &about.reply))
		return WORD_LISTED;
	if (strcmp(answer_value(&about, "listed"), "no") == 0)
		return WORD_UNLISTED;
	return strcmp(answer_value(&about, "common"), "yes") == 0 ? WORD_COMMON : WORD_LISTED;
}
