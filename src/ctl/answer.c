#include "answer.h"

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
		return strcmp(answer->reply.error, "unavailable") == 0 ? STATUS_UNREACHABLE
		                                                       : STATUS_REFUSED;
	/* A missing ladder, a missing puzzle and an invalid attempt all come with a reason. */
	return ladder_value(&answer->reply, "reason") ? STATUS_NOTHING : STATUS_ANSWERED;
}

uint64_t ask_distance(const struct answer *answer, const char *from, const char *to)
{
	const char *const ends[] = {from, to};
	struct ladder_reply reply;
	/* Only the goal need be listed, so either end may have to be that. */
	for (size_t goal = 2; goal-- > 0;) {
		struct question check =
			question_beside(answer->question, "CHECK", ends[!goal], NULL);
		question_set(&check, "to", ends[goal]);
		if (!connection_try(answer->connection, &check, &reply))
			break;
		const uint64_t par = reply_number_or(&reply, "par", UNKNOWN);
		if (par != UNKNOWN)
			return par;
	}
	return UNKNOWN;
}

bool ask_spelling(const struct answer *answer, const char *word, struct row_ends *spelled)
{
	/* The ladder from a word to itself is that word as the dictionary spells it. */
	struct question question = question_beside(answer->question, "LADDER", word, word);
	struct answer ladder = {answer->connection, .question = &question};
	struct text row;
	question_set(&question, "end", "any");
	if (!connection_try(answer->connection, &question, &ladder.reply))
		return false;
	if (!answer_row(&ladder, &row))
		return false;
	question_between(&question, row, spelled);
	return true;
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

uint64_t ask_number(const struct answer *answer, struct question question, const char *key)
{
	struct ladder_reply reply;
	question_set(&question, "limit", "0");
	if (!connection_try(answer->connection, &question, &reply))
		return UNKNOWN;
	return reply_number_or(&reply, key, UNKNOWN);
}
