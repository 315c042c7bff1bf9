#include "defaults.h"

#include "answer.h"

#include <inttypes.h>
#include <stdio.h>
#include <unistd.h>

void defaults_choose_limit(const struct options *options, struct request *request)
{
	const bool is_text = !(options->toggles & TOGGLE_JSON);
	if (options->toggles & TOGGLE_COUNT) {
		request_set(request, "limit", "0");
	} else if (options->toggles & TOGGLE_BATCH) {
		if (is_text && options->operation->batch == BATCH_FIRST_ROW)
			request_set(request, "limit", "1");
	} else if (is_text && options->operation->is_cut_on_terminal &&
	           !request_get(request, "limit") && isatty(STDOUT_FILENO)) {
		request_set(request, "limit", "20");
	}
}

void defaults_choose_order(const struct options *options, struct request *request)
{
	if (options->operation->has_order && !request_get(request, "order") &&
	    !(options->toggles & (TOGGLE_JSON | TOGGLE_BATCH | TOGGLE_COUNT)) &&
	    isatty(STDOUT_FILENO))
		request_set(request, "order", "best");
}

/* With both ends, only their distance can be the par. Where they have none, the reply to any will
 * say why. */
static void choose_distance(struct connection *connection, struct request *request)
{
	static char steps[sizeof "18446744073709551615"];
	const uint64_t par = ask_distance(&(struct answer){connection, .request = request},
	                                  request_get(request, "from"), request_get(request, "to"));
	snprintf(steps, sizeof steps, "%" PRIu64, par != UNKNOWN && par > 0 ? par : 1);
	request_set(request, "steps", steps);
}

/* Paging is left out of the trial, so that every page belongs to the same sequence. */
static enum status try_puzzle(struct connection *connection, struct request trial)
{
	struct ladder_reply reply;
	request_set(&trial, "limit", NULL);
	request_set(&trial, "offset", NULL);
	const enum status status = connection_ask(connection, &trial, &reply);
	return status == STATUS_ANSWERED && !reply.error && reply.rows == 0 ? STATUS_NOTHING
	                                                                    : status;
}

enum status defaults_choose_puzzle(struct connection *connection, struct request *request)
{
	static const struct {
		const char *steps;
		const char *length;
	} choices[] = {{"5", "4"}, {"5", NULL}, {"4", NULL}, {"3", NULL}, {"2", NULL}, {"1", NULL}};

	if (request_get(request, "steps"))
		return STATUS_ANSWERED;
	if (request_get(request, "from") && request_get(request, "to")) {
		choose_distance(connection, request);
		return STATUS_ANSWERED;
	}
	const bool length_is_open = !request_get(request, "length") &&
	                            !request_get(request, "from") && !request_get(request, "to");
	for (size_t i = !length_is_open; i < COUNT_OF(choices); i++) {
		request_set(request, "steps", choices[i].steps);
		if (length_is_open)
			request_set(request, "length", choices[i].length);
		const enum status status = try_puzzle(connection, *request);
		if (status != STATUS_NOTHING)
			return status;
	}
	return STATUS_ANSWERED;
}

void defaults_choose_dials(struct connection *connection, struct request *request)
{
	static const struct {
		const char *max_rarity;
		const char *detour;
	} choices[] = {{"2", "1"}, {"6", "1"}, {"10", "1"}, {NULL, "1"}, {"2", NULL}, {"6", NULL}};

	for (size_t i = 0; i < COUNT_OF(choices); i++) {
		struct request dialled = *request;
		if (!request_get(request, "max-rarity"))
			request_set(&dialled, "max-rarity", choices[i].max_rarity);
		if (!request_get(request, "detour"))
			request_set(&dialled, "detour", choices[i].detour);
		struct request trial = dialled;
		struct ladder_reply reply;
		request_set(&trial, "offset", NULL);
		if (!connection_try(connection, &trial, &reply))
			return;
		if (reply.rows > 0) {
			*request = dialled;
			return;
		}
	}
}
