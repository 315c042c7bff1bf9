#include "answer.h"

enum status answer_fetch(struct answer *answer)
{
	const enum status status =
		connection_ask(answer->connection, answer->request, &answer->reply);
	const char *asked = request_get(&answer_options(answer)->request, "order");
	if (status != STATUS_ANSWERED || !answer->reply.error ||
	    strcmp(answer->reply.error, "bad-request") != 0 ||
	    !request_get(answer->request, "order") ||
	    (asked &&
	     (strcmp(asked, "bytes") != 0 || !answer_options(answer)->operation->has_order)))
		return status;
	struct request unordered = *answer->request;
	request_set(&unordered, "order", NULL);
	return connection_ask(answer->connection, &unordered, &answer->reply);
}

enum status answer_fetch_promptly(struct answer *answer, struct request *request)
{
	enum { PATIENCE_MS = 500 };
	struct connection *connection = answer->connection;
	const int timeout_ms = connection->timeout_ms;
	enum status status = connection_reopen(
		connection, timeout_ms >= 0 && timeout_ms < PATIENCE_MS ? timeout_ms : PATIENCE_MS);
	if (status != STATUS_ANSWERED || connection_try(connection, request, &answer->reply))
		return status;
	request_set(request, "order", "bytes");
	status = connection_reopen(connection, timeout_ms);
	return status == STATUS_ANSWERED ? answer_fetch(answer) : status;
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
	struct request check = request_beside(answer->request, "CHECK", from, NULL);
	struct ladder_reply reply;
	request_set(&check, "to", to);
	return connection_try(answer->connection, &check, &reply)
	               ? reply_number_or(&reply, "par", UNKNOWN)
	               : UNKNOWN;
}
